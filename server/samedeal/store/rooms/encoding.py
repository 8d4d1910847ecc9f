"""How a room, a seat and a game's log are written down."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.tasks import list_in_slices

decode_room = msgspec.json.Decoder(Room).decode
decode_seat = msgspec.json.Decoder(Seat).decode
encode_seat: Callable[[Seat], bytes] = msgspec.json.Encoder().encode


def room_from(values: dict[str, Any]) -> Room:
    return msgspec.convert(values, Room)


def seat_from(values: list[Any]) -> Seat:
    return msgspec.convert(values, Seat)


def is_clean(seat: Seat) -> bool:
    """Whether it belongs on the board of games with no undo and no hint."""
    return not (seat.active or seat.undos or seat.hints)


class Entry(NamedTuple):
    """One line of a game's log."""

    at: int
    time_ms: int
    progress: int
    move: str

    def encode(self) -> bytes:
        return f"{self.at} {self.time_ms} {self.progress} {self.move}\n".encode()


def decode_entry(line: str) -> Entry:
    at, time_ms, progress, move = line.split()
    return Entry(int(at), int(time_ms), int(progress), move)


async def timed_moves(lines: list[str]) -> list[tuple[int, str]]:
    return await list_in_slices((int(parts[1]), parts[3]) for parts in map(str.split, lines))
