"""The classic deals, which players know by number."""

import re
import unicodedata

from ...cards import CODES, RANKS

_NUMBER = re.compile("[1-9][0-9]{0,5}|1000000")
_WORDS = (
    "free ?cell|game|deal|hand|board|layout|seed|number|num|nr|no|spiel|partie|partida|juego|jeu"
    "|игра|партия|расклад|раздача|сдача|номер|гра|партія|розклад|роздача"
)
_GAP = "[ ,._'’ʼ٬]"
_AS_WRITTEN = re.compile(
    rf"(?:(?:{_WORDS})[.:_-]? *|n?[#°] *)*"
    rf"(?P<minus>[-−]?)(?P<digits>[0-9]+|[0-9]{{1,3}}(?:{_GAP}[0-9]{{2,3}})*{_GAP}[0-9]{{3}})"
)


def plain_number(seed: str) -> str:
    """A deal's number as people write it, such as `game #11,982`, in plain digits. Other seeds stay."""
    written = _AS_WRITTEN.fullmatch(unicodedata.normalize("NFKC", seed).lower())
    if not written:
        return seed
    number = re.sub(_GAP, "", written["digits"]).lstrip("0")
    if written["minus"] or not _NUMBER.fullmatch(number):
        raise ValueError("FreeCell's deals are numbered from 1 to 1,000,000.")
    return number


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
