"""The short look ahead behind hints."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Position = TypeVar("Position", bound=Hashable)

# A hint is worked out on the server's event loop, so it looks beyond this many positions only one move deep.
_MOST_POSITIONS = 60


def first_moves(
    start: Position, steps: Callable[[Position], Iterable[tuple[str, Position, int]]]
) -> Iterator[str]:
    """The first move of each short plan that ends in a gain: shortest plan first, then greatest gain.

    `steps` gives the moves that lose nothing, each with the position it leads to and its gain, or 0.
    Only whole levels are searched. So the next hint finds the rest of the plan, and cannot dither.
    """
    reached = {start}
    level = [("", start)]
    while level and len(reached) <= _MOST_POSITIONS:
        gains: dict[str, int] = {}
        deeper = []
        for first, position in level:
            for move, after, gain in steps(position):
                opening = first or move
                if gain:
                    gains[opening] = max(gain, gains.get(opening, 0))
                elif after not in reached:
                    reached.add(after)
                    deeper.append((opening, after))
        yield from sorted(gains, key=gains.__getitem__, reverse=True)
        level = deeper
