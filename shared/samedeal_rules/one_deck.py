"""What Klondike and FreeCell share: one deck, a foundation for each suit, and columns in alternating colours.

In both, a card that goes home gains a point, and a card that stops being stuck gains two.
"""

from collections.abc import Sequence

from .cards import FACE_DOWN, NAMES, RANK_STEP, UNKNOWN, is_red, rank_of
from .rules import refuse_building_down

DECK = len(NAMES)
UNSTUCK_POINTS = 2

REASONS = {
    "single_card": "Several cards move together only from column to column.",
    "not_alternating": "Cards move together only if they go down by one in alternating colours.",
    "foundation_suit": "That foundation takes another suit.",
    "foundation_order": "A foundation starts with the ace and goes up by one.",
    "wrong_colour": "A card can only go on a card of the other colour.",
}

PARENTS = tuple(
    bytes(
        parent
        for parent in range(DECK)
        if rank_of(parent) == rank_of(card) + 1 and is_red(parent) != is_red(card)
    )
    for card in range(UNKNOWN + 1)
)
"""For each card, the two that it may lie on. A king, and a card that is face down or unknown, has none."""

_OTHER_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))


def run_length(column: Sequence[int]) -> int:
    """How many cards at the top go down by one in alternating colours, and so can move together."""
    length = min(len(column), 1)
    while length < len(column) and column[-length - 1] in PARENTS[column[-length]]:
        length += 1
    return length


def is_safe(card: int, home: Sequence[int]) -> bool:
    """Whether it fits its foundation, and no card could still need to lie on it.

    `home` is the number of cards on each foundation.
    """
    rank, suit = divmod(card, RANK_STEP)
    one, other = _OTHER_COLOUR[suit]
    return home[suit] == rank and (rank < 2 or (home[one] >= rank and home[other] >= rank))


def refuse_lifting(pile: bytearray, count: int, *, between_columns: bool) -> str | None:
    if not pile:
        return "empty_pile"
    if count == 1:
        return None
    if not between_columns:
        return "single_card"
    if count > len(pile) or pile[-count] >= FACE_DOWN:
        return "not_enough_cards"
    return "not_alternating" if count > run_length(pile) else None


def refuse_alternating(card: int, column: bytearray) -> str | None:
    if not column or column[-1] in PARENTS[card]:
        return None
    return refuse_building_down(card, column) or "wrong_colour"


def refuse_home(card: int, suit: int, foundation: bytearray) -> str | None:
    if card % RANK_STEP != suit:
        return "foundation_suit"
    return None if rank_of(card) == len(foundation) else "foundation_order"
