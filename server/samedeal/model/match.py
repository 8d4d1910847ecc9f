"""A rating, and what a room holds besides if it is a rated match."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

PROVISIONAL_BELOW = 5
LADDER_DAYS = 30
"""How long a player stays on a ladder with no rated match."""


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class Rating(NamedTuple):
    mu: float = 1500
    sigma: float = 350
    matches: int = 0

    @property
    def shown(self) -> int:
        return round(self.mu)

    @property
    def deviation(self) -> int:
        return round(self.sigma)

    @property
    def conservative(self) -> int:
        """A lower bound on their skill, which orders the ladder."""
        return self.shown - 2 * self.deviation

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_BELOW


class Pairing(StrEnum):
    WAITING = "waiting"
    """One player, who waits for a live opponent."""
    LIVE = "live"
    OPEN = "open"
    """One player, who has begun alone."""
    RECORDED = "recorded"
    """The second player came after the first had begun."""
    CANCELLED = "cancelled"


@dataclass(slots=True)
class Entrant:
    player: str
    starts_at: int
    rating: tuple[float, float, int]
    """The `Rating` before this match, as the plain tuple that orjson can write."""
    rating_change: int | None = None
    outcome: Outcome | None = None
    """It stays as it was if the match is annulled, as does the change: they are what is taken back."""


@dataclass(slots=True)
class MatchState:
    pairing: Pairing = Pairing.WAITING
    entrants: list[Entrant] = field(default_factory=list)
    rated: bool | None = None
    """None until the match is settled."""
    annulled: bool = False
    """The operator has struck one of its games."""
