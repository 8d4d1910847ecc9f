"""FreeCell's piles, and the questions that both the rules and the search ask of them."""

from collections.abc import Sequence

from ...cards import KING, rank_of
from ...rules import numbered

PILE_NAMES = (*numbered("t", 8), *numbered("r", 4), *numbered("f", 4))
COLUMNS = range(8)
CELLS = range(8, 12)
FOUNDATIONS = range(12, 16)


def longest_run(empty_cells: int, spare_columns: int) -> int:
    """How many cards can move as one. The column that they go to is not spare."""
    return (1 + empty_cells) << spare_columns


def count_stuck(column: Sequence[int]) -> int:
    """The cards that have a lower rank somewhere beneath them."""
    stuck, lowest = 0, KING
    for rank in map(rank_of, column):
        if rank > lowest:
            stuck += 1
        else:
            lowest = rank
    return stuck
