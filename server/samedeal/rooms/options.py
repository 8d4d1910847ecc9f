"""A room's settings: what the host chose, and the defaults that follow from that."""

from typing import Any

from samedeal.rooms.lifecycle import OVERTIME_MS
from samedeal.store.model import Room

_WEEK_S = 7 * 86_400


def apply_settings(room: Room, given: dict[str, Any], now: int) -> None:
    """A setting given as None returns to its default. Only a live room has a lobby."""
    chosen = room.chosen = {name: value for name, value in (room.chosen | given).items() if value is not None}
    room.mode = chosen.get("mode", "live")
    live, is_open = room.mode == "live", room.mode == "open"
    room.rank_by = chosen.get("rank_by", "time" if live else "score")
    room.time_limit_s = chosen.get("time_limit_s", 1800 if live else None)
    room.countdown_s = chosen.get("countdown_s", 3) if live else 0
    room.open_for_s = chosen.get("open_for_s", _WEEK_S) if is_open else None
    room.public = chosen.get("public", False)
    room.watch_delay_s = chosen.get("watch_delay_s", 20 if room.public else 0)
    room.sealed = is_open or chosen.get("sealed", False)
    room.play = chosen.get("play", True)
    if not live:
        room.state, room.starts_at = "playing", now
    if room.open_for_s:
        room.closes_at = now + room.open_for_s * 1000
        room.ends_at = room.closes_at + OVERTIME_MS
