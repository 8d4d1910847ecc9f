"""The connection that carries moves, and what a resent script does."""

import asyncio
from unittest import mock

import redis
from structlog.testing import capture_logs

from samedeal.errors import Unavailable
from samedeal.model.seat import Seat, chain_of
from samedeal.store.client.connection import connect
from samedeal.store.client.multiplexer import Multiplexer
from samedeal.store.rooms.encoding import Entry
from samedeal.store.rooms.packed import pack_log
from samedeal_rules import MAX_MOVES


async def test_a_callback_that_raises_fails_one_request_and_the_rest_of_the_batch_is_answered(redis_url):
    def faulty(reply):
        seen.append(reply)
        raise KeyError

    seen = []
    async with connect(redis_url) as db:
        mux = await db.mux_for("sd:health")
        with capture_logs() as logs:
            first = mux.ask("ECHO", "first")
            mux.send(("ECHO", "second"), faulty)
            assert await asyncio.gather(first, mux.ask("ECHO", "third")) == [b"first", b"third"]
        assert (seen[0], type(seen[1]), len(seen), mux.closed) == (b"second", Unavailable, 2, False)
        assert logs[0]["log_level"] == "error"


async def test_a_script_that_changes_a_room_or_a_game_stores_nothing_when_run_again(local):
    send, repeats = Multiplexer.send, []

    def send_twice(mux, command, on_reply, *, write=False, **options):
        send(mux, command, on_reply, write=write, **options)
        if write:
            send(mux, command, repeats.append)

    with mock.patch.object(Multiplexer, "send", send_twice):
        room, player = await local.race(1)
        await player.play(room, ["t1-t6", "deal", "undo"])
        await player.do("resign", room=room)
    (row,) = (await local.json(f"/api/rooms/{room}/record"))["players"]
    assert [move for _, move in row["replay"]] == ["t1-t6", "deal", "undo"]
    assert (len(repeats) > 5, any(repeats)) == (True, False)


async def test_a_crowd_that_reads_a_long_game_does_not_cost_bystanders_their_connection(local, own_redis):
    """Sixty such replies on the multiplexer would pass Redis's 32 MB for a subscriber, here made 1 MB."""
    client = redis.Redis.from_url(own_redis.url)
    client.config_set("client-output-buffer-limit", "pubsub 1mb 0 0")
    room, player = await local.race(1)
    store = local.server.store
    moves = ["t1-t6", "undo"] * (MAX_MOVES // 2)
    log = b"".join(Entry(1_800_000_000_000 + at, at, 0, move).encode() for at, move in enumerate(moves))
    seat = Seat(chain=chain_of(moves), moves=len(moves))
    client.set("sd:{LONG}:log:plain", log)
    client.hset("sd:{LONG}:logs", "packed", pack_log(log))

    mux = await store.db.mux_for("sd:health")
    reads = [store.rooms.log("LONG", form, seat) for form in ("plain", "packed") * 5]
    *logs, last = await asyncio.gather(*reads, player.play(room, moves[:10]))
    assert (last["moves"], mux.closed) == (10, False)
    assert all(found == (log.decode().splitlines(), moves) for found in logs)
