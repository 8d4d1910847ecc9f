"""What a room holds besides, if it is a rated match."""

from dataclasses import dataclass, field
from enum import StrEnum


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
    """Mu, sigma and the number of matches, before this match."""
    rating_change: int | None = None
    outcome: str | None = None


@dataclass(slots=True)
class MatchState:
    pairing: Pairing = Pairing.WAITING
    entrants: list[Entrant] = field(default_factory=list)
    rated: bool | None = None
    """None until the match is settled."""
