"""Clubs."""

from msgspec import Struct

from samedeal.protocol.base import Message, Named
from samedeal.protocol.results import RankedRow


class ClubSummary(Struct):
    club: str
    name: str
    game: str


class ClubRow(Named):
    rank: int | None
    points: int
    played: int
    wins: int


class ClubFrame(Message, tag="club"):
    club: str
    name: str
    game: str
    owner: str
    members: list[Named]
    removed: list[Named]
    barred: bool
    since: str | None
    date: str
    room: str | None
    board: list[RankedRow]
    month: str
    table: list[ClubRow]
