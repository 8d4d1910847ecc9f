"""The rules of FreeCell. A card is stuck while it is in a cell, or over a lower rank in its column."""

from collections.abc import Iterator

from ...brain import Brain, Skill
from ...cards import RANK_STEP
from ...exhaustive import GiveUp
from ...lookahead import Hint
from ...one_deck import (
    DECK,
    PARENTS,
    REASONS,
    UNSTUCK_POINTS,
    is_safe,
    refuse_alternating,
    refuse_home,
    refuse_lifting,
    run_length,
)
from ...table import Table
from ...variant import Variant
from .layout import CELLS, COLUMNS, FOUNDATIONS, PILE_NAMES, count_stuck, longest_run
from .numbered_deals import numbered_deal, plain_number
from .planner import FreeCellBrain, hints, is_stuck, solve

_REASONS = REASONS | {
    "cell_full": "A cell holds only one card.",
    "run_too_long": "There are too few empty cells and columns to move so many cards.",
    "no_stock": "This game has no stock to deal from.",
}
_IN_PLAY = range(CELLS.stop)


class FreeCell(Variant):
    title = "FreeCell"
    pile_names = PILE_NAMES
    start_score = 500
    goal = DECK
    order = 4
    reasons = _REASONS
    alike = (slice(COLUMNS.stop), slice(CELLS.start, CELLS.stop))
    bot_slowness = 1.6
    hint_effort = 20_000

    def read_seed(self, seed: str) -> str:
        return plain_number(seed)

    def shuffled(self, seed: str) -> list[int]:
        return numbered_deal(seed) or super().shuffled(seed)

    def lay_out(self, cards: list[int]) -> list[list[int]]:
        return [*(cards[index :: len(COLUMNS)] for index in COLUMNS), *([] for _ in (*CELLS, *FOUNDATIONS))]

    def new_table(self, seed: str) -> Table:
        table = super().new_table(seed)
        table.goal += UNSTUCK_POINTS * sum(_stuck(table, index) for index in COLUMNS)
        return table

    def refuse_deal(self, table: Table) -> str | None:
        return "no_stock"

    def deal(self, table: Table) -> None:
        raise AssertionError("FreeCell has no stock.")

    def refuse_transfer(self, table: Table, source: int, target: int, count: int) -> str | None:
        if source in FOUNDATIONS:
            return "from_foundation"
        pile, onto = table.piles[source], table.piles[target]
        if reason := refuse_lifting(pile, count, between_columns=source in COLUMNS and target in COLUMNS):
            return reason
        if target in FOUNDATIONS:
            return refuse_home(pile[-1], FOUNDATIONS.index(target), onto)
        if target in CELLS:
            return "cell_full" if onto else None
        if reason := refuse_alternating(pile[-count], onto):
            return reason
        return "run_too_long" if count > 1 and count > _longest_run(table, target) else None

    def transfer(self, table: Table, source: int, target: int, count: int) -> None:
        _shift(table, source, target, count)
        piles = table.piles
        home = [len(piles[index]) for index in FOUNDATIONS]
        while safe := [index for index in _IN_PLAY if piles[index] and is_safe(piles[index][-1], home)]:
            for index in safe:
                suit = piles[index][-1] % RANK_STEP
                _shift(table, index, FOUNDATIONS[suit], 1)
                home[suit] += 1

    def candidates(self, table: Table) -> Iterator[tuple[int, int, int]]:
        piles = table.piles
        tops = {piles[index][-1]: index for index in COLUMNS if piles[index]}
        empty = [index for index in _IN_PLAY if not piles[index]]
        for source in _IN_PLAY:
            if pile := piles[source]:
                yield source, FOUNDATIONS[pile[-1] % RANK_STEP], 1
            for count in range(1, run_length(pile) + 1):
                yield from ((source, tops[card], count) for card in PARENTS[pile[-count]] if card in tops)
                yield from ((source, target, count) for target in empty)

    def hints(self, known: Table) -> Iterator[Hint]:
        yield from hints(known)
        yield from super().hints(known)

    def is_stuck(self, known: Table) -> bool:
        return is_stuck(known)

    def search(self, table: Table, give_up: GiveUp) -> list[str] | None:
        return solve(table, give_up)

    def brain(self, skill: Skill, habit: int) -> Brain:
        return FreeCellBrain(skill, habit)


def _longest_run(table: Table, target: int) -> int:
    empty_cells = sum(not table.piles[index] for index in CELLS)
    return longest_run(empty_cells, sum(not table.piles[index] for index in COLUMNS if index != target))


def _stuck(table: Table, index: int) -> int:
    return count_stuck(table.piles[index]) if index in COLUMNS else len(table.piles[index]) * (index in CELLS)


def _shift(table: Table, source: int, target: int, count: int) -> None:
    before = _stuck(table, source) + _stuck(table, target)
    table.shift(source, target, count)
    freed = before - _stuck(table, source) - _stuck(table, target)
    table.points += UNSTUCK_POINTS * freed + (target in FOUNDATIONS)
