"""A search that needs no knowledge of the game. It is for late positions, and for a game that is new."""

from __future__ import annotations

import heapq
from typing import TYPE_CHECKING

from .moves import parse_move
from .table import PILE_END, Table

if TYPE_CHECKING:
    from .variant import GiveUp, Variant

# This bounds its memory, to about 60 MB.
_MOST_POSITIONS = 100_000


def best_first(variant: Variant, start: Table, give_up: GiveUp) -> list[str] | None:
    """Tries every legal move, always from the position with the most points, and then the fewest moves."""
    first = PILE_END.join(start.piles)
    came_from: dict[bytes, tuple[bytes, str]] = {first: (first, "")}
    waiting = [(-start.points, 0, first)]
    while waiting and len(came_from) < _MOST_POSITIONS and not give_up():
        negative_points, moves, position = heapq.heappop(waiting)
        if -negative_points == variant.goal:
            line = []
            while position != first:
                position, move = came_from[position]
                line.append(move)
            return line[::-1]
        table = Table(start.names, position.split(PILE_END))
        table.points = -negative_points
        for move in variant.legal_moves(table):
            variant.play(table, parse_move(move))
            if (after := PILE_END.join(table.piles)) not in came_from:
                came_from[after] = position, move
                heapq.heappush(waiting, (-table.points, moves + 1, after))
            table.take_back()
    return None
