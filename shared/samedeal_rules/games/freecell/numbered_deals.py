"""The classic deals, which players know by number."""

import re

from ...cards import CODES, RANKS

_NUMBER = re.compile("[1-9][0-9]{0,5}|1000000")


def numbered_deal(seed: str) -> list[int] | None:
    """The cards in dealing order, or None if the seed is not a number from 1 to 1,000,000."""
    if not _NUMBER.fullmatch(seed):
        return None
    deck = [CODES[rank + suit] for rank in RANKS for suit in "CDHS"]
    state, dealt = int(seed), []
    while deck:
        state = (state * 214013 + 2531011) % 2**31
        index = (state >> 16) % len(deck)
        dealt.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return dealt
