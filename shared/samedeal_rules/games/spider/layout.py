"""Spider's piles, and the one question that rules, hints and search all ask of a column."""

from collections.abc import Sequence

from ...cards import RANK_STEP
from ...rules import numbered

PILE_NAMES = (*numbered("t", 10), *numbered("f", 8), "stock")
COLUMNS = range(10)
FOUNDATIONS = range(10, 18)
STOCK = 18

FULL_RUN = 13


def run_length(column: Sequence[int]) -> int:
    """How many cards at the top go down by one in one suit, and so can move together."""
    length = min(len(column), 1)
    while length < len(column) and column[-length - 1] == column[-length] + RANK_STEP:
        length += 1
    return length
