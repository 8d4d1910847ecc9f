"""Searches that need no knowledge of the game."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from .moves import parse_move
from .rules import Rules
from .table import PILE_END, Table

GiveUp = Callable[[], bool]
Node = TypeVar("Node")

# This bounds its memory, to about 60 MB.
_MOST_POSITIONS = 100_000


def best_first(rules: Rules, start: Table, give_up: GiveUp) -> list[str] | None:
    """Tries every legal move, always from the position with the most points, and then the fewest moves.

    It is for late positions, and for a game that is new.
    """
    first = PILE_END.join(start.piles)
    came_from: dict[bytes, tuple[bytes, str]] = {first: (first, "")}
    waiting = [(-start.points, 0, first)]
    while waiting and len(came_from) < _MOST_POSITIONS and not give_up():
        negative_points, moves, position = heapq.heappop(waiting)
        if -negative_points == start.goal:
            line = []
            while position != first:
                position, move = came_from[position]
                line.append(move)
            return line[::-1]
        table = Table(start.names, position.split(PILE_END))
        table.points = -negative_points
        for move in rules.legal_moves(table):
            rules.play(table, parse_move(move))
            if (after := PILE_END.join(table.piles)) not in came_from:
                came_from[after] = position, move
                heapq.heappush(waiting, (-table.points, moves + 1, after))
            table.take_back()
    return None


def in_turns(searches: Sequence[Iterator[Node]], turns: Sequence[int], give_up: GiveUp) -> Iterator[Node]:
    """Runs searches of the same positions by turns, of these lengths, until one of them has seen them all.

    A best-first search that goes wrong early seldom recovers, so several short ones solve more deals than
    one long one.
    """
    for turn in turns:
        for search in searches:
            for _ in range(turn):
                if give_up() or (node := next(search, None)) is None:
                    return
                yield node
