"""Rooms with one seat."""

from typing import ClassVar

from samedeal.model.draft import Draft
from samedeal.model.kinds.kind import DAY_S, Kind, KindName
from samedeal.model.room import State
from samedeal.model.seat import Seat

LONGEST_PRACTICE_MS = 49 * DAY_S * 1000


class Solo(Kind):
    name: ClassVar[KindName] = "solo"
    invitation = "{host} is playing {game}"
    capacity = 1
    open_to_join = False

    @property
    def lifetime_s(self) -> int | None:
        return None if self.room.finished else 90 * DAY_S

    def is_listed(self, seats: dict[str, Seat]) -> bool:
        return super().is_listed(seats) and any(seat.started and seat.nodes for seat in seats.values())

    def expel(self, draft: Draft, player: str) -> None:
        super().expel(draft, player)
        self.room.state = State.FINISHED

    def is_over(self, draft: Draft) -> bool:
        return super().is_over(draft) or any(not seat.active for seat in draft.seats.values())


class Practice(Solo):
    """A game that the page dealt, and may have played with no signal. Its times are the player's own."""

    def at_players_time(self, seat: Seat, time_ms: float | None, now: int) -> Seat:
        if time_ms is None:
            return seat
        elapsed = min(max(round(time_ms), seat.time_ms), LONGEST_PRACTICE_MS)
        return seat.replace(origin=now - elapsed, paused_at=seat.paused_at and now)


class PlayedOn(Solo):
    """A game from a finished room, taken further."""

    name = "played_on"
    counts_in_stats = False
