"""Finds a Spider win, knowing every card: a beam search before each deal, and one after the last."""

from __future__ import annotations

from functools import reduce
from operator import itemgetter
from typing import NamedTuple

from ...exhaustive import GiveUp
from ...moves import DEAL, notate
from ...table import Table
from .columns import NO_RANK, Column
from .layout import COLUMNS, PILE_NAMES, STOCK

_WIDEST = 2048

_by_cost = itemgetter(0)


class Attempt(NamedTuple):
    width: int  # how many positions the beam keeps
    move_cost: int  # what a move costs, beside the columns' prices: more gives shorter lines, and fewer
    patience: int = 8  # levels of the beam without a new best position, before it deals or gives up


class Node(NamedTuple):
    cost: int  # the columns' prices and the moves made
    family: int  # the ranks on top, in any order
    columns: list[Column]
    parent: Node | None
    move: tuple[int, int, int] | None  # source, target and count; None for a deal


# A move that is priced but not yet made, as most never are: cost, family, parent, source, target, count.
Option = tuple[int, int, Node, int, int, int]


def search(table: Table, attempt: Attempt, give_up: GiveUp) -> list[str] | None:
    """After each failure the beam doubles, looks further, and minds the line's length less."""
    empty = Column()
    start = _root([reduce(Column.push, table.piles[index], empty) for index in COLUMNS], 0, None)
    stock = table.piles[STOCK][::-1]
    rows = [stock[first : first + len(COLUMNS)] for first in range(0, len(stock), len(COLUMNS))]
    while attempt.width <= _WIDEST and not give_up():
        beam = [start]
        for row in rows:
            beam = _deal_onto_best(_explore(beam, attempt, give_up), row, attempt, give_up)
        if wins := [node for node in _explore(beam, attempt, give_up, last=True) if not node.family]:
            return _line_to(wins[0])
        attempt = Attempt(attempt.width * 2, attempt.move_cost * 3 // 4, attempt.patience + 4)
    return None


def _root(columns: list[Column], spent: int, parent: Node | None) -> Node:
    price = sum([column.price for column in columns])
    return Node(spent + price, sum([column.family for column in columns]), columns, parent, None)


def _line_to(node: Node) -> list[str]:
    line = []
    while node.parent:
        move = node.move
        line.append(notate(PILE_NAMES[move[0]], PILE_NAMES[move[1]], move[2]) if move else DEAL)
        node = node.parent
    return line[::-1]


def _identity(columns: list[Column]) -> tuple[int, ...]:
    return tuple(sorted(map(id, columns)))


def _option(node: Node, source: int, target: int, count: int, move_cost: int) -> Option:
    cost, family, columns, _, _ = node
    old, onto = columns[source], columns[target]
    rest, grown = old.take(count), onto.put(old.card, count)
    cost += rest.price + grown.price - old.price - onto.price + move_cost
    return cost, family + rest.family + grown.family - old.family - onto.family, node, source, target, count


def _make(option: Option) -> Node:
    cost, family, parent, source, target, count = option
    columns = parent.columns.copy()
    old = columns[source]
    columns[source], columns[target] = old.take(count), columns[target].put(old.card, count)
    return Node(cost, family, columns, parent, (source, target, count))


def _add_options(node: Node, move_cost: int, options: list[Option]) -> None:
    """A whole run moves anywhere, but only to the first gap. Part of one moves only to make a longer run."""
    columns = node.columns
    by_rank: dict[int, list[int]] = {}
    for index, column in enumerate(columns):
        by_rank.setdefault(column.rank, []).append(index)
    gaps = by_rank.get(NO_RANK)
    for source, column in enumerate(columns):
        run, low = column.run, column.rank
        if not run:
            continue
        if gaps and column.take(run).run:
            options.append(_option(node, source, gaps[0], run, move_cost))
        for target in by_rank.get(low + run, ()):
            options.append(_option(node, source, target, run, move_cost))
        for count in range(1, run) if run > 1 else ():
            for target in by_rank.get(low + count, ()):
                onto = columns[target]
                if onto.run + count > run and onto.card == column.card + 4 * count:
                    options.append(_option(node, source, target, count, move_cost))


def _explore(beam: list[Node], attempt: Attempt, give_up: GiveUp, *, last: bool = False) -> list[Node]:
    """Searches without dealing until it stops improving. Gives all that it kept, cheapest first."""
    reached, seen = list(beam), {_identity(node.columns) for node in beam}
    best, stale = beam[0].cost if beam else 0, 0
    while beam and stale < attempt.patience and not give_up():
        if last and not all(node.family for node in beam):
            break
        options: list[Option] = []
        for node in beam:
            _add_options(node, attempt.move_cost, options)
        options.sort(key=_by_cost)
        # One position of each family keeps near copies from crowding the beam.
        beam, families, stale = [], set(), stale + 1
        for option in options:
            if option[1] in families:
                continue
            child = _make(option)
            if (identity := _identity(child.columns)) not in seen:
                seen.add(identity)
                families.add(child.family)
                beam.append(child)
                if len(beam) == attempt.width:
                    break
        if beam and beam[0].cost < best:
            best, stale = beam[0].cost, 0
        reached += beam
    return sorted(reached, key=_by_cost)


def _deal(node: Node, row: bytearray, move_cost: int) -> Node | None:
    """Fills each gap in the cheapest way, then deals. None if too few cards are left to fill them."""
    for target in COLUMNS:
        if not node.columns[target].run:
            fills = [
                _option(node, source, target, count, move_cost)
                for source, column in enumerate(node.columns)
                for count in range(1, column.run + 1)
                if column.take(count).run
            ]
            if not fills:
                return None
            node = _make(min(fills, key=_by_cost))
    spent = node.cost - sum([column.price for column in node.columns])
    return _root([column.put(card, 1) for column, card in zip(node.columns, row, strict=True)], spent, node)


def _deal_onto_best(reached: list[Node], row: bytearray, attempt: Attempt, give_up: GiveUp) -> list[Node]:
    """Deals onto the cheapest position of each family, and keeps the results that came out best."""
    dealt: dict[tuple[int, ...], Node] = {}
    families = set()
    for node in reached:
        if len(dealt) == 2 * attempt.width or give_up():
            break
        if node.family not in families:
            families.add(node.family)
            if after := _deal(node, row, attempt.move_cost):
                dealt.setdefault(_identity(after.columns), after)
    return sorted(dealt.values(), key=_by_cost)[: attempt.width]
