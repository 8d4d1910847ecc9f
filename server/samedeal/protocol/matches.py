"""Matches' results, and ratings."""

from typing import Literal

from msgspec import Struct

from samedeal.protocol.base import Message, Named, pushed


class MatchResult(Struct):
    room: str
    game: str
    at: int
    outcome: Literal["won", "drawn", "lost", "unrated"]
    rival: Named | None
    rating: int
    rating_change: int | None
    annulled: bool
    refund: int | None


@pushed
class MatchResults(Message, tag="match_results"):
    results: list[MatchResult]


class RatingSummary(Struct):
    rating: int
    deviation: int
    matches: int
    provisional: bool
    rank: int | None


class OwnRating(RatingSummary):
    player: str
    name: str


class LadderEntry(Named):
    rank: int
    rating: int
    deviation: int
    matches: int


class LadderFrame(Message, tag="ratings"):
    game: str
    total: int
    rows: list[LadderEntry]
    you: OwnRating | None


class Versus(Struct):
    won: int
    drawn: int
    lost: int


class RivalRecord(Versus):
    player: str
    name: str


class RatingHistory(Message, tag="rating_history"):
    game: str
    player: str
    points: list[tuple[int, int]]
    rivals: list[RivalRecord]
    versus: Versus | None
