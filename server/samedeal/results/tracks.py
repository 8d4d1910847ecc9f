"""A game's counters over time, with no cards: what ghosts and charts are drawn from."""

from collections.abc import Callable
from math import ceil

from msgspec import Raw, json

from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store.rooms.encoding import decode_entry
from samedeal.store.rooms.rooms import Rooms
from samedeal_rules import start_score

_POINTS = 500
_KEPT = 256


class Tracks:
    """Everyone who plays a daily asks for the same few leaders, so those last used are kept, encoded."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._kept: dict[tuple[str, str, int, int, int], Raw] = {}

    async def of(self, room: Room, player: str, seat: Seat) -> Raw:
        key = room.code, player, seat.moves, seat.chain, seat.time_ms
        track = self._kept.pop(key) if key in self._kept else await self._read(room, player, seat)
        self._kept[key] = track
        if len(self._kept) > _KEPT:
            del self._kept[next(iter(self._kept))]
        return track

    async def _read(self, room: Room, player: str, seat: Seat) -> Raw:
        lines, _ = await self._rooms.log(room.code, player, seat)

        def point(index: int) -> tuple[int, int]:
            entry = decode_entry(lines[index])
            return entry.time_ms, entry.progress

        return encode_track(room.game, len(lines), point)


def encode_track(game: str, moves: int, point: Callable[[int], tuple[int, int]]) -> Raw:
    """`point` gives the time and the progress after the move with that index."""
    points, start = [], start_score(game)
    # Counted back from the last move, which must not be thinned out.
    for count in reversed(range(moves, 0, -max(1, ceil(moves / _POINTS)))):
        time_ms, progress = point(count - 1)
        points.append((time_ms, count, start - count, progress))
    return Raw(json.encode(points))
