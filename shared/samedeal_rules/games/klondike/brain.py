"""Plays Klondike: look through the stock, remember it, and take the cheapest way to turn a card."""

from collections import deque
from heapq import heappop, heappush
from random import Random

from ...cards import CODES, RANK_STEP, UNKNOWN
from ...moves import DEAL
from ...one_deck import is_safe
from ...table import Table, View
from .layout import COLUMNS, FOUNDATIONS, PILE_NAMES, WASTE
from .positions import Position, Step, after, is_won, position_of, steps, turns_a_card
from .search import Node

# What a plan costs: for each step, for each deal, and for a card sent home that may yet be needed.
_STEP, _DEAL, _RISKY_HOME = 1.0, 0.01, 1.0
_DEPTH = 0.6
"""What it is worth to turn a card, for each face-down card in that column."""
_WIN = 1000


class KlondikeBrain:
    def __init__(self, draw: int, effort: int, habit: int) -> None:
        """`effort` is how many positions it looks into before it moves."""
        self._draw = draw
        self._effort = effort
        self._chance = Random(habit)
        self._talon: bytearray | None = None
        self._plan: deque[str] = deque()

    def choose(self, view: View) -> str | None:
        position = position_of(Table.from_view(PILE_NAMES, view))
        position = position._replace(talon=self._remember(position, view["waste"]["up"]))
        if not self._plan:
            self._plan.extend(self._think(position))
        return self._plan.popleft() if self._plan else None

    def _remember(self, position: Position, showing: list[str]) -> bytes:
        if self._talon is None:
            self._talon = bytearray(position.talon)
        elif len(position.talon) < len(self._talon):
            del self._talon[position.turned]
        self._talon[position.turned - len(showing) : position.turned] = map(CODES.__getitem__, showing)
        return bytes(self._talon)

    def _think(self, position: Position) -> list[str]:
        """Each plan turns a card, shows more of the stock, or leaves less to do, so play ends."""
        looking = UNKNOWN in position.talon
        turning, other = self._explore(position, looking)
        if turning:
            return min(turning).line()
        if looking:
            return [DEAL]
        useful = [node for node in other if _left(node.position) < _left(position)]
        return (
            min(useful, key=lambda node: (node.position.talon == position.talon, node.cost)).line()
            if useful
            else []
        )

    def _explore(self, start: Position, looking: bool) -> tuple[list[Node], list[Node]]:
        """The plans that end by turning a card or winning, and the other positions met, cheapest first."""
        frontier, seen = [Node(0, 0, start, (0, 0, 0, 0), None)], {start.identity(self._draw)}
        turning, other = [], []
        for _ in range(self._effort):
            if not frontier:
                break
            node = heappop(frontier)
            for step in steps(node.position, self._draw):
                if looking and step[1] == WASTE and (step[0] or self._draw > 1):
                    continue
                child = after(node.position, step, self._draw)
                cost = node.cost + self._cost(node.position, step) + self._chance.random() * _DEAL
                if turns_a_card(node.position, step) or is_won(child):
                    reward = _WIN if is_won(child) else _DEPTH * node.position.columns[step[1]].count(UNKNOWN)
                    turning.append(Node(cost - reward, 0, child, step, node))
                elif (identity := child.identity(self._draw)) not in seen:
                    seen.add(identity)
                    other.append(Node(cost, 0, child, step, node))
                    heappush(frontier, other[-1])
        return turning, other

    def _cost(self, position: Position, step: Step) -> float:
        deals, _, target, _ = step
        if target in COLUMNS:
            return _STEP + _DEAL * deals
        suit = FOUNDATIONS.index(target)
        safe = is_safe(RANK_STEP * position.home[suit] + suit, position.home)
        return _DEAL * deals + (0 if safe else _STEP + _RISKY_HOME)


def _left(position: Position) -> tuple[int, int]:
    return len(position.talon), -sum(position.home)
