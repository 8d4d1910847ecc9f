"""FreeCell's solver, hints and bot: one search, with more or less patience."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from ...brain import Skill
from ...exhaustive import GiveUp, in_turns
from ...lookahead import Hint
from ...table import Table, View
from .layout import PILE_NAMES
from .search import Node, explore

_MOVE_COSTS = (1.0, 0.5, 1.5)
"""The solver runs a search for each."""
_TURNS = (500, 2_000, 20_000)
"""How many positions each expands in each of its turns."""

_HINT_EFFORT = 80
_DEAD_END_EFFORT = 600
_BOT_EFFORTS = (12, 80, 8_000)
"""By skill, how many positions it looks into before it moves."""


def solve(table: Table, give_up: GiveUp) -> list[str] | None:
    searches = [explore(table, move_cost) for move_cost in _MOVE_COSTS]
    return next((node.line() for node in in_turns(searches, _TURNS, give_up) if not node.price), None)


def _improvements(table: Table, effort: int, move_cost: float) -> list[Node]:
    """The positions within reach that are better than this one, best first."""
    search = explore(table, move_cost)
    start = next(search)
    better: list[Node] = []
    for node in islice(search, effort):
        if not node.price:
            return [node, *better]
        if node.price < start.price:
            better.append(node)
    return sorted(better, key=lambda node: node.price)


def is_stuck(table: Table) -> bool:
    search = explore(table, _MOVE_COSTS[0])
    start = next(search)
    for count, node in enumerate(chain([start], search)):
        if node.home != start.home or count == _DEAD_END_EFFORT:
            return False
    return True


def hints(known: Table) -> Iterator[Hint]:
    return (Hint(node.line()[0]) for node in _improvements(known, _HINT_EFFORT, _MOVE_COSTS[0]))


class FreeCellBrain:
    """Plays to the best position that it sees, and thinks again. Each plan lowers the price, so play ends."""

    def __init__(self, skill: Skill, habit: int) -> None:
        self._effort = _BOT_EFFORTS[skill]
        self._move_cost = Random(habit).uniform(0.7, 1.3)
        self._plan: deque[str] = deque()

    def choose(self, view: View) -> str | None:
        if not self._plan:
            table = Table.from_view(PILE_NAMES, view)
            better = _improvements(table, self._effort, self._move_cost)
            better = better or _improvements(table, 5 * self._effort, self._move_cost)
            self._plan.extend(better[0].line() if better else [])
        return self._plan.popleft() if self._plan else None
