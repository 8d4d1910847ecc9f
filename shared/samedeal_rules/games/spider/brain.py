"""Plays Spider: tidy up, turn what cards can be turned, and only then deal."""

from collections import deque

from ...brain import Skill
from ...cards import CODES, UNKNOWN
from ...moves import DEAL, notate
from ...table import View
from .layout import COLUMNS
from .tidying import Columns, Position, explore, shape, shifted, start

EFFORTS = (2, 12, 150)
"""By skill, how many positions it looks into before it moves."""
BEFORE_RESIGNING = 5
"""With the stock gone, think this many times harder before giving up."""


class SpiderBrain:
    def __init__(self, skill: Skill, order: list[int]) -> None:
        self._effort = EFFORTS[skill]
        self._names = [f"t{column + 1}" for column in order]
        self._plan: deque[str] = deque()

    def choose(self, view: View) -> str | None:
        if not self._plan:
            self._plan.extend(self._think(_columns(view, self._names), can_deal=view["stock"]["down"] > 0))
        return self._plan.popleft() if self._plan else None

    def _think(self, columns: Columns, *, can_deal: bool) -> list[str]:
        """Moves up to the next new card. Each plan shows a card or lowers the cost, so play ends."""
        here = start(columns)
        reached = explore(here, self._effort, len(COLUMNS) if can_deal else 0)
        if reached[0] is here and not can_deal:
            reached = explore(here, BEFORE_RESIGNING * self._effort, 0)
        if reached[0] is not here:
            return _moves(reached[0], self._names)

        options = [position for position in reached if position.turns_after]
        if can_deal:
            options += [position for position in reached if all(position.columns)]
            options += _gaps_filled(here)
        if not options:
            return []
        best = min(options)
        return _moves(best, self._names) + ([] if best.turns_after else [DEAL])


def _gaps_filled(position: Position) -> list[Position]:
    """The position with each gap filled in the cheapest way, if there are cards enough."""
    while b"" in position.columns:
        gap = position.columns.index(b"")
        fills = [
            shifted(position, (source, gap, count))
            for source, column in enumerate(position.columns)
            for count in range(1, min(shape(column).run, len(column) - 1) + 1)
        ]
        if not fills:
            return []
        position = min(fills)
    return [position]


def _columns(view: View, names: list[str]) -> Columns:
    piles = (view[name] for name in names)
    return tuple(bytes([UNKNOWN] * pile["down"] + [CODES[card] for card in pile["up"]]) for pile in piles)


def _moves(position: Position, names: list[str]) -> list[str]:
    return [
        notate(names[source], names[target], count)
        for source, target, count in position.shifts[: position.turns_after or None]
    ]
