"""From a seed to a deal, and the commitment that pins the seed before play."""

import unicodedata
from hashlib import sha256

from .cards import CODES, RANKS

LONGEST_SEED = 64
"""In characters, once normalized."""


def normalize_seed(text: str) -> str:
    """A typed seed as it is hashed, so that case, padding and keyboard make no difference."""
    return unicodedata.normalize("NFC", text.strip().lower())


def commitment(game: str, seed: str) -> str:
    """The hash that is published before play, and that the revealed seed must match."""
    return sha256(f"samedeal-v1-commit:{game}:{seed}".encode()).hexdigest()


def deck_of(suits: str) -> list[int]:
    """Ace to king of each suit letter."""
    return [CODES[rank + suit] for suit in suits for rank in RANKS]


def shuffle(game: str, seed: str, suits: str) -> list[int]:
    """The deck, sorted by a hash, which any language can repeat."""
    deck = deck_of(suits)
    prefix = f"samedeal-v1:{game}:{seed}:".encode()
    keys = [sha256(b"%b%d" % (prefix, place)).digest() for place in range(len(deck))]
    return [card for _, card in sorted(zip(keys, deck, strict=True))]
