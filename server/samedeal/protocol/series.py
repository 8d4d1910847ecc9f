"""Series."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from samedeal.protocol.base import Message, Named, pushed
from samedeal.protocol.groups import TeamRow
from samedeal.protocol.rooms import WithRaceSettings


class SeriesSummary(WithRaceSettings, tag="series"):
    """The short form, for lists."""

    series: str
    rev: int
    game: str
    name: str | None
    rounds: int | None
    handicap_s: int
    pause_s: int | None
    starts_at: int | None
    seed: str | None
    play: bool
    host: str | None
    host_name: str
    deputy: str | None
    state: Literal["waiting", "playing", "finished"]
    round: int
    room: str | None
    next_at: int | None
    final: bool
    members: int
    round_game: str | None
    """The game of `room`. `game` is that of the next round."""
    teams: list[str]
    team_best: int
    club: str | None
    club_name: str | None
    qualify: int | None


class SeriesRow(Named):
    rank: int | None
    points: int
    firsts: int
    played: int
    online: bool
    bot: bool
    level: str | None
    play: bool
    left: bool
    last_points: int
    last_rank: int | None
    seat: int
    joined_at: int
    team: str | None


class SeriesTitle(Struct):
    finished_at: int
    players: list[SeriesRow]
    teams: list[TeamRow]


class SeriesHead(SeriesSummary):
    """All but the long lists."""

    host_online: bool
    rooms: list[str]
    team_table: list[TeamRow]
    qualifiers: list[str] | None


@pushed
class SeriesFrame(SeriesHead, kw_only=True):
    table: list[SeriesRow]
    champions: list[SeriesTitle]
    barred: bool | UnsetType = UNSET
    """In the replies to `lookup_series` and `follow_series`: whether the host has removed the sender."""


@pushed
class SeriesChanges(Message, tag="series_changes"):
    """What has changed since the frame that this socket got last."""

    series: str
    head: SeriesHead
    rows: list[SeriesRow]
    gone: list[str]
    champions: list[SeriesTitle] | None


@pushed
class RoundStarted(Message, tag="round_started"):
    series: str
    name: str | None
    host_name: str
    round: int
    rounds: int | None
    final: bool
    room: str


@pushed
class Removed(Message, tag="removed"):
    series: str
