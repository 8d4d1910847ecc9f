"""Reads games' logs for their moments, in slices, so that others' moves are served meanwhile."""

import asyncio
from collections.abc import Iterable
from time import thread_time
from typing import TypeVar

from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.moments.logs import Deal, GameLog
from samedeal.store.rooms.encoding import decode_entry
from samedeal.store.rooms.rooms import Rooms
from samedeal.tasks import list_in_slices

T = TypeVar("T")

_SLICE_S = 0.001


def deal_of(room: Room) -> Deal:
    return Deal(room.game, room.seed, room.rank_by)


async def read_log(rooms: Rooms, code: str, player: str, seat: Seat) -> GameLog:
    lines, moves = await rooms.log(code, player, seat)
    entries = await list_in_slices(map(decode_entry, lines))
    log = GameLog(moves, [0, *(each.time_ms for each in entries)], [0, *(each.progress for each in entries)])
    log.end_as(seat)
    return log


async def collect_in_slices(work: Iterable[list[T]]) -> list[T]:
    """All that `work` yields. It lets other tasks run after each millisecond."""
    found: list[T] = []
    rest_at = thread_time() + _SLICE_S
    for some in work:
        found += some
        if thread_time() > rest_at:
            await asyncio.sleep(0)
            rest_at = thread_time() + _SLICE_S
    return found
