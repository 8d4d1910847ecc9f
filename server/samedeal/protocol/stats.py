"""A player's form over time."""

from typing import Literal

from msgspec import Struct

from samedeal.protocol.base import Message


class RecentGame(Struct):
    won: bool
    moves: int
    time_ms: int


class Form(Struct):
    win_streak: int
    best_win_streak: int
    recent: list[RecentGame]
    """Oldest first."""


class Medal(Struct):
    """For playing one game's daily on every day of a month. It is gold if each was won."""

    game: str
    month: str
    metal: Literal["gold", "silver"]


class StatsFrame(Message, tag="stats"):
    games: dict[str, Form]
    medals: list[Medal]
