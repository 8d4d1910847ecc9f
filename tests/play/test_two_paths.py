import re

import redis

from samedeal.play.moves import Moves
from samedeal.store.rooms.encoding import decode_seat
from tests.support.wins import winning_line


async def test_the_quick_path_and_the_general_one_store_the_same_bytes_but_for_times(
    local, own_redis, monkeypatch
):
    seed, win = winning_line("spider1")
    store, player, quick, paths = redis.Redis.from_url(own_redis.url), await local(), Moves.move_quickly, []

    async def stored():
        room = await player.solo(seed=seed)
        await player.play(room, [win[0], "undo", *win[:-1]])
        written = store.hget(f"sd:{{{room}}}:seats", player.id)
        seat, log = decode_seat(written), store.get(f"sd:{{{room}}}:log:{player.id}")
        assert int(log.split()[-3]) == seat.time_ms
        score = store.zscore(f"sd:{{{room}}}:board", player.id)
        assert score == (await local.server.store.rooms.read(room)).room().sort_key(seat)
        untimed_seat = re.sub(rb"^\[\d+|\d{13}", b"T", written)
        return untimed_seat, re.sub(rb"(?m)^\d+ \d+ ", b"", log), score - seat.time_ms

    monkeypatch.setattr(Moves, "move_quickly", lambda *given: paths.append(quick(*given)) or paths[-1])
    quickly = await stored()
    assert set(paths) == {True}
    monkeypatch.setattr(Moves, "move_quickly", lambda *given: False)
    assert await stored() == quickly
