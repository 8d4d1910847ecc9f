"""Klondike's piles. The stock and the waste together are called the talon."""

from ...rules import numbered

PILE_NAMES = (*numbered("t", 7), "stock", "waste", *numbered("f", 4))
COLUMNS = range(7)
STOCK, WASTE = 7, 8
FOUNDATIONS = range(9, 13)
