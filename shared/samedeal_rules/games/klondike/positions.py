"""Klondike as the solver and the bot search it. One step is a useful move, with the deals that lead to it."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ...cards import FACE_DOWN, KING, RANK_STEP
from ...moves import DEAL, notate
from ...one_deck import PARENTS, is_safe, run_length
from ...table import Table
from .layout import COLUMNS, FOUNDATIONS, PILE_NAMES, STOCK, WASTE

_KINGS = range(RANK_STEP * KING, RANK_STEP * (KING + 1))


class Position(NamedTuple):
    columns: tuple[bytes, ...]
    home: bytes
    """The number of cards on each foundation."""
    talon: bytes
    """The waste from the bottom, then the stock from the top."""
    turned: int
    """How many cards of the talon are in the waste."""

    def identity(self, draw: int) -> object:
        """At a multiple of `draw`, dealing reaches the same cards as from the start of the stock."""
        return frozenset(self.columns), self.home, self.turned if self.turned % draw else 0


Step = tuple[int, int, int, int]
"""So many deals, then a source, a target and a count of cards."""


def position_of(table: Table) -> Position:
    piles = table.piles
    return Position(
        tuple(bytes(piles[index]) for index in COLUMNS),
        bytes(len(piles[index]) for index in FOUNDATIONS),
        bytes(piles[WASTE] + piles[STOCK][::-1]),
        len(piles[WASTE]),
    )


def moves_of(step: Step) -> list[str]:
    deals, source, target, count = step
    return [DEAL] * deals + [notate(PILE_NAMES[source], PILE_NAMES[target], count)]


def is_won(position: Position) -> bool:
    return not position.talon and all(column[0] < FACE_DOWN for column in position.columns if column)


@cache
def reachable(size: int, turned: int, draw: int) -> tuple[tuple[int, int], ...]:
    """The places in a talon that can come to the top of the waste, each after its deals, nearest first."""
    deals: dict[int, int] = {}
    while turned not in deals:
        deals[turned] = len(deals)
        turned = 0 if turned == size else min(turned + draw, size)
    return tuple((count, turned - 1) for turned, count in deals.items() if turned)


@lru_cache(maxsize=1 << 14)
def _run(column: bytes) -> bytes:
    return column[len(column) - run_length(column) :]


def steps(position: Position, draw: int) -> list[Step]:
    """A safe card's move home is the only step, since it can do no harm."""
    columns, home, talon, turned = position
    found: list[Step] = []
    tops = {}
    for source, column in enumerate(columns):
        if column:
            card = column[-1]
            tops[card] = source
            if home[card % RANK_STEP] == card // RANK_STEP:
                step = (0, source, FOUNDATIONS[card % RANK_STEP], 1)
                if is_safe(card, home):
                    return [step]
                found.append(step)
    gap = [columns.index(b"")] if b"" in columns else []

    def places(card: int) -> list[int]:
        return gap if card in _KINGS else [tops[parent] for parent in PARENTS[card] if parent in tops]

    homeless = []
    for source, column in enumerate(columns):
        run = _run(column)
        if run and (len(run) < len(column) or run[0] not in _KINGS):
            found += [(0, source, target, len(run)) for target in places(run[0])]
            homeless.append(run[0])
        # Part of a run moves only to free a card that can go home.
        for at, card in enumerate(run[:-1]):
            if home[card % RANK_STEP] == card // RANK_STEP:
                found += [(0, source, target, len(run) - at - 1) for target in places(run[at + 1])]
    for deals, index in reachable(len(talon), turned, draw):
        card = talon[index]
        if home[card % RANK_STEP] == card // RANK_STEP:
            found.append((deals, WASTE, FOUNDATIONS[card % RANK_STEP], 1))
            if is_safe(card, home):
                continue
        for target in places(card):
            found.append((deals, WASTE, target, 1))
        homeless.append(card)
    found += _comebacks(home, homeless, places)
    return found


def _comebacks(home: bytes, homeless: list[int], places: Callable[[int], list[int]]) -> Iterator[Step]:
    """A card comes back from its foundation only for another to lie on it."""
    for suit, height in enumerate(home):
        card = RANK_STEP * (height - 1) + suit
        if height > 2 and (targets := places(card)) and any(card in PARENTS[other] for other in homeless):
            yield 0, FOUNDATIONS[suit], targets[0], 1


def turned_after(position: Position, deals: int, draw: int) -> int:
    turned, size = position.turned, len(position.talon)
    for _ in range(deals):
        turned = 0 if turned == size else min(turned + draw, size)
    return turned


def turns_a_card(position: Position, step: Step) -> bool:
    _, source, _, count = step
    rest = position.columns[source][:-count] if source in COLUMNS else b""
    return bool(rest) and rest[-1] >= FACE_DOWN


def after(position: Position, step: Step, draw: int) -> Position:
    columns, home, talon, turned = position
    deals, source, target, count = step
    changed = list(columns)
    if source == WASTE:
        turned = turned_after(position, deals, draw) - 1
        cards, talon = talon[turned : turned + 1], talon[:turned] + talon[turned + 1 :]
    elif source in COLUMNS:
        rest, cards = columns[source][:-count], columns[source][-count:]
        turns = rest and rest[-1] >= FACE_DOWN
        changed[source] = rest[:-1] + bytes([rest[-1] - FACE_DOWN]) if turns else rest
    else:
        suit = FOUNDATIONS.index(source)
        cards, home = bytes([RANK_STEP * (home[suit] - 1) + suit]), _grown(home, suit, -1)
    if target in COLUMNS:
        changed[target] += cards
    else:
        home = _grown(home, FOUNDATIONS.index(target), 1)
    return Position(tuple(changed), home, talon, turned)


def _grown(home: bytes, suit: int, by: int) -> bytes:
    grown = bytearray(home)
    grown[suit] += by
    return bytes(grown)
