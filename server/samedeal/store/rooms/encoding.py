"""How a room, a seat, a game's log and a place on a board are written down."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from samedeal.model.kinds import kind_of
from samedeal.model.room import Room
from samedeal.model.seat import Seat, Status
from samedeal.tasks import list_in_slices
from samedeal_rules import MAX_MOVES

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


# A place on the board is one integer that a double holds exactly, so that Redis can sort by it:
# a tier (winners, then each step of progress, then the flagged), the moves, the time.
MAX_TIME_MS = 2**32 - 1
_TIER = (MAX_MOVES + 1) * (MAX_TIME_MS + 1)
UNRANKED = 102 * _TIER


def unfinished_place(progress: int, moves: int) -> int:
    """The place of a game that is not won, before its time is added."""
    return (101 - progress) * _TIER + (moves << 32)


def place(room: Room, seat: Seat) -> int:
    """Lower is better, and equal places share a rank."""
    time_ms = min(seat.time_ms, MAX_TIME_MS)
    if seat.status != Status.WON:
        return unfinished_place(seat.progress, seat.moves) + time_ms
    by_time = room.rank_by == "time"
    among_winners = time_ms * (MAX_MOVES + 1) + seat.moves if by_time else (seat.moves << 32) + time_ms
    return among_winners + (UNRANKED if seat.flagged and not kind_of(room).ranks_flagged_wins else 0)
