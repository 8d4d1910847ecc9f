"""The rules of Shady Lanes. A point is a card played to a foundation."""

from collections.abc import Iterator

from ...brain import Brain, Skill, reading_order
from ...cards import CODES, RANKS, SUITS, is_red, rank_of
from ...exhaustive import GiveUp
from ...lookahead import Hint, unseen_cards
from ...rules import refuse_building_down
from ...table import Table
from ...variant import Variant
from .brain import LanesBrain
from .hints import hints
from .layout import FOUNDATIONS, FULL_FOUNDATION, LANES, PILE_NAMES, RESERVES, STOCK, WASTE
from .search import search

_REASONS = {
    "one_card_only": "Cards move one at a time in this game.",
    "from_reserve": "A reserve card moves by itself, when its column empties.",
    "foundation_full": "That foundation is full.",
    "foundation_rank": "A foundation takes the next rank up, and an ace after a king.",
    "foundation_colour": "A foundation takes red and black cards in turn.",
}


class ShadyLanes(Variant):
    title = "Shady Lanes"
    pile_names = PILE_NAMES
    start_score = 1000
    goal = len(FOUNDATIONS) * (FULL_FOUNDATION - 1)
    order = 2
    reasons = _REASONS
    cycles_stock = True
    hint_effort = 400

    def __init__(self, name: str, suits: str) -> None:
        super().__init__(name, suits)
        self.out_of_play += RESERVES

    def lay_out(self, cards: list[int]) -> list[list[int]]:
        aces = [CODES["A" + suit] for suit in SUITS]
        for ace in aces:
            cards.remove(ace)
        face_up = len(LANES) + len(RESERVES)
        return [*([card] for card in cards[:face_up] + aces), cards[face_up:][::-1], []]

    def refuse_deal(self, table: Table) -> str | None:
        return None if table.piles[STOCK] or table.piles[WASTE] else "nothing_to_deal"

    def deal(self, table: Table) -> None:
        if table.piles[STOCK]:
            table.shift(STOCK, WASTE)
        else:
            table.turn_over(WASTE, STOCK)

    def refuse_transfer(self, table: Table, source: int, target: int, count: int) -> str | None:
        if source in FOUNDATIONS:
            return "from_foundation"
        if source in RESERVES:
            return "from_reserve"
        if source == STOCK:
            return "from_stock"
        if not table.piles[source]:
            return "empty_pile"
        if count > 1:
            return "one_card_only"
        card, onto = table.piles[source][-1], table.piles[target]
        if target in LANES:
            return refuse_building_down(card, onto)
        return _refuse_building_up(card, onto) if target in FOUNDATIONS else "bad_target"

    def transfer(self, table: Table, source: int, target: int, count: int) -> None:
        piles = table.piles
        table.points += target in FOUNDATIONS
        table.shift(source, target)
        if source != WASTE and not piles[source] and piles[reserve := RESERVES[source]]:
            table.shift(reserve, source)
            if piles[STOCK] or piles[WASTE]:
                table.shift(STOCK if piles[STOCK] else WASTE, reserve)

    def candidates(self, table: Table) -> Iterator[tuple[int, int, int]]:
        return ((source, target, 1) for source in (*LANES, WASTE) for target in (*LANES, *FOUNDATIONS))

    def hints(self, known: Table) -> Iterator[Hint]:
        return hints(known, unseen_cards(self, known))

    def brain(self, skill: Skill, habit: int) -> Brain:
        return LanesBrain(skill, reading_order(habit, len(LANES)))

    def search(self, table: Table, give_up: GiveUp) -> list[str] | None:
        return search(table, give_up) or super().search(table, give_up)


def _refuse_building_up(card: int, foundation: bytearray) -> str | None:
    if len(foundation) == FULL_FOUNDATION:
        return "foundation_full"
    if rank_of(card) != len(foundation) % len(RANKS):
        return "foundation_rank"
    return "foundation_colour" if is_red(card) == is_red(foundation[-1]) else None
