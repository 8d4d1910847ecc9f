import asyncio
import socket as sockets
from ipaddress import ip_network

import pytest
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus

from samedeal.gateway import costs, listener, socket
from samedeal.gateway.clients import client_address
from samedeal.live import hubs
from samedeal.results import history
from samedeal.runtime import limits
from samedeal.settings import Settings
from tests.support.nodes import local_node

PROXIES = (ip_network("127.0.0.1"), ip_network("10.0.0.0/8"))


@pytest.fixture
def node_settings():
    return {"rate_limits": True, "trusted_proxies": PROXIES}


@pytest.fixture(autouse=True)
def _work_is_free(monkeypatch):
    """Or a slow machine, or a collection of the tests' garbage, would spend the budget before a limit."""
    monkeypatch.setattr(costs, "thread_time", lambda: 0)


def coming_from(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.9", "198.51.100.1", "192.0.2.9"),
        ("127.0.0.1", "203.0.113.5, 198.51.100.1, 10.1.1.1", "198.51.100.1"),
        ("::ffff:127.0.0.1", "198.51.100.1:4711", "198.51.100.1"),
        ("127.0.0.1", "[2001:db8::1:2]:4711", "2001:db8::/64"),
        ("127.0.0.1", "unknown", "127.0.0.1"),
    ],
)
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(peer, forwarded, client):
    assert (
        client_address(peer, Headers({"X-Forwarded-For": forwarded}), Settings("", trusted_proxies=PROXIES))
        == client
    )


async def test_a_burst_passes_and_a_flood_is_told_how_long_to_wait(local):
    player = await local()
    replies = [await player.reply(sent) for sent in [await player.send("ping") for _ in range(900)]]
    assert {reply["type"] for reply in replies[:399]} == {"pong"}
    refusal = next(reply for reply in replies if reply["type"] == "error")
    assert (refusal["code"], 0 < refusal["retry_ms"] <= 20) == ("rate_limited", True)
    await asyncio.sleep(0.05)
    await player.do("ping")


async def test_new_players_are_counted_by_address_across_nodes(local, own_redis, node_settings):
    async with local_node(own_redis.url, **node_settings) as twin:
        for count in range(limits.NEW_PLAYERS.most):
            known = await local(twin if count % 2 else None)
            await known.close()
        refusal = await (await local.socket(twin)).ask("hello", protocol=1)
        assert (refusal["reason"], refusal["retry_ms"] > 0) == ("too_many_players", True)
        await local(token=known.token)
        await (await local.socket(**coming_from("192.0.2.1"))).hello()


async def test_an_address_out_of_wrong_codes_learns_nothing_more_but_keeps_its_own_games(local):
    own, player = await local.lobby(1)
    other = await (await (await local.socket(**coming_from("192.0.2.1"))).hello()).create()
    for _ in range(limits.WRONG_CODES.most):
        assert await player.refused("lookup", room="ZZZZZZZZ") == "not_found/no_such_room"
    for code in ("ZZZZZZZZ", other):
        assert await player.refused("join", room=code) == "rate_limited/too_many_guesses"
    assert (await local.get(f"/api/rooms/{other}/leaderboard"))[0] == 429
    assert b"invites you" not in (await local.get(f"/r/{other}"))[2]
    await (await local(token=player.token)).do("join", room=own)


async def test_rooms_are_capped_for_a_socket_a_player_and_an_address(local):
    player = await local()
    rooms = [await player.create(mode="solo") for _ in range(hubs.MOST_FOLLOWED)]
    assert await player.refused("create", game="spider1") == "rate_limited/too_many_followed"
    await player.do("leave", room=rooms[0])
    while len(rooms) < history.MOST_UNFINISHED:
        rooms.append(await player.create(mode="solo"))
        await player.do("leave", room=rooms[-1])
    assert await player.refused("create", game="spider1") == "rate_limited/too_many_games"
    for _ in range(limits.NEW_ROOMS.most - len(rooms)):
        await local.server.limits.spend(limits.NEW_ROOMS, "127.0.0.1")
    assert await (await local()).refused("create", game="spider1") == "rate_limited/too_many_rooms"


@pytest.mark.parametrize(
    "node_settings", [{"rate_limits": True, "trusted_proxies": PROXIES, "max_connections": 3}]
)
async def test_sockets_are_capped_for_an_address_and_for_a_node(local, monkeypatch):
    monkeypatch.setattr(listener, "SOCKETS_AN_ADDRESS", 2)
    await local.several(2)
    with pytest.raises(InvalidStatus, match="429"):
        await local.socket()
    await local.socket(**coming_from("192.0.2.1"))
    with pytest.raises(InvalidStatus, match="503"):
        await local.socket(**coming_from("192.0.2.2"))


async def test_a_socket_that_never_says_hello_is_closed(local, monkeypatch):
    player = await local()
    monkeypatch.setattr(socket, "HELLO_S", 0.1)
    assert await (await local.socket()).closed() == 1008
    await player.do("ping")


async def test_a_hello_that_waits_its_turn_in_a_crowd_is_not_late(local, monkeypatch):
    router = local.server.router
    router.sign_ins = asyncio.Semaphore(0)
    waiting = await local.socket()
    hello = await waiting.send("hello", protocol=1)
    await (idle := await local.socket()).refused("ping")
    monkeypatch.setattr(socket, "HELLO_S", 0.1)
    assert await idle.closed() == 1008
    router.sign_ins.release()
    assert (await waiting.reply(hello))["type"] == "welcome"


async def test_a_silent_players_clock_stops_at_their_last_sign_of_life(local, monkeypatch):
    player = await local()
    room = await player.solo()
    await (observer := await local()).do("watch", room=room)
    last_sign = (await player.play(room, ["deal"]))["time_ms"]
    player.socket.transport.pause_reading()
    monkeypatch.setattr(socket, "PING_AFTER_S", 0.1)
    monkeypatch.setattr(socket, "SILENT_S", 3)
    await observer.sees(player, online=False)
    table = await (await local(token=player.token)).do("table", room=room)
    assert (table["paused"], table["elapsed_ms"]) == (True, pytest.approx(last_sign, abs=1500))
    player.socket.transport.abort()


@pytest.mark.parametrize("node_settings", [{}])
async def test_a_client_that_stops_reading_is_dropped_before_it_costs_a_megabyte(local):
    room, player = await local.race(1, watch_delay_s=0)
    stuck = await local()
    await stuck.do("watch", room=room)
    await player.push("room", spectators=1)
    stuck.socket.transport.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    stuck.socket.transport.pause_reading()
    sent_bytes = seq = 0
    while local.server.hubs.get(room).spectators:
        for move in ("deal", "undo"):
            sent_bytes += len(str(await player.play(room, [move], seq)).replace(" ", ""))
            seq += 1
        player.forget()
    # Part of what was sent lies in the client's own buffer, and a few moves were still on their way.
    assert socket.MOST_UNSENT < sent_bytes < 1_300_000
    assert (await player.do("table", room=room))["moves"] == seq
    stuck.socket.transport.abort()


async def test_seats_are_capped_for_an_address_in_rooms_and_in_a_series(local):
    host, guest = await local.several(2)
    room = await host.create(mode="open")
    series = (await host.do("create_series", game="spider1"))["series"]
    await local.server.limits.spend(limits.NEW_SEATS, "127.0.0.1", limits.NEW_SEATS.most)
    assert await guest.refused("join", room=room) == "rate_limited/too_many_seats"
    assert await host.refused("next_round", series=series) == "rate_limited/too_many_seats"
    await host.do("join", room=room)
