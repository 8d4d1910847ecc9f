"""One player's game."""

from msgspec import Struct

from samedeal.model.seat import Limit, Status
from samedeal.protocol.base import Message, pushed
from samedeal_rules import View


@pushed
class TableFrame(Message, tag="table"):
    room: str
    player: str
    game: str
    piles: View
    moves: int
    score: int
    progress: int
    status: Status
    ended_by: Limit | None
    time_ms: int
    elapsed_ms: int
    hints_left: int
    ends_at: int | None
    undos: int
    undos_left: int | None
    idle_at: int | None
    paused: bool
    resumes_at: int | None


@pushed
class Moved(Message, tag="moved"):
    """`piles` has only those that changed."""

    room: str
    player: str
    move: str
    piles: View
    moves: int
    score: int
    progress: int
    status: Status
    time_ms: int


class PracticeSeeds(Message, tag="practice_seeds"):
    game: str
    seeds: list[str]


class LookFor(Struct):
    card: str
    to: str


class HintFrame(Message, tag="hint"):
    room: str
    move: str | None
    look_for: LookFor | None
    hints_left: int


class DeadEnd(Message, tag="dead_end"):
    room: str
    moves: int
    stuck: bool
