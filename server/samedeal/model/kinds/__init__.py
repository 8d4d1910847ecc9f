"""The kinds of room. Nothing outside this package asks which kind a room is: it asks the kind."""

from typing import Any

from samedeal.model.kinds.challenge import Challenge, Daily
from samedeal.model.kinds.kind import Kind
from samedeal.model.kinds.live import Live, Round
from samedeal.model.kinds.match import Match
from samedeal.model.kinds.solo import PlayedOn, Practice, Solo
from samedeal.model.room import Mode, Room


def kind_of(room: Room) -> Kind:
    match room.mode:
        case Mode.LIVE:
            return Round(room) if room.series else Live(room)
        case Mode.OPEN if room.match:
            return Match(room)
        case Mode.OPEN:
            return Daily(room) if room.date else Challenge(room)
        case Mode.SOLO if room.practice:
            return Practice(room)
        case Mode.SOLO:
            return PlayedOn(room) if room.unranked else Solo(room)


def apply_settings(room: Room, given: dict[str, Any], now: int) -> None:
    """A setting given as None returns to its default."""
    room.chosen = {name: value for name, value in (room.chosen | given).items() if value is not None}
    room.mode = Mode(room.chosen.get("mode", Mode.LIVE))
    kind_of(room).set_up(now)
