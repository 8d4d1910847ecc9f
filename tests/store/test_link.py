"""The connection that carries moves, and what a resent script does."""

import asyncio
from unittest import mock

from structlog.testing import capture_logs

from samedeal.errors import Unavailable
from samedeal.store.connection import connect
from samedeal.store.link import Link


async def test_a_callback_that_raises_fails_one_request_and_the_rest_of_the_batch_is_answered(redis_url):
    def faulty(reply):
        seen.append(reply)
        raise KeyError

    seen = []
    async with connect(redis_url) as db:
        link = await db.link_for("sd:health")
        with capture_logs() as logs:
            first = link.ask("ECHO", "first")
            link.send(("ECHO", "second"), faulty)
            assert await asyncio.gather(first, link.ask("ECHO", "third")) == [b"first", b"third"]
        assert (seen[0], type(seen[1]), len(seen), link.closed) == (b"second", Unavailable, 2, False)
        assert logs[0]["log_level"] == "error"


async def test_a_script_that_changes_a_room_or_a_game_stores_nothing_when_run_again(local):
    send, repeats = Link.send, []

    def send_twice(link, command, on_reply, *, write=False, **options):
        send(link, command, on_reply, write=write, **options)
        if write:
            send(link, command, repeats.append)

    with mock.patch.object(Link, "send", send_twice):
        room, player = await local.race(1)
        await player.play(room, ["t1-t6", "deal", "undo"])
        await player.do("resign", room=room)
    (row,) = (await local.json(f"/api/rooms/{room}/record"))["players"]
    assert [move for _, move in row["replay"]] == ["t1-t6", "deal", "undo"]
    assert (len(repeats) > 5, any(repeats)) == (True, False)
