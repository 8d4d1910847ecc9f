"""Clubs."""

from msgspec import Struct

from samedeal.protocol.base import Message, Named
from samedeal.protocol.groups import TeamRow
from samedeal.protocol.results import RankedRow
from samedeal.protocol.series import SeriesRow, SeriesSummary


class ClubSummary(Struct):
    club: str
    name: str
    game: str


class Season(Struct):
    start: str
    end: str


class Period(Season):
    finished: bool


class ClubToday(Struct):
    """A change of `game`, `own_deals` or `timezone` shows here from the next day."""

    date: str
    game: str
    own_deals: bool
    counts: bool
    ends_at: int
    next_date: str | None
    """The next day that counts."""


class ClubMember(Named):
    team: str | None


class ClubRow(ClubMember):
    rank: int | None
    points: int
    played: int
    firsts: int
    wins: int
    """Deals cleared."""
    left: bool
    last_points: int
    last_rank: int | None


class SeasonTitle(Season):
    players: list[ClubRow]
    teams: list[TeamRow]
    final: list[SeriesRow] | None


class ClubFrame(Message, tag="club"):
    club: str
    name: str
    game: str
    owner: str | None
    own_deals: bool
    timezone: str
    weekdays: list[int]
    season: Season | None
    best_days: int | None
    closed: bool
    teams: list[str]
    team_best: int
    members: list[ClubMember]
    removed: list[Named]
    barred: bool
    since: str
    today: ClubToday
    date: str
    room: str | None
    board: list[RankedRow]
    month: str
    period: Period
    days: list[str]
    """Those of the period that have given points."""
    table: list[ClubRow]
    team_table: list[TeamRow]
    final: list[SeriesRow] | None
    """The winners of the period's final, even before the period has finished."""
    series: list[SeriesSummary]
    champions: list[SeasonTitle]


class MyClub(ClubSummary):
    members: int
    today: ClubToday
    played: int
    """How many have started today's deal."""
    you: RankedRow | None
    rank: int | None
    points: int
    series: SeriesSummary | None
    """The next race night or final."""


class MyClubs(Message, tag="clubs"):
    clubs: list[MyClub]
