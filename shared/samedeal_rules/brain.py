"""What a bot thinks with. A brain is shown views, and so cannot use a card that a player has not seen."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from random import Random
from typing import Protocol

from .lookahead import Hint
from .rules import Rules
from .table import Table, View


class Skill(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2


class Brain(Protocol):
    def choose(self, view: View) -> str | None:
        """The next move, or None to resign. The next view must be the table after that move."""


def reading_order(habit: int, count: int) -> list[int]:
    """The order in which a bot reads the columns, habit 0 being left to right.

    That settles its ties, so that two bots of one level on one deal soon play different games.
    """
    return Random(habit).sample(range(count), count) if habit else list(range(count))


class HintFollower:
    """The brain of a game that brings none. It never makes one move twice on one table, so its game ends."""

    _SECOND_BEST = (0.3, 0.1, 0.0)
    """By skill, how often it overlooks the best hint."""

    def __init__(
        self, rules: Rules, hints: Callable[[Table], Iterator[Hint]], skill: Skill, habit: int
    ) -> None:
        self._rules = rules
        self._hints = hints
        self._second_best = self._SECOND_BEST[skill]
        self._chance = Random(habit)
        self._tried: set[tuple[int, str]] = set()

    def choose(self, view: View) -> str | None:
        table = Table.from_view(self._rules.pile_names, view)
        position = table.fingerprint()
        moves = [hint.move for hint in self._hints(table) if (position, hint.move) not in self._tried]
        if not moves:
            return None
        move = moves[len(moves) > 1 and self._chance.random() < self._second_best]
        self._tried.add((position, move))
        return move
