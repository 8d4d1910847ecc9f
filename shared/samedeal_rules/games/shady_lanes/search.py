"""Finds a Shady Lanes win, knowing every card: a beam search with one level for each card drawn.

The stock and the waste together are the talon. Dealing reaches any card of it, and so also chooses the
card that refills a reserve. Nearly all the moves that can be saved are deals, and the way to save them is
to build on the lanes with cards that pass too early.
"""

from __future__ import annotations

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from ...exhaustive import GiveUp
from ...moves import DEAL, notate
from ...table import Table
from .layout import (
    FOUNDATIONS,
    LANES,
    LAST_OVER_RESERVE,
    PILE_NAMES,
    STOCK,
    WASTE,
    Stacks,
    kind_of,
    stacks_of,
)
from .outlook import Heights, Outlooks

# The beam widens after each failure.
_WIDTHS = (20, 32, 64, 128, 256, 512)
# How many of the next cards are tried as a reserve's refill.
_REFILLS = 2

Transfers = tuple[tuple[int, int], ...]
# Where in the talon the card lies, the move's source and target, and the heights and stacks after it.
Draw = tuple[int, int, int, Heights, Stacks]


class Node(NamedTuple):
    spent: int  # moves made, other than to a foundation
    heights: Heights
    stacks: Stacks
    talon: bytes  # the waste, bottom first, then the stock, top first
    waste: int  # how much of the talon is the waste
    parent: Node | None
    deals: int  # what led here from the parent: so many deals, then the transfers
    transfers: Transfers


def search(table: Table, give_up: GiveUp) -> list[str] | None:
    talon = bytes(map(kind_of, table.piles[WASTE] + table.piles[STOCK][::-1]))
    heights = tuple(len(table.piles[index]) for index in FOUNDATIONS)
    outlooks = Outlooks()
    heights, stacks, transfers = _play_off(heights, stacks_of(table), (), outlooks, bool(talon))
    root = Node(0, heights, stacks, talon, len(table.piles[WASTE]), None, 0, transfers)
    for width in _WIDTHS:
        beam = [root]
        while beam and beam[0].talon:
            if give_up():
                return None
            beam = _next_level(beam, width, outlooks)
        if wins := [node for node in beam if not any(node.stacks)]:
            return _line_to(wins[0])
    return None


def _next_level(beam: list[Node], width: int, outlooks: Outlooks) -> list[Node]:
    size = len(beam[0].talon)
    options = []
    for node in beam:
        for at, source, target, heights, stacks in _draws(node, outlooks):
            # Turning the waste over is a deal too, so a whole pass takes one more than there are cards.
            deals = (at + (source == WASTE) - node.waste) % (size + 1)
            heights, stacks, transfers = _play_off(heights, stacks, ((source, target),), outlooks, size > 1)
            spent = node.spent + deals + (target in LANES)
            outlook = outlooks[heights]
            cost = spent + outlook.price + sum(map(outlook.__getitem__, stacks))
            options.append((cost, spent, heights, stacks, at, node, deals, transfers))
    options.sort(key=itemgetter(0))
    kept: dict[tuple[Heights, Stacks], Node] = {}
    for _, spent, heights, stacks, at, node, deals, transfers in options:
        if (heights, stacks) not in kept:
            talon = node.talon[:at] + node.talon[at + 1 :]
            kept[heights, stacks] = Node(spent, heights, stacks, talon, at, node, deals, transfers)
            if len(kept) == width and talon:
                break
    return list(kept.values())


def _draws(node: Node, outlooks: Outlooks) -> Iterator[Draw]:
    """The ways to take one card from the talon: to a foundation, onto a lane, or as a new reserve."""
    heights, stacks, size = node.heights, node.stacks, len(node.talon)
    wanted = outlooks[heights].wanted
    two_passes, waste_top = node.talon * 2, max(node.waste - 1, 0)
    for kind, foundation in wanted.items():
        if (at := two_passes.find(kind, waste_top)) >= 0:
            yield at % size, WASTE, FOUNDATIONS[foundation], _raised(heights, foundation), stacks
    for lane, stack in enumerate(stacks):
        # A lane may be built in any colour, but only the card that a foundation takes just before pays off.
        before = (stack[-1] ^ 1) - 2
        if before >= 0 and (at := two_passes.find(before, waste_top)) >= 0:
            yield at % size, WASTE, lane, heights, _restacked(stacks, lane, stack + bytes([before]))
        if len(stack) == LAST_OVER_RESERVE:
            for target, new_heights, new_stacks in _exits(node, stack[-1], wanted):
                for at in range(node.waste, node.waste + min(_REFILLS, size)):
                    refilled = _restacked(new_stacks, lane, bytes([two_passes[at], stack[0]]))
                    yield at % size, lane, target, new_heights, refilled


def _exits(node: Node, kind: int, wanted: dict[int, int]) -> Iterator[tuple[int, Heights, Stacks]]:
    if kind in wanted:
        yield FOUNDATIONS[wanted[kind]], _raised(node.heights, wanted[kind]), node.stacks
    for lane, stack in enumerate(node.stacks):
        if stack[-1] // 2 == kind // 2 + 1:
            yield lane, node.heights, _restacked(node.stacks, lane, stack + bytes([kind]))


def _play_off(
    heights: Heights, stacks: Stacks, transfers: Transfers, outlooks: Outlooks, refills: bool
) -> tuple[Heights, Stacks, Transfers]:
    """Plays from the lanes to the foundations all that goes without drawing a card."""
    keep = LAST_OVER_RESERVE if refills else 0
    while True:
        wanted = outlooks[heights].wanted
        for lane, stack in enumerate(stacks):
            if len(stack) > keep and stack[-1] in wanted:
                foundation = wanted[stack[-1]]
                heights, stacks = _raised(heights, foundation), _restacked(stacks, lane, stack[:-1])
                transfers += ((lane, FOUNDATIONS[foundation]),)
                break
        else:
            return heights, stacks, transfers


def _raised(heights: Heights, foundation: int) -> Heights:
    changed = list(heights)
    changed[foundation] += 1
    return tuple(changed)


def _restacked(stacks: Stacks, lane: int, stack: bytes) -> Stacks:
    changed = list(stacks)
    changed[lane] = stack
    return tuple(changed)


def _line_to(node: Node | None) -> list[str]:
    line: list[str] = []
    while node:
        transfers = [notate(PILE_NAMES[source], PILE_NAMES[target]) for source, target in node.transfers]
        line[:0] = [DEAL] * node.deals + transfers
        node = node.parent
    return line
