"""The rules of Spider. A point is a card turned up, or a card on the next higher one of its suit."""

from collections.abc import Iterator

from ...brain import Brain, Skill, reading_order
from ...cards import FACE_DOWN, RANK_STEP, UNKNOWN, rank_of
from ...exhaustive import GiveUp
from ...lookahead import Hint
from ...rules import refuse_building_down
from ...table import Table
from ...variant import Variant
from .brain import SpiderBrain
from .dead_ends import is_surely_dead
from .hints import hints
from .layout import COLUMNS, FOUNDATIONS, FULL_RUN, PILE_NAMES, STOCK, run_length
from .search import Attempt, search

_FACE_DOWN_CARDS = 44
_TABLEAU_CARDS = 54
_REASONS = {
    "columns_only": "Cards only move between columns. A finished run leaves by itself.",
    "not_a_run": "Cards move together only if they are of one suit and go down by one.",
    "empty_column": "Put a card in every empty column before you deal.",
    "too_few_cards": "Too few cards are left to fill every column, so you cannot deal. Only undo helps.",
    "stock_empty": "The stock has no cards left to deal.",
}


class Spider(Variant):
    pile_names = PILE_NAMES
    start_score = 500
    goal = _FACE_DOWN_CARDS + len(FOUNDATIONS) * (FULL_RUN - 1)
    order = 1
    reasons = _REASONS
    alike = (slice(len(COLUMNS)),)

    def __init__(self, name: str, title: str, suits: str, first_try: Attempt) -> None:
        super().__init__(name, suits)
        self.title = title
        self._first_try = first_try

    def lay_out(self, cards: list[int]) -> list[list[int]]:
        tableau = [card + FACE_DOWN for card in cards[:_FACE_DOWN_CARDS]]
        tableau += cards[_FACE_DOWN_CARDS:_TABLEAU_CARDS]
        columns = [tableau[column :: len(COLUMNS)] for column in COLUMNS]
        return [*columns, *([] for _ in FOUNDATIONS), cards[_TABLEAU_CARDS:][::-1]]

    def refuse_deal(self, table: Table) -> str | None:
        if not table.piles[STOCK]:
            return "stock_empty"
        columns = table.piles[: len(COLUMNS)]
        if all(columns):
            return None
        return "empty_column" if sum(map(len, columns)) >= len(COLUMNS) else "too_few_cards"

    def deal(self, table: Table) -> None:
        for index in COLUMNS:
            table.shift(STOCK, index)
            column = table.piles[index]
            table.points += column[-2] == column[-1] + RANK_STEP
            _settle(table, index)

    def refuse_transfer(self, table: Table, source: int, target: int, count: int) -> str | None:
        if source not in COLUMNS or target not in COLUMNS:
            return "columns_only"
        column = table.piles[source]
        if not column:
            return "empty_pile"
        if count > len(column) or column[-count] >= FACE_DOWN:
            return "not_enough_cards"
        if count > 1 and count > run_length(column):
            return "not_a_run"
        return refuse_building_down(column[-count], table.piles[target])

    def transfer(self, table: Table, source: int, target: int, count: int) -> None:
        old, new = table.piles[source], table.piles[target]
        parent = old[-count] + RANK_STEP
        if new and new[-1] == parent:
            table.points += 1
        table.shift(source, target, count)
        if old and old[-1] == parent:
            table.points -= 1
        _settle(table, source)
        _settle(table, target)

    def candidates(self, table: Table) -> Iterator[tuple[int, int, int]]:
        for source in COLUMNS:
            column = table.piles[source]
            counts = range(1, run_length(column) + 1)
            for target in COLUMNS if column else ():
                if not (onto := table.piles[target]):
                    yield from ((source, target, count) for count in counts)
                elif (count := rank_of(onto[-1]) - rank_of(column[-1])) in counts:
                    yield source, target, count

    def hints(self, known: Table) -> Iterator[Hint]:
        return map(Hint, hints(known))

    def is_stuck(self, known: Table) -> bool:
        columns = tuple(bytes(known.piles[index]) for index in COLUMNS)
        if known.piles[STOCK]:
            # With cards enough, the gaps can be filled for a deal. With too few, only a card can be turned.
            return sum(map(len, columns)) < len(COLUMNS) and UNKNOWN not in b"".join(columns)
        return is_surely_dead(columns) or super().is_stuck(known)

    def brain(self, skill: Skill, habit: int) -> Brain:
        return SpiderBrain(skill, reading_order(habit, len(COLUMNS)))

    def search(self, table: Table, give_up: GiveUp) -> list[str] | None:
        return search(table, self._first_try, give_up) or super().search(table, give_up)


def _settle(table: Table, index: int) -> None:
    """What is free after a move: a finished run leaves, and then a face-down top card turns up."""
    column = table.piles[index]
    if len(column) >= FULL_RUN and run_length(column) == FULL_RUN:
        table.shift(index, next(place for place in FOUNDATIONS if not table.piles[place]), FULL_RUN)
    if column and column[-1] >= FACE_DOWN:
        table.turn_up(index)
        table.points += 1
