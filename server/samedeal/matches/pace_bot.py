"""A bot's game of a match's deal, for someone who plays alone to measure themselves against."""

import asyncio

from samedeal.deals.dealer import Dealer
from samedeal.model.match import Pairing, Rating
from samedeal.model.room import Room
from samedeal.model.seat import Seat, Status
from samedeal.protocol.base import extend
from samedeal.protocol.results import TrackRow
from samedeal.results.tracks import encode_track
from samedeal.rooms.frames import row as seat_row
from samedeal.runtime.child import ChildEnded
from samedeal.store.store import Store
from samedeal.tasks import Tasks

_KEPT = 1024
_PREPARE_AFTER_S = 2
"""On a busy server a live opponent has come by then, and no bot is needed."""
_PATIENCE_S = 1.5
_WORKED_OUT_FOR_MS = 3_600_000
"""Older matches have no track unless it is still kept, or asking for them in turn would occupy the solver."""


class PaceBot:
    """The same deal and level always give the same game, so each node works it out for itself."""

    def __init__(self, store: Store, dealer: Dealer, tasks: Tasks) -> None:
        self._store = store
        self._dealer = dealer
        self._tasks = tasks
        self._kept: dict[str, asyncio.Future[TrackRow | None]] = {}

    def prepare(self, code: str) -> None:
        async def soon() -> None:
            await asyncio.sleep(_PREPARE_AFTER_S)
            if snapshot := await self._store.rooms.read(code):
                self._begin(snapshot.room())

        self._tasks.spawn(soon())

    async def tracks(self, room: Room) -> list[TrackRow]:
        """The row for `tracks`, if this is a match that has begun with one player."""
        if room.match and room.match.pairing == Pairing.OPEN and (row := self._begin(room)):
            await asyncio.wait([row], timeout=_PATIENCE_S)
            if row.done() and (found := row.result()):
                return [found]
        return []

    def _begin(self, room: Room) -> asyncio.Future[TrackRow | None] | None:
        alone = room.match and len(room.match.entrants) == 1
        if alone and room.code not in self._kept and self._store.now() - room.created_at < _WORKED_OUT_FOR_MS:
            self._kept[room.code] = row = asyncio.get_running_loop().create_future()
            self._tasks.spawn(self._play(room, row))
            if len(self._kept) > _KEPT:
                del self._kept[next(iter(self._kept))]
        return self._kept.get(room.code)

    async def _play(self, room: Room, row: asyncio.Future[TrackRow | None]) -> None:
        assert room.match
        try:
            level = _level(Rating(*room.match.entrants[0].rating))
            row.set_result(_row(room, await self._dealer.bot_game(room.game, room.seed, level)))
        except ChildEnded:
            self._kept.pop(room.code, None)
            row.set_result(None)


def _level(rating: Rating) -> str:
    return "easy" if rating.shown < 1400 else "medium" if rating.shown < 1750 else "hard"


def _row(room: Room, played: list[tuple[int, str, int]]) -> TrackRow:
    limit_ms = (room.time_limit_s or 0) * 1000
    points = [(time_ms, progress) for time_ms, _, progress in played if time_ms < limit_ms]
    time_ms, progress = points[-1] if points else (0, 0)
    ended = Status.WON if progress == 100 else Status.RESIGNED
    status = Status.TIMEOUT if len(points) < len(played) else ended
    seat = Seat(time_ms, moves=len(points), progress=progress, status=status, bot=True)
    track = encode_track(room.game, len(points), points.__getitem__)
    return extend(seat_row(room, "pace", seat, ""), TrackRow, rank=None, track=track)
