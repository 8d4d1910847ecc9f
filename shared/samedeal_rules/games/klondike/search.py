"""Finds a Klondike win, knowing every card: best-first searches that each weigh positions differently."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from heapq import heappop, heappush
from typing import NamedTuple

from ...cards import FACE_DOWN, RANK_STEP
from ...exhaustive import GiveUp, in_turns
from ...one_deck import PARENTS
from ...table import Table
from .positions import Position, Step, after, is_won, moves_of, position_of, steps


class Weights(NamedTuple):
    """What each of these adds to the cost of a position."""

    move: float
    in_talon: float
    face_down: float
    over_lower: float
    """A card over a face-down lower one of its suit."""
    over_parent: float
    """A card over a face-down one that it could otherwise move onto."""
    home: float
    by_talon: bool = False
    """A position competes only with those whose talon is as long, so that early choices are tried again."""


# Chosen by trial to fail on different deals. Those that mind the count of moves most come first.
_ATTEMPTS = (
    Weights(0.5, 3, 6, 4, 2, -0.5),
    Weights(0.5, 1, 4, 8, 8, -1, by_talon=True),
    Weights(0.2, 3, 4, 4, 4, -2, by_talon=True),
    Weights(0.2, 6, 6, 0, 0, 0),
    Weights(0.1, 1, 2, 6, 4, -1, by_talon=True),
)
_TURNS = (400, 1_000, 2_500, 10_000)
"""How many positions an attempt expands in each of its turns."""


class Node(NamedTuple):
    cost: float
    moves: int
    position: Position
    step: Step
    parent: Node | None

    def line(self) -> list[str]:
        line: list[str] = []
        node = self
        while node.parent:
            line[:0] = moves_of(node.step)
            node = node.parent
        return line


def search(table: Table, draw: int, give_up: GiveUp) -> list[str] | None:
    attempts = [_explore(position_of(table), draw, weights) for weights in _ATTEMPTS]
    return next((node.line() for node in in_turns(attempts, _TURNS, give_up) if is_won(node.position)), None)


def _explore(start: Position, draw: int, weights: Weights) -> Iterator[Node]:
    price_of = cache(partial(_column_price, weights))
    frontiers: list[list[Node]] = [[] for _ in range(len(start.talon) + 1 if weights.by_talon else 1)]
    frontiers[-1].append(Node(0, 0, start, (0, 0, 0, 0), None))
    seen = {start.identity(draw)}
    for frontier in _in_rounds(frontiers):
        node = heappop(frontier)
        yield node
        for step in steps(node.position, draw):
            child = after(node.position, step, draw)
            if (identity := child.identity(draw)) not in seen:
                seen.add(identity)
                moves = node.moves + step[0] + 1
                cost = weights.move * moves + weights.in_talon * len(child.talon)
                cost += sum(map(price_of, child.columns)) + weights.home * sum(child.home)
                place = len(child.talon) if weights.by_talon else 0
                heappush(frontiers[place], Node(cost, moves, child, step, node))


def _in_rounds(frontiers: list[list[Node]]) -> Iterator[list[Node]]:
    """Each that is not empty, from the last to the first, again and again."""
    while any(frontiers):
        yield from filter(None, reversed(frontiers))


def _column_price(weights: Weights, column: bytes) -> float:
    hidden = [card - FACE_DOWN for card in column if card >= FACE_DOWN]
    price = weights.face_down * len(hidden)
    for at, card in enumerate(column if hidden else ()):
        card %= FACE_DOWN
        beneath = hidden[:at]
        price += weights.over_lower * any(
            lower in beneath for lower in range(card % RANK_STEP, card, RANK_STEP)
        )
        price += weights.over_parent * sum(parent in beneath for parent in PARENTS[card])
    return price
