"""Hints for Klondike. `deal` is hinted to see the rest of the stock, and then only for a certain card."""

from collections.abc import Iterator

from ...cards import FACE_DOWN, UNKNOWN
from ...lookahead import Hint, deal_for
from ...moves import DEAL
from ...one_deck import PARENTS, is_safe
from ...planning import first_moves
from ...table import Table
from .layout import COLUMNS, FOUNDATIONS, PILE_NAMES, WASTE
from .positions import Position, Step, after, moves_of, position_of, steps, turned_after, turns_a_card


def hints(known: Table, draw: int) -> Iterator[Hint]:
    position = position_of(known)
    yield from map(Hint, first_moves(position._replace(talon=b"", turned=0), _tableau_steps))
    options = steps(position, draw)
    unseen = UNKNOWN in position.talon
    from_talon = [step for step in options if step[1] == WASTE and not (unseen and step[0])]
    # Dealing does not change what a card is worth, so these hints keep to one card until it is played.
    for step in sorted(from_talon, key=lambda step: (-_worth(position, step, draw), step)):
        if step[0]:
            yield deal_for(_card(position, step, draw), PILE_NAMES[step[2]])
        else:
            yield Hint(moves_of(step)[0])
    if unseen:
        yield Hint(DEAL)
    yield from (Hint(moves_of(step)[0]) for step in options if step[1] in COLUMNS and step[2] in FOUNDATIONS)


def _tableau_steps(position: Position) -> Iterator[tuple[str, Position, int]]:
    """A step gains if it turns a card, the more in a deeper column, or if it puts a safe card home."""
    for step in steps(position, 1):
        _, source, target, _ = step
        gain = 0
        if turns_a_card(position, step):
            gain = position.columns[source].count(UNKNOWN)
        elif target in FOUNDATIONS:
            gain = is_safe(position.columns[source][-1], position.home)
        yield moves_of(step)[0], after(position, step, 1), gain


def _card(position: Position, step: Step, draw: int) -> int:
    return position.talon[turned_after(position, step[0], draw) - 1]


def _worth(position: Position, step: Step, draw: int) -> int:
    """Most for a card that is safe at home, or that takes a run off a face-down card."""
    card = _card(position, step, draw)
    if step[2] in FOUNDATIONS:
        return is_safe(card, position.home)
    covering = (
        column.lstrip(bytes([UNKNOWN]))[0] for column in position.columns if column[:1] >= bytes([FACE_DOWN])
    )
    return any(card in PARENTS[base] for base in covering)
