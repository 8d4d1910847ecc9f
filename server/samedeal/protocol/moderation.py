"""What the operator's page is told."""

from typing import Literal

from msgspec import Struct

from samedeal.protocol.base import Message, Named
from samedeal.protocol.results import RankedRow
from samedeal.protocol.rooms import ListedRoom, RoomFrame
from samedeal.protocol.series import SeriesSummary


class AdminSession(Message, tag="admin_login"):
    session: str
    expires_at: int


class ModeratedPlayer(Named):
    """The operator sees a banned player's name too."""

    banned: bool
    renamed: bool


class ModeratedGroup(Struct):
    kind: Literal["series", "club"]
    code: str
    name: str
    teams: list[str]


class ReportedGame(Struct):
    room: RoomFrame
    result: RankedRow
    players: int


class Report(Struct, kw_only=True):
    """It is about one of `player`, `club` and `series`. A report of a result has `room` and `game`."""

    id: str
    at: int
    count: int
    reason: Literal["name", "result"]
    name: str
    player: str | None
    banned: bool
    club: str | None
    series: str | None
    teams: list[str]
    room: str | None
    game: ReportedGame | None


class LoggedAction(Struct, kw_only=True):
    at: int
    action: Literal["login", "rename", "ban", "unban", "strike", "close", "dismiss"]
    name: str = ""
    player: str | None = None
    room: str | None = None
    series: str | None = None
    club: str | None = None
    games: int | None = None
    """How many were struck at once, with a ban."""


class Health(Struct):
    store: bool
    used_memory: int
    max_memory: int
    nodes: int
    connections: int
    deal_stock: dict[str, int]


class AdminOverview(Message, tag="admin_overview"):
    reports: list[Report]
    rooms: list[ListedRoom]
    series: list[SeriesSummary]
    health: Health
    log: list[LoggedAction]


class AdminSearch(Message, tag="admin_search"):
    players: list[ModeratedPlayer]
    room: ListedRoom | None
    group: ModeratedGroup | None


class AdminPlayers(Message, tag="admin_players"):
    players: list[ModeratedPlayer]
