"""The piles of Shady Lanes. Its tableau piles are called lanes."""

from ...variant import numbered

PILE_NAMES = (*numbered("t", 4), *numbered("r", 4), *numbered("f", 4), "stock", "waste")
LANES = range(4)
RESERVES = range(4, 8)
FOUNDATIONS = range(8, 12)
STOCK, WASTE = 12, 13

FULL_FOUNDATION = 26
