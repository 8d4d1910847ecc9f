import asyncio

import pytest
import redis

from samedeal.client import Refused, connect
from samedeal.store import keys
from samedeal_rules import Game
from tests.support.nodes import local_node
from tests.support.player import eventually
from tests.support.processes import RedisProcess, ServerProcess, free_port
from tests.support.relay import Relay


async def solo(client):
    seat = await client.create("spider1", mode="solo", seed="guide-433")
    await seat.ready()
    return seat


def piles_after(*moves):
    game = Game("spider1", "guide-433")
    for move in moves:
        game.play(move)
    return game.view()


async def test_signing_in_as_a_person_does_not_make_them_a_bot_unless_asked(crowd, server):
    person = await crowd(name="Ann")
    recovery = (await person.do("recovery"))["code"]
    for login, is_bot in [
        ({"recovery": recovery}, False),
        ({"token": person.token}, False),
        ({}, True),
        ({"token": person.token, "bot": True}, True),
    ]:
        async with connect(server.url, **login) as client:
            assert (await person.do("player", player=client.player))["bot"] is is_bot


async def test_the_table_follows_each_move_and_a_refusal_changes_nothing(server):
    async with connect(server.url) as client:
        seat = await solo(client)
        assert await seat.hint() is not None
        table = await seat.move("t1-t6")
        assert (table.score, table.moves, table.piles) == (499, 1, piles_after("t1-t6"))
        with pytest.raises(Refused) as refusal:
            await seat.move("t1-f1")
        assert (refusal.value.code, seat.table) == ("illegal_move", table)
        assert refusal.value.reason
        assert (await seat.resign()).status == "resigned"
        assert (await seat.move("deal")).moves == 1


async def test_a_move_whose_reply_is_lost_is_sent_again_and_applied_once(relay):
    async with connect(relay.url) as client:
        seat = await solo(client)
        relay.fatal_reply = b'"moved"'
        await seat.move("deal")
        table = await seat.move("deal")
    assert relay.connections == 2
    assert (table.moves, table.piles) == (2, piles_after("deal", "deal"))


async def test_a_room_whose_reply_is_lost_is_made_once(relay):
    async with connect(relay.url) as client:
        relay.fatal_reply = b'"commitment"'
        seat = await solo(client)
        unfinished = (await client.request("profile"))["unfinished"]
    assert relay.connections == 2
    assert [game["room"] for game in unfinished] == [seat.room["room"]]


async def test_a_request_that_is_unsafe_to_repeat_is_not_sent_again(relay):
    async with connect(relay.url, bot=False) as client:
        relay.fatal_reply = b'"members"'
        with pytest.raises(ConnectionError):
            await client.request("create_club", name="Once", game="spider1")
        assert len((await client.request("profile"))["clubs"]) == 1


async def test_a_client_cut_off_in_the_lobby_returns_by_itself_and_gets_its_cards(relay, host):
    async with connect(relay.url) as client:
        seat = await client.join(host.link)
        dealt = asyncio.create_task(seat.ready())
        relay.cut()
        await client.request("ping")
        await host.sees(online=True, bot=True)
        await host.ask("start")
        assert (await dealt).piles == piles_after()
    assert relay.connections == 2


async def test_a_series_that_is_followed_is_followed_again_on_a_new_socket(relay, crowd):
    host, pushes = await crowd(), asyncio.Queue()
    code = (await host.do("create_series", game="spider1"))["series"]
    async with connect(relay.url, on_push=pushes.put_nowait) as client, asyncio.timeout(40):
        await client.request("follow_series", series=code)
        relay.cut()
        await client.request("ping")
        await host.do("configure_series", series=code, name="Fridays")
        while (await pushes.get())["name"] != "Fridays":
            pass


@pytest.mark.parametrize("keeps_its_socket", [True, False])
async def test_a_series_that_a_failover_has_set_back_is_taken_as_it_is(local, own_redis, keeps_its_socket):
    async def is_named(name):
        return series.frame["name"] == name

    store, host = redis.Redis.from_url(own_redis.url), await local()
    code = (await host.do("create_series", game="spider1", name="Kept"))["series"]
    with Relay(local.server.port) as relay:
        async with connect(relay.url) as client:
            series = await client.join_series(code)
            before = store.dump(keys.series(code))
            for name in "ABCDEF":
                await host.do("configure_series", series=code, name=name)
            await eventually(lambda: is_named("F"))
            store.restore(keys.series(code), 0, before, replace=True)
            store.client_kill_filter(_type="pubsub") if keeps_its_socket else relay.cut()
            await eventually(lambda: is_named("Kept"))


async def test_a_client_gives_its_passphrase_again_when_the_server_has_begun_to_ask(own_redis):
    async with local_node(own_redis.url) as public:
        with Relay(public.port) as relay:
            async with (
                connect(relay.url, passphrase="our words") as client,
                local_node(own_redis.url, passphrase="our words") as private,
            ):
                relay.server_port = private.port
                relay.cut()
                assert (await client.request("profile"))["player"] == client.player


async def test_a_client_that_missed_a_move_catches_up_when_told_so(server):
    async with connect(server.url) as client, connect(server.url, token=client.token) as other_device:
        seat = await solo(client)
        await client.request("leave", room=seat.room["room"])
        await other_device.request("move", room=seat.room["room"], seq=0, move="deal")
        with pytest.raises(Refused, match="at move 1"):
            await seat.move("t1-t6")
        assert seat.table.piles == piles_after("deal")


async def test_waiting_in_a_lobby_ends_when_the_host_kicks_the_player(server, host):
    async with connect(server.url) as client:
        dealt = asyncio.create_task((await client.join(host.code)).ready())
        await host.ask("kick", player=client.player)
        with pytest.raises(Refused) as refusal:
            await dealt
    assert refusal.value.code == "forbidden"


async def test_bad_beginnings_fail_at_once_with_the_cause(server):
    with pytest.raises(ConnectionError, match="No Same Deal server answers"):
        await connect(f"127.0.0.1:{free_port()}").__aenter__()
    with pytest.raises(Refused, match="does not know that token"):
        await connect(server.url, token="made-up").__aenter__()
    with pytest.raises(ValueError, match="the limit is 4096"):
        await connect(server.url, name="n" * 5000).__aenter__()


async def test_play_rides_out_rate_limits_and_the_loss_of_redis_then_of_the_server():
    with RedisProcess("--appendfsync", "always") as store, ServerProcess(redis_url=store.url) as server:
        async with connect(server.url) as client:
            seat = await solo(client)
            pongs = await asyncio.gather(*(client.request("ping") for _ in range(420)))
            assert {pong["type"] for pong in pongs} == {"pong"}

            for process in (store, server):
                process.kill()
                move = asyncio.create_task(seat.move("deal"))
                await asyncio.sleep(0.2)
                assert not move.done()
                await asyncio.to_thread(process.start)
                await move
            assert (seat.table.moves, seat.table.piles) == (2, piles_after("deal", "deal"))

        async with connect(server.url, token=client.token) as impatient:
            impatient._patience_s = 2  # Only now, since a busy machine may take longer to sign in.
            server.kill()
            with pytest.raises(ConnectionError, match="away or too busy for 2 s"):
                await impatient.request("ping")
