import asyncio
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samedeal.errors import REASONS, Refusal
from samedeal.gateway.router import parse
from samedeal.moderation import actions
from samedeal.runtime.requests import ROUTES
from samedeal_rules import games

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)
FIELDS = sorted({name for route in ROUTES.values() for name in route.fields} | {"id"})


async def test_the_handshake_names_what_is_wrong_and_stays_open(crowd):
    socket = await crowd.socket()
    assert await socket.refused("ping") == "hello_first/hello_first"
    assert await socket.refused("hello") == "bad_request/missing_field"
    assert await socket.refused("hello", protocol="1") == "bad_request/bad_field"
    assert await socket.refused("hello", protocol=2) == "unsupported_protocol/unsupported_protocol"
    assert await socket.refused("hello", protocol=1, token="stale") == "unknown_token/unknown_token"
    await socket.hello(from_the_future=True)
    assert await socket.refused("dance") == "bad_request/unknown_type"


@pytest.mark.parametrize(
    ("frame", "reason"),
    [
        (b'{"type":"ping"}', "binary_frame"),
        ("", "not_an_object"),
        ("[1]", "not_an_object"),
        ('{"type":"ping"', "not_an_object"),
        ("[" * 4000, "not_an_object"),
        ('{"type":"hello","name":"\\ud800"}', "not_an_object"),
        ("{}", "missing_field"),
        ('{"type":["ping"]}', "unknown_type"),
        ('{"type":"ping","id":true}', "bad_field"),
        (json.dumps({"type": "ping", "id": "x" * 65}), "bad_field"),
        ('{"type":"create","game":"spider1","time_limit_s":86401}', "bad_field"),
        ('{"type":"create","game":"spider1","seed":" "}', "bad_seed"),
        ('{"type":"daily","game":"spider1","date":"2031-02-30"}', "bad_field"),
    ],
)
async def test_a_bad_frame_gets_a_named_error_and_the_socket_lives_on(crowd, frame, reason):
    player = await crowd()
    await player.socket.send(frame)
    reply = await player.reply()
    assert (reply["code"], reply["reason"]) == ("bad_request", reason)
    await player.do("ping")


async def test_an_error_quotes_the_field_the_limit_and_the_value(crowd):
    reply = await (await crowd()).ask("create", game="spider1", countdown_s=31)
    assert reply["message"] == "The field 'countdown_s' must be a whole number from 0 to 30, not 31."


async def test_a_frame_may_come_in_pieces_and_be_4_kib_but_no_more(crowd):
    player = await crowd()
    await player.socket.send(['{"type":', "", '"ping","id":"pieces"}'])
    await player.socket.send('{"type":"ping","id":"full"}'.ljust(4096))
    assert [(await player.reply(name))["type"] for name in ("pieces", "full")] == ["pong", "pong"]
    await player.socket.send(" " * 4097)
    assert await player.closed() == 1009


async def write_apart(player, *reads):
    for data in reads:
        player.socket.transport.write(data)
        await asyncio.sleep(0.1)


def raw_frame(payload, first_byte=0x81):
    return bytes([first_byte, 0x80 + len(payload), 0, 0, 0, 0]) + payload


async def test_bytes_that_look_like_a_frame_count_as_one_only_between_messages(crowd):
    player, ping = await crowd(), raw_frame(b'{"type":"ping","id":"inner"}')
    await write_apart(player, raw_frame(ping, first_byte=0x82).removesuffix(ping), ping)
    assert (await player.reply())["reason"] == "binary_frame"
    await write_apart(player, ping[:9], ping[9:] + ping, ping)
    assert [(await player.reply("inner"))["type"] for _ in range(3)] == ["pong"] * 3
    await write_apart(player, raw_frame(b"{", first_byte=0x01), ping)
    assert await player.closed() == 1002
    assert sum(frame["type"] == "pong" for frame in player.frames) == 3


