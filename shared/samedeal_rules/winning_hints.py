"""Hints for a position in which the player has seen every card. The solver may then be asked."""

from collections.abc import Sequence
from itertools import count

from .cards import NAMES
from .exhaustive import GiveUp
from .lookahead import Hint, LookFor
from .moves import DEAL, parse_move
from .table import Table
from .variant import Variant


def find_win(variant: Variant, table: Table, openings: Sequence[Sequence[str]]) -> list[str] | None:
    """A win that begins with the first of the openings that leads to one. It leaves `table` as it was."""
    for opening in openings:
        _play(variant, table, opening)
        rest = [] if table.points == table.goal else variant.search(table, _after(variant.hint_effort))
        _take_back(table, opening)
        if rest is not None:
            return [*opening, *rest]
    return None


def hints_along(variant: Variant, table: Table, line: Sequence[str]) -> dict[int, Hint]:
    """The hint at each position of a line, by its fingerprint. It leaves `table` as it was."""
    hints: dict[int, Hint] = {}
    dealing: list[int] = []
    for text in line:
        move, position = parse_move(text), table.fingerprint()
        hints[position] = Hint(text)
        if move.source == "waste":
            look_for = LookFor(NAMES[table.piles[variant.index["waste"]][-1]], move.target)
            hints |= dict.fromkeys(dealing, Hint(DEAL, look_for))
        dealing = [*dealing, position] if text == DEAL else []
        variant.play(table, move)
    _take_back(table, line)
    return hints


def _after(times: int) -> GiveUp:
    asked = count()
    return lambda: next(asked) > times


def _play(variant: Variant, table: Table, moves: Sequence[str]) -> None:
    for move in moves:
        variant.play(table, parse_move(move))


def _take_back(table: Table, moves: Sequence[str]) -> None:
    for _ in moves:
        table.take_back()
