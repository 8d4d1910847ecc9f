"""What series and clubs share: teams, titles, and news for a player."""

from typing import Literal

from msgspec import Struct

from samedeal.protocol.base import Message, pushed

Contest = Literal["series", "season", "final"]


class TeamRow(Struct):
    rank: int
    team: str
    points: int
    members: int


class Honour(Struct):
    """A title that a player won, alone or with their `team`."""

    kind: Contest
    code: str | None
    """Of the series or the club. Only the player themselves is given it."""
    name: str | None
    game: str
    at: int
    start: str | None
    end: str | None
    team: str | None


class BestGame(Struct):
    room: str
    game: str
    date: str | None
    moves: int
    score: int
    time_ms: int
    rank: int | None
    players: int


class Notice(Struct):
    """`call`: a club has set up a series. `place`, `title`: a strike has moved the player up.

    `try`: someone has played the player's challenge.
    """

    notice: str
    kind: Literal["call", "place", "title", "try"]
    at: int
    name: str | None
    club: str | None = None
    series: str | None = None
    rank: int | None = None
    final: bool = False
    qualified: bool = False
    starts_at: int | None = None
    room: str | None = None
    game: str | None = None


@pushed
class NoticesFrame(Message, tag="notices"):
    notices: list[Notice]
