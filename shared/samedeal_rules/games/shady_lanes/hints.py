"""Hints for Shady Lanes.

A player who counts can tell which cards the stock and waste hold, though not in what order. So
`deal` is hinted only when a pass is sure to find a card worth playing.
"""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from ...cards import UNKNOWN, rank_of
from ...lookahead import Hint, deal_for
from ...moves import notate
from ...planning import first_moves
from ...table import Table
from .layout import (
    FOUNDATIONS,
    LANES,
    LAST_OVER_RESERVE,
    PILE_NAMES,
    SEQUENCES,
    STOCK,
    WASTE,
    Stacks,
    kind_of,
    stacks_of,
)


def hints(known: Table, unseen: list[int]) -> Iterator[Hint]:
    stacks, waste = stacks_of(known), known.piles[WASTE]
    # In the order in which dealing reaches them, as far as the player knows it.
    talon = [card for card in (*known.piles[STOCK][::-1], *unseen, *waste) if card != UNKNOWN]
    wanted: dict[int, int] = {}
    # Where two foundations want the same kind, the lower one gets it.
    for foundation in sorted(FOUNDATIONS, key=lambda index: len(known.piles[index])):
        if to_come := SEQUENCES[FOUNDATIONS.index(foundation)][len(known.piles[foundation]) :]:
            wanted.setdefault(to_come[0], foundation)

    for source in (*LANES, WASTE):
        if (pile := known.piles[source]) and kind_of(pile[-1]) in wanted:
            yield Hint(_text(source, wanted[kind_of(pile[-1])]))
    yield from map(Hint, first_moves(stacks, partial(_steps, wanted=wanted, refills=bool(talon))))
    for card in talon:
        if kind_of(card) in wanted:
            yield deal_for(card, PILE_NAMES[wanted[kind_of(card)]])
    yield from _bridging(waste, stacks, wanted, talon)


def _steps(stacks: Stacks, *, wanted: dict[int, int], refills: bool) -> Iterator[tuple[str, Stacks, int]]:
    """Moves between lanes. One gains if it uncovers a wanted card or, less, if it draws a new reserve."""
    for source, target in permutations(LANES, 2):
        stack, onto = stacks[source], stacks[target]
        if stack and (onto[-1] // 2 == stack[-1] // 2 + 1 if onto else len(stack) > 1):
            after = list(stacks)
            after[source], after[target] = stack[:-1], onto + stack[-1:]
            uncovers = len(stack) > 1 and stack[-2] in wanted
            draws = refills and len(stack) == LAST_OVER_RESERVE
            yield _text(source, target), tuple(after), 2 * uncovers + draws


def _bridging(waste: bytearray, stacks: Stacks, wanted: dict[int, int], talon: list[int]) -> Iterator[Hint]:
    """The last resort: builds a lane down from the waste until it can take a card that is in the way."""
    if not talon:
        return
    talon_ranks = set(map(rank_of, talon))
    bridges = []
    for source, target in permutations(LANES, 2):
        stack, high = stacks[source], stacks[target][-1] // 2
        between = range(stack[-1] // 2 + 1, high)
        in_the_way = len(stack) == LAST_OVER_RESERVE or stack[-2] in wanted
        if in_the_way and between and talon_ranks.issuperset(between):
            bridges.append((len(between), target, high - 1))
    if bridges:
        _, target, rank = min(bridges)
        if waste and rank_of(waste[-1]) == rank:
            yield Hint(_text(WASTE, target))
        else:
            yield deal_for(next(card for card in talon if rank_of(card) == rank), PILE_NAMES[target])


def _text(source: int, target: int) -> str:
    return notate(PILE_NAMES[source], PILE_NAMES[target])
