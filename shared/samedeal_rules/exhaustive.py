"""A search that needs no knowledge of the game. It is for late positions, and for a game that is new."""

import heapq
from collections.abc import Callable

from .moves import parse_move
from .rules import Rules
from .table import PILE_END, Table

GiveUp = Callable[[], bool]

# This bounds its memory, to about 60 MB.
_MOST_POSITIONS = 100_000


def best_first(rules: Rules, start: Table, give_up: GiveUp) -> list[str] | None:
    """Tries every legal move, always from the position with the most points, and then the fewest moves."""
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
