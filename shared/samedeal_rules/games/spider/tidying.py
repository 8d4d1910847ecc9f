"""The bot's search among the cards that are face up, for the tidiest position within reach.

A card is `4 * rank + suit`, and a column is `bytes`, bottom first. A card that the search turns up
stays `UNKNOWN`: nothing goes on it and it does not move, since the player cannot know it yet.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from math import exp
from typing import NamedTuple

from ...cards import UNKNOWN
from .layout import FULL_RUN

# The prices were tuned by self-play. First, what a card costs by what it lies on: on the next rank up in
# its own suit it is free. Building in another suit costs most, so the bot does that only for a reason.
ON_OTHER_SUIT = 26.0
ON_HIGHER_RANK = 4.0
ON_LOWER_RANK = 10.0
ON_FACE_DOWN = 57.0
ON_TABLE = 24.0
FACE_DOWN = 10.0
# Mess counts extra in a column that is nearly clear, because that column could become a gap.
LOST_GAP = 39.0
NEARLY_CLEAR = 17.0
REPEATED_TOP_RANK = 7.0
PER_MOVE = 0.5
# And what earns a reward.
LONG_RUN = 0.29
FINISHED_RUN = 78.0
HAVING_A_GAP = 25.0

Columns = tuple[bytes, ...]
Shift = tuple[int, int, int]
"""Source column, target column and number of cards."""


class Position(NamedTuple):
    cost: float
    """Counted from where the search began."""
    cramp: float
    """The part of the cost that depends on all columns together."""
    columns: Columns
    shifts: tuple[Shift, ...]
    """The way here."""
    turns_after: int
    """How many of those shifts it takes to turn a card up; 0 if none does."""


class Shape(NamedTuple):
    cost: float
    run: int
    """How many cards on top can move together."""


def start(columns: Columns) -> Position:
    return Position(0.0, _cramp(columns), columns, (), 0)


def explore(root: Position, effort: int, cards_needed: int) -> list[Position]:
    """Every position met while trying the moves of the `effort` most promising ones, cheapest first.

    It avoids those with fewer than `cards_needed` on the table, where there could be no next deal.
    """
    met = {frozenset(root.columns): root}
    frontier = [root]
    while frontier and effort:
        effort -= 1
        position = heappop(frontier)
        if not any(position.columns):
            break
        for shift in _shifts(position.columns):
            child = shifted(position, shift)
            key = frozenset(child.columns)
            if key not in met and (not cards_needed or sum(map(len, child.columns)) >= cards_needed):
                met[key] = child
                heappush(frontier, child)
    return sorted(met.values())


def shifted(position: Position, shift: Shift) -> Position:
    source, target, count = shift
    columns = list(position.columns)
    columns[source], columns[target], change, turns = _transfer(columns[source], columns[target], count)
    shifts = (*position.shifts, shift)
    turns_after = position.turns_after or (len(shifts) if turns else 0)
    cramp = _cramp(columns)
    return Position(
        position.cost + change + cramp - position.cramp, cramp, tuple(columns), shifts, turns_after
    )


def _cramp(columns: Sequence[bytes]) -> float:
    """The fewer the ranks on top, the less likely it is that a new card has somewhere to go."""
    ranks = [column[-1] // 4 for column in columns if column and column[-1] != UNKNOWN]
    return REPEATED_TOP_RANK * (len(ranks) - len(set(ranks))) - HAVING_A_GAP * (b"" in columns)


def _shifts(columns: Columns) -> Iterator[Shift]:
    """A whole run goes anywhere, but only to the first gap. Part of one goes only to make a longer run."""
    by_top_rank: dict[int, list[int]] = {}
    for index, column in enumerate(columns):
        if column:
            by_top_rank.setdefault(column[-1] // 4, []).append(index)
    gap = columns.index(b"") if b"" in columns else None
    for source, column in enumerate(columns):
        run = shape(column).run
        for count in range(1, run + 1):
            for target in by_top_rank.get(column[-count] // 4 + 1, ()):
                onto = columns[target]
                if count == run or (onto[-1] == column[-count] + 4 and shape(onto).run + count > run):
                    yield source, target, count
        if gap is not None and 0 < run < len(column):
            yield source, gap, run


@lru_cache(maxsize=1 << 14)
def _transfer(source: bytes, target: bytes, count: int) -> tuple[bytes, bytes, float, bool]:
    """Both columns after the move, the change in cost, and whether a card turns up."""
    rest, grown = source[:-count], target + source[-count:]
    change = PER_MOVE - shape(source).cost - shape(target).cost
    if shape(grown).run == FULL_RUN:
        grown, change = grown[:-FULL_RUN], change - FINISHED_RUN
    return rest, grown, change + shape(rest).cost + shape(grown).cost, UNKNOWN in rest[-1:] + grown[-1:]


@lru_cache(maxsize=1 << 14)
def shape(column: bytes) -> Shape:
    if not column:
        return Shape(0.0, 0)
    hidden = column.count(UNKNOWN)
    mess = FACE_DOWN * hidden + ON_TABLE
    run, bonus = int(hidden < len(column)), 0.0
    if hidden and run:
        mess += ON_FACE_DOWN
    for under, card in pairwise(column[hidden:]):
        if under == card + 4:
            run += 1
            bonus += LONG_RUN * run
            continue
        run, drop = 1, under // 4 - card // 4
        mess += ON_OTHER_SUIT if drop == 1 else ON_HIGHER_RANK if drop > 1 else ON_LOWER_RANK
    return Shape(mess + LOST_GAP * (1 - exp(-mess / NEARLY_CLEAR)) - bonus, run)
