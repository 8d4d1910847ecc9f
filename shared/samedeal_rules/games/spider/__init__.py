"""Spider, with one, two or four suits."""

from .rules import Spider
from .search import Attempt

# The more suits, the less the search can afford to insist on a short line.
VARIANTS = (
    Spider("spider1", "one-suit Spider", "S" * 8, Attempt(width=20, move_cost=22)),
    Spider("spider2", "two-suit Spider", "SH" * 4, Attempt(width=20, move_cost=12)),
    Spider("spider4", "four-suit Spider", "SHDC" * 2, Attempt(width=28, move_cost=4, patience=11)),
)
