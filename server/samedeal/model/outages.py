"""An outage counts on no clock and towards no limit: all that was running is moved past it."""

from collections.abc import Sequence
from typing import NamedTuple

from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.model.room import Room
from samedeal.model.seat import Status

SHORTEST_MS = 2000
"""No node could store a move for this long."""
RETURN_MS = 3000
"""An outage lasts this much longer, so that everybody is back before the clocks run again."""


class Outage(NamedTuple):
    start: int
    end: int

    def concerns(self, room: Room) -> bool:
        """A room that was made once moves could be stored again has lost no time."""
        return room.created_at < self.end - RETURN_MS


def skip_outages(draft: Draft, outages: Sequence[Outage]) -> None:
    """Applies those that the room, or one of the seats that were read, has yet to hear of.

    Until the last has ended, `draft.now` is its end. So every clock reads what it did when it began.
    """
    room, kind, now, last_end = draft.room, kind_of(draft.room), draft.now, 0
    known_until = min([room.outage_end, *(s.outages_known_until for s in draft.seats.values() if s.active)])
    for outage in outages:
        if not outage.concerns(room):
            continue
        start, last_end = max(outage.start, last_end), outage.end
        if outage.end <= known_until:
            continue
        # A limit that ran out before the outage stays run out, though nobody had looked.
        draft.now = start
        kind.settle(draft)
        if room.finished:
            break
        if outage.end > room.outage_end:
            kind.postpone(start, outage.end - start)
            room.outage_end = outage.end
        for player in list(draft.seats):
            _postpone_seat(draft, player, Outage(start, outage.end))
    draft.now = max(now, room.outage_end)


def _postpone_seat(draft: Draft, player: str, outage: Outage) -> None:
    seat = draft.seats[player]
    lost_ms = outage.end - outage.start
    if not seat.active or outage.end <= seat.outages_known_until:
        return
    seat = seat.replace(outage_end=outage.end)
    if seat.status == Status.PLAYING and not seat.paused_at:
        seat = seat.replace(origin=seat.origin + lost_ms, outage_ms=seat.outage_ms + lost_ms)
    draft.put(player, seat, show_table=seat.started)
