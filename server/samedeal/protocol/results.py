"""Boards, tracks and dailies."""

from typing import Annotated

from msgspec import UNSET, Meta, Raw, Struct, UnsetType, json

from samedeal.protocol.base import Message
from samedeal.protocol.rooms import Row

Track = Annotated[
    Raw,
    Meta(
        description="Each point is `[time_ms, moves, score, progress]`.",
        extra_json_schema=json.schema(list[tuple[int, int, int, int]]),
    ),
]


class RankedRow(Row, kw_only=True):
    rank: int | None


class OwnRow(RankedRow, kw_only=True):
    percentile: int | None


class Leaderboard(Message, tag="leaderboard"):
    room: str
    total: int
    rows: list[RankedRow]
    you: OwnRow | UnsetType | None = UNSET
    near: list[RankedRow] | UnsetType = UNSET


class TrackRow(RankedRow, kw_only=True):
    track: Track


class TracksFrame(Message, tag="tracks"):
    room: str
    tracks: list[TrackRow]


class DailySummary(Struct):
    room: str | None
    total: int
    you: OwnRow | None
    replays_at: int | None


class TodaysDaily(DailySummary):
    game: str
    last_played: str | None


class Today(Message, tag="today"):
    date: str
    next_at: int
    streak: int
    best_streak: int
    dailies: list[TodaysDaily]


class CalendarDay(DailySummary):
    date: str


class CalendarFrame(Message, tag="calendar"):
    game: str
    month: str
    days: list[CalendarDay]
