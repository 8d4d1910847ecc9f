"""A player's games."""

from msgspec import Struct

from samedeal.model.kinds.kind import KindName
from samedeal.model.match import Outcome
from samedeal.model.room import Mode
from samedeal.model.seat import Status
from samedeal.protocol.base import Named


class GameLine(Struct):
    room: str
    game: str
    kind: KindName
    mode: Mode
    date: str | None
    unranked: bool
    match: bool
    series: str | None
    status: Status
    score: int
    moves: int
    progress: int
    time_ms: int
    flagged: bool
    played_at: int


class Rival(Named):
    rank: int | None
    bot: bool


class HistoryLine(GameLine):
    rank: int | None
    players: int
    final: bool
    rivals: list[Rival]
    outcome: Outcome | None
    rating_change: int | None
    annulled: bool


class GameStats(Struct):
    played: int
    won: int
    best_score: int | None
    best_time_ms: int | None
