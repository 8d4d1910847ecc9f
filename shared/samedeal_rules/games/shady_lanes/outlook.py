"""How promising a Shady Lanes position is, in deals that it is likely to cost."""

from .layout import KINDS, SEQUENCES

Heights = tuple[int, ...]

# The price of each card that the foundations must take before a stack's upper cards can leave.
_WAITING = 0.7
# The price of a card that is wanted sooner than the one on top of it, and of each card by which it is.
_BLOCKED, _BLOCKED_BY_EACH = 10.0, 1.0
# Level foundations keep four kinds wanted to the end.
_UNEVEN = 0.05

_PLACES = [[sequence.index(kind) for sequence in SEQUENCES] for kind in range(KINDS)]


class Outlook(dict[bytes, float]):
    """The price of each stack, for foundations of these heights. Worked out when first asked for."""

    def __init__(self, heights: Heights) -> None:
        self._heights = heights
        mean = sum(heights) / len(heights)
        self.price = _UNEVEN * sum([(height - mean) ** 2 for height in heights])
        # The kinds that can be played now, each with the lowest foundation that takes it.
        self.wanted: dict[int, int] = {}
        for foundation in sorted(range(len(heights)), key=heights.__getitem__):
            if heights[foundation] < KINDS:
                self.wanted.setdefault(SEQUENCES[foundation][heights[foundation]], foundation)

    def __missing__(self, stack: bytes) -> float:
        """Supposes that the foundations grow at one pace, and that each card leaves as soon as it can."""
        price, uncovered, gone = 0.0, 0, 0
        for kind in reversed(stack):
            uncovered = gone
            waits = [place - height for place, height in zip(_PLACES[kind], self._heights, strict=True)]
            if in_time := [wait for wait in waits if wait >= uncovered]:
                gone = min(in_time)
            else:
                price += _BLOCKED + _BLOCKED_BY_EACH * (uncovered - max(waits))
        self[stack] = price = price + _WAITING * uncovered
        return price


class Outlooks(dict[Heights, Outlook]):
    def __missing__(self, heights: Heights) -> Outlook:
        self[heights] = outlook = Outlook(heights)
        return outlook
