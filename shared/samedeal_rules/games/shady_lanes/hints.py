"""Hints for Shady Lanes.

A player who counts can tell which kinds of card the stock and waste hold, though not in what order. So
`deal` is hinted only when a pass is sure to find a card worth playing.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import permutations

from ...cards import rank_of
from ...moves import DEAL, notate
from ...planning import first_moves
from ...table import Table
from .layout import (
    FOUNDATIONS,
    LANES,
    LAST_OVER_RESERVE,
    PILE_NAMES,
    SEQUENCES,
    WASTE,
    Stacks,
    kind_of,
    stacks_of,
)


def hints(seen: Table) -> Iterator[str]:
    stacks = stacks_of(seen)
    talon: Counter[int] = Counter()
    wanted: dict[int, int] = {}
    # Where two foundations want the same kind, the lower one gets it.
    for foundation in sorted(FOUNDATIONS, key=lambda index: len(seen.piles[index])):
        to_come = SEQUENCES[FOUNDATIONS.index(foundation)][len(seen.piles[foundation]) :]
        talon.update(to_come)
        if to_come:
            wanted.setdefault(to_come[0], foundation)
    talon -= Counter(b"".join(stacks))

    for source in (*LANES, WASTE):
        if (pile := seen.piles[source]) and kind_of(pile[-1]) in wanted:
            yield _text(source, wanted[kind_of(pile[-1])])
    yield from first_moves(stacks, partial(_steps, wanted=wanted, refills=bool(talon)))
    if wanted.keys() & talon.keys():
        yield DEAL
    yield from _bridging(seen, stacks, wanted, {kind // 2 for kind in talon})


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


def _bridging(seen: Table, stacks: Stacks, wanted: dict[int, int], talon_ranks: set[int]) -> Iterator[str]:
    """The last resort: builds a lane down from the waste until it can take a card that is in the way."""
    if not talon_ranks:
        return
    bridges = []
    for source, target in permutations(LANES, 2):
        stack, high = stacks[source], stacks[target][-1] // 2
        between = range(stack[-1] // 2 + 1, high)
        in_the_way = len(stack) == LAST_OVER_RESERVE or stack[-2] in wanted
        if in_the_way and between and talon_ranks.issuperset(between):
            bridges.append((len(between), target, high - 1))
    if bridges:
        _, target, rank = min(bridges)
        waste = seen.piles[WASTE]
        yield _text(WASTE, target) if waste and rank_of(waste[-1]) == rank else DEAL


def _text(source: int, target: int) -> str:
    return notate(PILE_NAMES[source], PILE_NAMES[target])
