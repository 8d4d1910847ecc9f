"""The notation of moves. Whether a move is legal is each game's business."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

DEAL = "deal"
UNDO = "undo"

_PILE = "stock|waste|[tfr][1-9][0-9]?"
_TRANSFER = re.compile(f"({_PILE})-({_PILE})(?:x([2-9]|1[0-3]))?")
_LONGEST_QUOTE = 24


class MalformedMove(ValueError):
    """The text is not a move in any game."""


@dataclass(frozen=True, slots=True)
class Move:
    """`count` cards from one pile to another. For `deal` and `undo` the piles are "" and the count 0."""

    text: str
    source: str = ""
    target: str = ""
    count: int = 0


# The games have under 2,000 moves between them. Sharing them also shares the texts in every history.
@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """Reads `t1-t6`, `t1-t6x3`, `waste-f2`, `deal` or `undo`. Raises MalformedMove."""
    if text in (DEAL, UNDO):
        return Move(text)
    if found := _TRANSFER.fullmatch(text):
        return Move(text, found[1], found[2], int(found[3] or 1))
    quote = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    raise MalformedMove(f"{quote!r} is not a move. Moves look like t1-t6, t1-t6x3, waste-f2, deal or undo.")


def notate(source: str, target: str, count: int = 1) -> str:
    return f"{source}-{target}x{count}" if count > 1 else f"{source}-{target}"


def standing_indexes(moves: Iterable[str]) -> list[int]:
    """Where in a game the moves are that were not undone."""
    indexes: list[int] = []
    for index, move in enumerate(moves):
        if move == UNDO:
            indexes.pop()
        else:
            indexes.append(index)
    return indexes


def without_undone(moves: Sequence[str]) -> list[str]:
    """The moves of a game that still stand. They lead to the same position."""
    return [moves[index] for index in standing_indexes(moves)]
