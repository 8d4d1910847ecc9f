"""The rules of Klondike. A card is stuck while it is face down in a column, or in the stock or the waste."""

from collections.abc import Iterator

from ...brain import Brain, Skill
from ...cards import FACE_DOWN, KING, RANK_STEP, rank_of
from ...exhaustive import GiveUp
from ...lookahead import Hint, general_hints
from ...moves import DEAL
from ...one_deck import (
    DECK,
    PARENTS,
    REASONS,
    UNSTUCK_POINTS,
    refuse_alternating,
    refuse_home,
    refuse_lifting,
    run_length,
)
from ...table import Table
from ...variant import Variant
from .brain import KlondikeBrain
from .hints import hints
from .layout import COLUMNS, FOUNDATIONS, PILE_NAMES, STOCK, WASTE
from .search import search

_REASONS = REASONS | {"kings_only": "Only a king can go on an empty column."}
_BOT_EFFORTS = {Skill.MEDIUM: 2, Skill.HARD: 200}


class Klondike(Variant):
    pile_names = PILE_NAMES
    start_score = 500
    goal = UNSTUCK_POINTS * (DECK - len(COLUMNS)) + DECK
    order = 3
    reasons = _REASONS
    cycles_stock = True
    alike = (slice(len(COLUMNS)),)

    def __init__(self, name: str, title: str, draw: int) -> None:
        super().__init__(name, "SHDC")
        self.title = title
        self.waste_shown = self._draw = draw

    def lay_out(self, cards: list[int]) -> list[list[int]]:
        deck = iter(cards)
        columns = [[*(next(deck) + FACE_DOWN for _ in range(index)), next(deck)] for index in COLUMNS]
        return [*columns, list(deck)[::-1], [], *([] for _ in FOUNDATIONS)]

    def refuse_deal(self, table: Table) -> str | None:
        return None if table.piles[STOCK] or table.piles[WASTE] else "nothing_to_deal"

    def deal(self, table: Table) -> None:
        if not table.piles[STOCK]:
            table.turn_over(WASTE, STOCK)
            return
        for _ in range(min(self._draw, len(table.piles[STOCK]))):
            table.shift(STOCK, WASTE)

    def refuse_transfer(self, table: Table, source: int, target: int, count: int) -> str | None:
        if source == STOCK:
            return "from_stock"
        pile, onto = table.piles[source], table.piles[target]
        if reason := refuse_lifting(pile, count, between_columns=source in COLUMNS and target in COLUMNS):
            return reason
        card = pile[-count]
        if target in FOUNDATIONS:
            return refuse_home(card, FOUNDATIONS.index(target), onto)
        if target not in COLUMNS:
            return "bad_target"
        return refuse_alternating(card, onto) if onto or rank_of(card) == KING else "kings_only"

    def transfer(self, table: Table, source: int, target: int, count: int) -> None:
        piles = table.piles
        table.shift(source, target, count)
        table.points += (target in FOUNDATIONS) - (source in FOUNDATIONS) + UNSTUCK_POINTS * (source == WASTE)
        if piles[source] and piles[source][-1] >= FACE_DOWN:
            table.turn_up(source)
            table.points += UNSTUCK_POINTS
        if not (piles[STOCK] or piles[WASTE] or any(pile and pile[0] >= FACE_DOWN for pile in piles)):
            _finish(table)

    def candidates(self, table: Table) -> Iterator[tuple[int, int, int]]:
        piles = table.piles
        tops = {piles[index][-1]: index for index in COLUMNS if piles[index]}
        gaps = [index for index in COLUMNS if not piles[index]]
        for source in (*COLUMNS, WASTE, *FOUNDATIONS):
            pile = piles[source]
            if pile and pile[-1] < DECK:
                yield source, FOUNDATIONS[pile[-1] % RANK_STEP], 1
            for count in range(1, (run_length(pile) if source in COLUMNS else len(pile[:1])) + 1):
                if rank_of(pile[-count]) == KING:
                    yield from ((source, gap, count) for gap in gaps)
                for parent in PARENTS[pile[-count]]:
                    if parent in tops:
                        yield source, tops[parent], count

    def hints(self, known: Table) -> Iterator[Hint]:
        yield from hints(known, self._draw)
        yield from (hint for hint in general_hints(self, known) if hint.move != DEAL)

    def search(self, table: Table, give_up: GiveUp) -> list[str] | None:
        return search(table, self._draw, give_up)

    def brain(self, skill: Skill, habit: int) -> Brain:
        """The easy bot does not remember the stock: it plays what a hint would say of the cards in view."""
        if skill == Skill.EASY:
            return super().brain(skill, habit)
        return KlondikeBrain(self._draw, _BOT_EFFORTS[skill], habit)


def _finish(table: Table) -> None:
    """With nothing stuck, the lowest card left is always on top of a column, so all go home in order."""
    for card in range(DECK):
        for index in COLUMNS:
            if table.piles[index].endswith(bytes([card])):
                table.shift(index, FOUNDATIONS[card % RANK_STEP])
                table.points += 1
