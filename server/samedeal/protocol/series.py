"""Series."""

from typing import Literal

from msgspec import Struct

from samedeal.protocol.base import Message, Named, pushed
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


class SeriesTitle(Struct):
    finished_at: int
    players: list[SeriesRow]


@pushed
class SeriesFrame(SeriesSummary):
    host_online: bool
    rooms: list[str]
    table: list[SeriesRow]
    champions: list[SeriesTitle]


@pushed
class Removed(Message, tag="removed"):
    series: str
