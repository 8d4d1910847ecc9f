"""Proves a Spider position dead by counting, where trying every line would take too long.

Once the stock is gone, cards can shuttle between equal places in millions of ways. What matters is only how
far down each column can be dug, a run at a time. A run needs a free card one rank higher, or a gap, and frees
the card beneath it. This supposes that what was dug out is never in the way again. That can only make a
position look better than it is, so one that is dead even so is dead for sure.
"""

from collections.abc import Sequence

from ...cards import KING, RANK_STEP, RANKS, SUITS, UNKNOWN, rank_of
from .layout import run_length

_MOST_STATES = 200

Columns = tuple[bytes, ...]
"""What is left of each column after the digging."""


def is_surely_dead(columns: Columns) -> bool:
    """For a table with no stock: whether no card can be turned, and no run finished."""
    tops = [0] * (len(RANKS) + 1)
    for column in filter(None, columns):
        tops[rank_of(column[-1])] += 1
    reached, waiting = {columns}, [(columns, tops)]
    while waiting and len(reached) < _MOST_STATES:
        left, free = waiting.pop()
        left, digs = _dig(left, free)
        if any(rest[-1:] == bytes([UNKNOWN]) for _, rest in digs) or _may_finish_a_run(columns, left):
            return False
        for index, rest in digs:
            after = (*left[:index], rest, *left[index + 1 :])
            if after not in reached:
                reached.add(after)
                changed = free.copy()
                changed[rank_of(left[index][len(rest)]) + 1] -= 1
                if rest:
                    changed[rank_of(rest[-1])] += 1
                waiting.append((after, changed))
    return not waiting


def _dig(columns: Columns, free: Sequence[int]) -> tuple[Columns, list[tuple[int, bytes]]]:
    """Takes off the runs that free a place as good as the one they take. Gives the other runs that can move.

    `free` counts the free cards of each rank. Below zero, it counts runs that have had to take a gap.
    """
    has_gap = columns.count(b"") + sum(count for count in free if count < 0) > 0
    left, digs = list(columns), []
    for index in range(len(left)):
        while column := left[index]:
            rest = column[: -run_length(column)]
            wanted = rank_of(column[len(rest)]) + 1
            if not (has_gap or free[wanted] > 0):
                break
            if not rest or rank_of(rest[-1]) != wanted:
                digs.append((index, rest))
                break
            left[index] = rest
    return tuple(left), digs


def _may_finish_a_run(columns: Columns, left: Columns) -> bool:
    """It takes every card of a suit within reach, each on its parent already or able to move."""
    within_reach = [
        column[len(rest) - run_length(rest) :] for column, rest in zip(columns, left, strict=True)
    ]
    cards = set(b"".join(within_reach))
    ever_free = {
        rank_of(card)
        for column, rest in zip(columns, left, strict=True)
        for at, card in enumerate(column)
        if at >= len(rest) - 1 and (at + 1 == len(column) or card != column[at + 1] + RANK_STEP)
    }

    def can_join(card: int) -> bool:
        link = bytes([card + RANK_STEP, card])
        return b"" in left or rank_of(card) + 1 in ever_free or any(link in pile for pile in within_reach)

    suits = [range(suit, RANK_STEP * (KING + 1), RANK_STEP) for suit in range(len(SUITS))]
    return any(cards.issuperset(suit) and all(map(can_join, suit[:-1])) for suit in suits)
