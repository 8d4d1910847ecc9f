"""Hints for Spider. Each kind of hint uses up something that no hint gives back, so they cannot cycle."""

from collections.abc import Iterator
from functools import partial

from ...cards import FACE_DOWN, RANK_STEP, rank_of
from ...moves import DEAL, notate
from ...planning import first_moves
from ...table import Table
from .layout import COLUMNS, FULL_RUN, PILE_NAMES, STOCK, run_length

Columns = tuple[bytes, ...]

# What a move gains. The rank of the moved card breaks ties: high cards first leaves room for the low ones.
_FINISHES_RUN, _JOINS_RUNS, _TURNS_CARD, _SPARES_GAP = 128, 64, 32, 16


def hints(known: Table) -> Iterator[str]:
    columns = tuple(bytes(known.piles[index]) for index in COLUMNS)
    must_deal = bool(known.piles[STOCK])
    if must_deal and sum(map(len, columns)) < len(COLUMNS):
        return
    # Before a deal ten runs are needed, one a column: to join more would only mean splitting them again.
    joining_helps = not must_deal or sum(map(_count_runs, columns)) > len(COLUMNS)
    yield from first_moves(columns, partial(_steps, must_deal=must_deal, joining_helps=joining_helps))
    yield from _tidying(columns, must_deal)
    if must_deal:
        yield from [DEAL] if all(columns) else _filling(columns)


def _count_runs(column: bytes) -> int:
    return len(column) - sum(column[at - 1] == column[at] + RANK_STEP for at in range(1, len(column)))


def _harmless(columns: Columns) -> Iterator[tuple[int, int, int]]:
    """Moves that leave no more runs than before: a whole run anywhere, or part of one onto its own suit."""
    ranks = [rank_of(column[-1]) if column else None for column in columns]
    for source, low in enumerate(ranks):
        if low is None:
            continue
        column = columns[source]
        run = run_length(column)
        for target, rank in enumerate(ranks):
            if rank is not None and low < rank <= low + run:
                count = rank - low
                if count == run or columns[target][-1] == column[-count] + RANK_STEP:
                    yield source, target, count
        if run < len(column) and None in ranks:
            yield source, ranks.index(None), run


def _steps(columns: Columns, *, must_deal: bool, joining_helps: bool) -> Iterator[tuple[str, Columns, int]]:
    for source, target, count in _harmless(columns):
        rest, run, onto = columns[source][:-count], columns[source][-count:], columns[target]
        parent = bytes([run[0] + RANK_STEP])
        finishes = len(onto) + count >= FULL_RUN and run_length(onto + run) == FULL_RUN
        if finishes and must_deal and sum(map(len, columns)) - FULL_RUN < len(COLUMNS):
            continue  # It would leave too few cards ever to deal again.
        joins = joining_helps and onto.endswith(parent) and not rest.endswith(parent)
        turns = bool(rest) and rest[-1] >= FACE_DOWN
        gain = _FINISHES_RUN * finishes + _JOINS_RUNS * joins + _TURNS_CARD * turns
        if gain:
            gain += _SPARES_GAP * bool(onto) + rank_of(run[0])
        after = list(columns)
        after[source], after[target] = rest, onto + run
        yield _text(source, target, count), tuple(after), gain


def _tidying(columns: Columns, must_deal: bool) -> Iterator[str]:
    """Takes a run off a card that it does not build on. After the last deal, also empties a column."""
    for source, target, count in sorted(_harmless(columns), key=lambda move: not columns[move[1]]):
        column = columns[source]
        if count == len(column):
            useful = not must_deal
        else:
            useful = rank_of(column[-count - 1]) != rank_of(column[-count]) + 1
        # Finishing a run is the plans' business: it is left out of them when it would strand the stock.
        if useful and run_length(columns[target] + column[-count:]) < FULL_RUN:
            yield _text(source, target, count)


def _filling(columns: Columns) -> Iterator[str]:
    """Fills an empty column so that the stock can be dealt, splitting a run only if it must."""
    fills = [
        (count < run_length(column), source, target, count)
        for source, column in enumerate(columns)
        for count in range(1, min(run_length(column) + 1, len(column)))
        for target in COLUMNS
        if not columns[target]
    ]
    return (_text(source, target, count) for _, source, target, count in sorted(fills))


def _text(source: int, target: int, count: int) -> str:
    return notate(PILE_NAMES[source], PILE_NAMES[target], count)
