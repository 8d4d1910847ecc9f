"""What is stored of a room, a seat and a game, and how it is written down."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from samedeal_rules import MAX_MOVES

SEATS = 100
"""Seats in a live room. A room with no more than this is always read whole."""


@dataclass(slots=True)
class Room:
    code: str
    game: str
    seed: str
    host: str | None
    created_at: int
    state: str = "lobby"
    seed_shown: bool = False
    proven: bool = False
    date: str | None = None
    unranked: bool = False

    chosen: dict[str, Any] = field(default_factory=dict)
    """The settings that the host gave. Those below are these with the defaults filled in."""
    mode: str = "live"
    rank_by: str = "time"
    time_limit_s: int | None = None
    countdown_s: int = 0
    open_for_s: int | None = None
    public: bool = False
    watch_delay_s: int = 0
    sealed: bool = False
    play: bool = True

    starts_at: int | None = None
    closes_at: int | None = None
    ends_at: int | None = None

    host_nodes: list[str] = field(default_factory=list)
    host_left: bool = False
    deputy_at: int | None = None
    deputy: str | None = None
    kicked: list[str] = field(default_factory=list)
    bots: dict[str, str] = field(default_factory=dict)
    """The level of each bot that the server plays here."""
    watchers: dict[str, int] = field(default_factory=dict)
    """How many watch, on each node."""
    rematch: list[str] | None = None
    """The code and the host claimed for the rematch. `next_room` is set once that room exists."""
    next_room: str | None = None

    rev: int = 0
    """Rises when the `room` frame changes."""
    version: int = 0
    """Rises with every change."""

    @property
    def pauses(self) -> bool:
        """Whether a player's clock stops while they are away."""
        return self.mode != "live" and self.rank_by == "score"

    def presences(self, seats: dict[str, "Seat"]) -> set[tuple[str, str]]:
        """Each node that the room names, with the player in question: none for the host and the watchers."""
        seated = {(node, player) for player, seat in seats.items() for node in seat.nodes}
        return seated | {(node, "") for node in (*self.host_nodes, *self.watchers)}


class Seat(NamedTuple):
    """One player's part in one room, stored as a JSON array. A move changes the first six."""

    time_ms: int = 0
    rev: int = 0
    chain: int = 0
    """A running hash of the moves: after a failover, equal counts can hide different ones."""
    moves: int = 0
    progress: int = 0
    runs: int = 0
    status: str = "waiting"
    hints: int = 0
    hinted_at_move: int = -1
    origin: int = 0
    """The moment at which this player's clock read zero. A pause pushes it later."""
    paused_at: int = 0
    ended_at: int = 0
    joined_at: int = 0
    flagged: bool = False
    bot: bool = False
    nodes: tuple[str, ...] = ()
    """The nodes on which the player has a socket in this room."""

    @property
    def active(self) -> bool:
        return self.status in ("waiting", "playing")

    def elapsed_ms(self, now: int) -> int:
        return max(self.time_ms, (self.paused_at or self.ended_at or now) - self.origin)

    def deadline(self, room: Room) -> int | None:
        """When this player's own time runs out. The room may end sooner."""
        if room.time_limit_s is None or self.status != "playing" or self.paused_at:
            return None
        return self.origin + room.time_limit_s * 1000

    def ends_at(self, room: Room) -> int | None:
        return min(filter(None, (self.deadline(room), room.ends_at)), default=None)

    def encode(self) -> bytes:
        return orjson.dumps(self[:])


def seat_from(values: list[Any]) -> Seat:
    return Seat._make((*values[:-1], tuple(values[-1])))


def decode_seat(stored: bytes) -> Seat:
    return seat_from(orjson.loads(stored))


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


def extend_chain(chain: int, move: str) -> int:
    return zlib.crc32(f"{move}\n".encode(), chain)


def chain_of(moves: Iterable[str]) -> int:
    return zlib.crc32("\n".join([*moves, ""]).encode())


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
    if seat.status != "won":
        return unfinished_place(seat.progress, seat.moves) + time_ms
    by_time = room.rank_by == "time"
    among_winners = time_ms * (MAX_MOVES + 1) + seat.moves if by_time else (seat.moves << 32) + time_ms
    return among_winners + (UNRANKED if seat.flagged and room.date else 0)
