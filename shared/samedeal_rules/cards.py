"""Cards as small integers: `4 * rank + suit`, from 0 (ace of spades) to 51 (king of clubs)."""

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE, KING = 0, 12

NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
CODES = {name: card for card, name in enumerate(NAMES)}

# Adding this gives the next higher card of the same suit.
RANK_STEP = 4

# Added to a card that lies face down in a tableau pile. No face-up card then builds on it or joins it.
FACE_DOWN = 64
# Stands for any card that a view does not show.
UNKNOWN = 127


def rank_of(card: int) -> int:
    return card // RANK_STEP


def is_red(card: int) -> bool:
    return SUITS[card % RANK_STEP] in "HD"
