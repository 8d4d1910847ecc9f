"""A player's own page, and their public one."""

from samedeal.protocol.base import Message
from samedeal.protocol.clubs import ClubSummary
from samedeal.protocol.groups import BestGame, Honour
from samedeal.protocol.history import GameLine, GameStats, HistoryLine
from samedeal.protocol.matches import RatingSummary
from samedeal.protocol.series import SeriesSummary


class Profile(Message, tag="profile"):
    player: str
    name: str
    has_recovery: bool
    streak: int
    best_streak: int
    stats: dict[str, GameStats]
    total: int
    history: list[HistoryLine]
    unfinished: list[GameLine]
    unfinished_total: int
    ratings: dict[str, RatingSummary]
    clubs: list[ClubSummary]
    series: list[SeriesSummary]


class PublicProfile(Message, tag="player"):
    player: str
    name: str
    bot: bool
    ratings: dict[str, RatingSummary]
    titles: list[Honour]
    best_games: list[BestGame]
