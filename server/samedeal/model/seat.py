"""One player's part in one room."""

import zlib
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Self

from msgspec import Struct, structs

from samedeal_rules import ranking
from samedeal_rules.moves import UNDO


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    WON = "won"
    RESIGNED = "resigned"
    TIMEOUT = "timeout"


class Limit(StrEnum):
    """What ran out in a game that ended as `timeout`."""

    TIME = "time"
    IDLE = "idle"
    MOVES = "moves"


class Seat(Struct, array_like=True, frozen=True, gc=False):
    """Stored as a JSON array in this order, so a new field goes last, with a default.

    `time_ms` must stay first: move.lua fills it in.
    """

    time_ms: int = 0
    rev: int = 0
    chain: int = 0
    """A running hash of the moves: after a failover, equal counts can hide different ones."""
    moves: int = 0
    progress: int = 0
    runs: int = 0
    status: Status = Status.WAITING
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
    undos: int = 0
    hinted_at: tuple[int, ...] = ()
    """The counts of moves at which hints were spent."""
    outage_end: int = 0
    """The end of the last outage that this clock has been moved past."""
    outage_ms: int = 0
    """How long outages have stopped this clock."""
    ended_by: Limit | None = None

    @property
    def outages_known_until(self) -> int:
        return max(self.outage_end, self.joined_at)

    @property
    def active(self) -> bool:
        return self.status in (Status.WAITING, Status.PLAYING)

    @property
    def started(self) -> bool:
        return self.status != Status.WAITING

    @property
    def played_at(self) -> int:
        return self.ended_at or self.joined_at

    @property
    def counts(self) -> bool:
        return ranking.counts(moves=self.moves, flagged=self.flagged)

    def elapsed_ms(self, now: int) -> int:
        return max(self.time_ms, (self.paused_at or self.ended_at or now) - self.origin)

    def replace(self, **fields: Any) -> Self:
        return structs.replace(self, **fields)

    def after_move(self, move: str, progress: int, runs: int) -> Self:
        """The move's time is set when it is stored."""
        chain = zlib.crc32(f"{move}\n".encode(), self.chain)
        undos = self.undos + (move == UNDO)
        return structs.replace(
            self,
            rev=self.rev + 1,
            chain=chain,
            moves=self.moves + 1,
            progress=progress,
            runs=runs,
            undos=undos,
        )


def chain_of(moves: Iterable[str]) -> int:
    return zlib.crc32("\n".join([*moves, ""]).encode())
