"""Telling a script's win from a person's. docs/fair-play.md gives the reasons for the threshold."""

from collections.abc import Sequence

from .moves import DEAL, UNDO

FASTEST_CARD_MOVE_MS = 200


def is_inhuman(moves: Sequence[str], time_ms: int) -> bool:
    """Whether a win took less time than anyone needs to move that many cards.

    `deal` and `undo` are not counted: a held key or a search of the stock repeats them at any speed.
    """
    card_moves = sum(move not in (DEAL, UNDO) for move in moves)
    return time_ms < card_moves * FASTEST_CARD_MOVE_MS
