"""A rating, and what a room holds besides if it is a rated match."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

PROVISIONAL_BELOW = 5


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


@dataclass(slots=True)
class MatchState:
    pairing: Pairing = Pairing.WAITING
    entrants: list[Entrant] = field(default_factory=list)
    rated: bool | None = None
    """None until the match is settled."""