async def test_replies_come_in_order_though_nobody_waits_for_them(crowd):
    player = await crowd()
    room = await player.solo()
    sent = []
    for seq in range(400):
        sent.append(await player.send("move", room=room, seq=seq, move="undo" if seq % 2 else "deal"))
        sent.append(await player.send(("ping", "table", "nonsense")[seq % 3], room=room))
    await player.reply(sent[-1])
    assert [frame["id"] for frame in player.frames if "push" not in frame][-len(sent) :] == sent
    assert (await player.do("table", room=room))["moves"] == 400


@settings(max_examples=400)
@given(
    st.sampled_from(sorted(ROUTES)), st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=6), st.binary()
)
def test_the_parser_gives_values_or_a_named_error(kind, fields, noise):
    for message in (json.dumps(fields).encode(), noise):
        try:
            values = ROUTES[kind].read(parse(message))
        except UnicodeDecodeError:
            assert message is noise
        except Refusal as refusal:
            assert refusal.code in ("bad_request", "unsupported_protocol")
            assert len(str(refusal)) < 200
        else:
            assert values.keys() <= ROUTES[kind].fields.keys()


async def test_a_strangers_random_requests_never_fault_the_server_or_change_a_game(local):
    room, player, rival = await local.race()
    await player.play(room, ["t1-t6"])
    before = await player.do("table", room=room)
    stranger, chance = await local(), random.Random(1)
    own = [await stranger.create(mode=mode) for mode in ("live", "open", "solo")]
    odd = [None, True, -1, 0, 1, 2**53, 2**64, 1.5, "", "{}", "\x00", "李" * 70, [], {}]
    likely = {
        "room": [room, *own],
        "player": [player.id, stranger.id, "solver"],
        "game": ["spider1", "shady-lanes"],
        "mode": ["live", "open", "solo"],
        "move": ["deal", "undo", "t1-t6"],
        "month": ["0001-01", "9999-12"],
        "date": ["0001-01-01", "9999-12-31"],
        "reaction": ["gg"],
    }
    kinds = sorted(ROUTES.keys() - {"delete_me", "sign_out", "daily", "find_match", "add_bot"})
    for _ in range(1500):
        kind = chance.choice(kinds)
        names = [
            name for name, field in ROUTES[kind].fields.items() if field.required or chance.random() < 0.2
        ]
        pools = {
            name: likely.get(name, [0, 1, True, "a"]) if chance.random() < 0.9 else odd for name in names
        }
        reply = await stranger.ask(kind, **{name: chance.choice(pool) for name, pool in pools.items()})
        if reply["type"] == "error":
            assert reply["code"] != "unavailable", (kind, reply)
            assert reply["reason"] in REASONS | games.REASONS
    after = await player.do("table", room=room)
    assert [after[name] for name in ("piles", "moves", "status")] == [before["piles"], 1, "playing"]
    assert (await rival.do("lookup", room=room))["players"] == 2


@pytest.mark.parametrize("pieces", [[(b'"\xff"', 0x81)], [(b'"\xd0', 0x01), (b'"', 0x80)]])
async def test_text_that_is_not_utf_8_closes_the_socket_with_1007(crowd, pieces):
    player = await crowd()
    await write_apart(player, *(raw_frame(*piece) for piece in pieces))
    assert await player.closed() == 1007


async def test_no_request_of_a_banned_player_runs_after_the_dismissal(local):
    room, player, rival = await local.race()
    sign_ins = local.server.router.sign_ins = asyncio.Semaphore(0)
    await player.send("hello", protocol=1)
    queued = await player.send("move", room=room, seq=0, move="deal")
    player.socket.transport.pause_reading()  # So that it goes on sending after the server's close.
    await actions.ban(local.server.store, player.id)
    await rival.play(room, ["deal"])
    sign_ins.release()
    await rival.play(room, ["undo"], 1)
    await asyncio.sleep(0.1)
    await write_apart(player, raw_frame(json.dumps({"type": "resign", "room": room}).encode()))
    player.socket.transport.resume_reading()
    assert await player.closed() == 4001
    assert queued not in [frame.get("id") for frame in player.frames]
    rows = {row["player"]: row for row in (await rival.do("leaderboard", room=room))["rows"]}
    assert (rows[player.id]["moves"], rows[player.id]["status"]) == (0, "playing")
