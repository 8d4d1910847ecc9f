"""Finished games, played back and reviewed."""

from typing import Literal

from msgspec import Struct

from samedeal.protocol.base import Message
from samedeal.protocol.broadcast import Coaching
from samedeal_rules import View


class Replay(Message, tag="replay"):
    room: str
    player: str
    seed: str
    moves: list[tuple[int, str]]


class Position(Struct):
    piles: View
    moves: int
    score: int
    progress: int


class Step(Position):
    time_ms: int
    move: str


class Steps(Message, tag="steps"):
    room: str
    player: str
    name: str
    game: str
    total: int
    offset: int
    table: Position
    steps: list[Step]


class Solution(Message, tag="solution"):
    room: str
    at: int
    state: Literal["searching", "found", "none"]
    steps: list[Step]


class Review(Message, tag="review"):
    room: str
    player: str
    state: Literal["searching", "done"]
    won: bool
    moves: int
    at: int | None
    move: str | None
    steps: list[Step]
    hints: list[int]
    solver_moves: int | None
    rival: str | None
    coaching: list[Coaching]
