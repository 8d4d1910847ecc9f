"""A best-first search of FreeCell. Every card shows, so the solver, the hints and the bot all use it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from ...cards import RANK_STEP
from ...moves import notate
from ...one_deck import PARENTS, is_safe, run_length
from ...table import Table
from .layout import CELLS, COLUMNS, FOUNDATIONS, PILE_NAMES, count_stuck, longest_run

# What a position costs: for each card not home, over a lower rank, on a card that it does not build on, and
# in a cell; and for each column in use.
_AWAY, _STUCK, _BROKEN_LINK, _IN_CELL, _COLUMN = 1.0, 2.0, 1.0, 2.0, 3.0

Piles = tuple[bytes, ...]
"""The columns, then the cells."""
Shift = tuple[int, int, int]
"""A source, a target and a count of cards."""


class Node(NamedTuple):
    priority: float
    price: float
    piles: Piles
    home: bytes
    moves: int
    shift: Shift
    parent: Node | None

    def line(self) -> list[str]:
        if self.parent is None:
            return []
        source, target, count = self.shift
        return [*self.parent.line(), notate(PILE_NAMES[source], PILE_NAMES[target], count)]


def explore(table: Table, move_cost: float) -> Iterator[Node]:
    """The table's position, then all that it leads to, the most promising first. A win has no price.

    The more that a move costs, the shorter are the lines, and the longer it takes to find a win.
    """
    piles = tuple(map(bytes, table.piles[: CELLS.stop]))
    home = bytes(len(table.piles[index]) for index in FOUNDATIONS)
    frontier = [Node(0, _price(piles), piles, home, 0, (0, 0, 0), None)]
    seen = {(frozenset(piles[: COLUMNS.stop]), home)}
    while frontier:
        node = heappop(frontier)
        yield node
        moves = node.moves + 1
        for shift in _shifts(node.piles, node.home):
            piles, home = _after(node.piles, node.home, shift)
            if (key := (frozenset(piles[: COLUMNS.stop]), home)) not in seen:
                seen.add(key)
                price = _price(piles)
                heappush(frontier, Node(price + move_cost * moves, price, piles, home, moves, shift, node))


def _shifts(piles: Piles, home: bytes) -> Iterator[Shift]:
    """Of the empty cells, and of the empty columns, only the first is tried. No other move is left out."""
    tops = {piles[index][-1]: index for index in COLUMNS if piles[index]}
    gaps = [index for index in COLUMNS if not piles[index]]
    cells = [index for index in CELLS if not piles[index]]
    most = longest_run(len(cells), len(gaps))
    for source, pile in enumerate(piles):
        if not pile:
            continue
        if home[pile[-1] % RANK_STEP] == pile[-1] // RANK_STEP:
            yield source, FOUNDATIONS[pile[-1] % RANK_STEP], 1
        run = _run_length(pile)
        for count in range(1, min(run, most) + 1):
            for parent in PARENTS[pile[-count]]:
                if parent in tops:
                    yield source, tops[parent], count
        for count in range(min(run, most // 2), 0, -1) if gaps else ():
            if count < len(pile) or source in CELLS:
                yield source, gaps[0], count
        if cells and source in COLUMNS:
            yield source, cells[0], 1


def _after(before: Piles, home: bytes, shift: Shift) -> tuple[Piles, bytes]:
    source, target, count = shift
    piles, heights = list(before), bytearray(home)
    piles[source] = before[source][:-count]
    if target in FOUNDATIONS:
        heights[target - FOUNDATIONS.start] += 1
    else:
        piles[target] += before[source][-count:]
    settled = False
    while not settled:
        settled = True
        for index, pile in enumerate(piles):
            # The first test is part of `is_safe`, and is repeated here because a call would be slower.
            if pile and heights[pile[-1] % RANK_STEP] == pile[-1] // RANK_STEP and is_safe(pile[-1], heights):
                heights[pile[-1] % RANK_STEP] += 1
                piles[index], settled = pile[:-1], False
    return tuple(piles), bytes(heights)


def _price(piles: Piles) -> float:
    in_cells = len(CELLS) - piles[CELLS.start :].count(b"")
    return sum(map(_column_price, piles[: COLUMNS.stop])) + (_AWAY + _IN_CELL) * in_cells


_run_length = lru_cache(maxsize=1 << 14)(run_length)


@lru_cache(maxsize=1 << 14)
def _column_price(column: bytes) -> float:
    broken = sum(under not in PARENTS[card] for under, card in pairwise(column))
    return _AWAY * len(column) + _STUCK * count_stuck(column) + _BROKEN_LINK * broken + _COLUMN * bool(column)
