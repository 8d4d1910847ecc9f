"""The piles of Shady Lanes. Its tableau piles are called lanes."""

from ...cards import CODES, RANKS, SUITS, is_red, rank_of
from ...rules import numbered
from ...table import Table

PILE_NAMES = (*numbered("t", 4), *numbered("r", 4), *numbered("f", 4), "stock", "waste")
LANES = range(4)
RESERVES = range(4, 8)
FOUNDATIONS = range(8, 12)
STOCK, WASTE = 12, 13

FULL_FOUNDATION = 26

# Only rank and colour matter in this game, so hints and search work on kinds: `2 * rank + 1` for a red card.
KINDS = 2 * len(RANKS)


def kind_of(card: int) -> int:
    return 2 * rank_of(card) + is_red(card)


# The kinds that each foundation takes, in order. It takes every kind exactly once.
SEQUENCES = tuple(
    bytes(2 * (height % len(RANKS)) + (is_red(CODES["A" + suit]) + height) % 2 for height in range(KINDS))
    for suit in SUITS
)


Stacks = tuple[bytes, ...]

# A stack of this many is one card over its reserve: moving that card draws a new reserve, if any is left.
LAST_OVER_RESERVE = 2


def stacks_of(table: Table) -> Stacks:
    """The kinds in each lane, on top of its reserve's: the order in which they can leave."""
    return tuple(bytes(map(kind_of, table.piles[RESERVES[lane]] + table.piles[lane])) for lane in LANES)
