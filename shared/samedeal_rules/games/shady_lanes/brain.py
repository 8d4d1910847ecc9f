"""Plays Shady Lanes: take what fits while going through the stock, and plan once all of it is known."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ...brain import Skill
from ...cards import CODES
from ...moves import DEAL
from ...table import View
from .layout import FULL_FOUNDATION, LANES, SEQUENCES, kind_of

WIDTHS = (0, 2, 24)
"""By skill, how many plans it weighs at once. With 0 it does not use its memory of the stock."""
BURIED_RESERVE = 30
"""The price, in deals, of a reserve that will be wanted before the card in its lane."""

Kind = int
"""Twice the rank, plus one if red: suits play no part in this game."""


class Position(NamedTuple):
    cost: int
    deals: int
    heights: tuple[int, ...]
    lanes: tuple[Kind | None, ...]
    reserves: tuple[Kind | None, ...]
    talon: tuple[Kind, ...]
    """The waste from the bottom, then the stock from the top."""
    turned: int
    """How many cards of the talon are in the waste."""
    plays: tuple[tuple[int, str], ...]
    """The way here: each a number of deals, then a move."""


class LanesBrain:
    """Never builds on a lane, which only buries cards: any card of the stock can be reached by dealing."""

    def __init__(self, skill: Skill, order: list[int]) -> None:
        self._width = WIDTHS[skill]
        self._order = order
        self._talon: list[Kind | None] = []
        self._begun = False
        self._idle_deals = 0
        self._plan: deque[str] | None = None

    def choose(self, view: View) -> str | None:
        self._remember(view)
        if self._plan is None and self._width and None not in self._talon:
            self._plan = deque(_plan(self._position(view), self._width))
        return self._plan.popleft() if self._plan else self._first_that_fits(view)

    def _remember(self, view: View) -> None:
        turned = _size(view, "waste")
        size = turned + _size(view, "stock")
        if not self._begun:
            self._talon, self._begun = [None] * size, True
        elif size < len(self._talon):
            # The card came off the waste, or off the stock to refill a reserve: either way, from here.
            del self._talon[turned]
        if turned:
            self._talon[turned - 1] = _top(view, "waste")

    def _first_that_fits(self, view: View) -> str | None:
        for source in (*(f"t{lane + 1}" for lane in self._order), "waste"):
            for foundation in self._order:
                wanted = _wanted(foundation, _size(view, f"f{foundation + 1}"))
                if wanted is not None and wanted == _top(view, source):
                    self._idle_deals = 0
                    return f"{source}-f{foundation + 1}"
        self._idle_deals += 1
        return DEAL if self._talon and self._idle_deals <= len(self._talon) + 1 else None

    def _position(self, view: View) -> Position:
        return Position(
            cost=0,
            deals=0,
            heights=tuple(_size(view, f"f{index + 1}") for index in LANES),
            lanes=tuple(_top(view, f"t{index + 1}") for index in LANES),
            reserves=tuple(_top(view, f"r{index + 1}") for index in LANES),
            talon=tuple(kind for kind in self._talon if kind is not None),
            turned=_size(view, "waste"),
            plays=(),
        )


def _plan(position: Position, width: int) -> list[str]:
    """A beam search, a card to a foundation at each step. Gives the furthest that it got."""
    beam = [position]
    while children := [child for parent in beam for child in _children(parent)]:
        children.sort(key=lambda child: child.cost)
        distinct: dict[object, Position] = {}
        for child in children:
            distinct.setdefault((child.heights, child.lanes, child.reserves), child)
        beam = list(distinct.values())[:width]
    return [move for deals, play in beam[0].plays for move in [*[DEAL] * deals, play]]


def _children(position: Position) -> Iterator[Position]:
    talon, turned = position.talon, position.turned
    for foundation, height in enumerate(position.heights):
        wanted = _wanted(foundation, height)
        if wanted is None:
            continue
        for lane in LANES:
            if position.lanes[lane] == wanted:
                yield _from_lane(position, lane, foundation)
        if wanted in talon:
            # Turning the waste over is a deal too, hence the one more.
            deals, index = min(
                ((index + 1 - turned) % (len(talon) + 1), index)
                for index, kind in enumerate(talon)
                if kind == wanted
            )
            rest = position._replace(talon=talon[:index] + talon[index + 1 :], turned=index)
            yield _scored(rest, deals, "waste", foundation)


def _from_lane(position: Position, lane: int, foundation: int) -> Position:
    lanes, reserves, talon = list(position.lanes), list(position.reserves), list(position.talon)
    index = max(0, min(position.turned, len(talon) - 1))
    lanes[lane], reserves[lane] = reserves[lane], talon.pop(index) if talon else None
    after = position._replace(lanes=tuple(lanes), reserves=tuple(reserves), talon=tuple(talon), turned=index)
    return _scored(after, 0, f"t{lane + 1}", foundation)


def _scored(position: Position, deals: int, source: str, foundation: int) -> Position:
    heights = tuple(height + (index == foundation) for index, height in enumerate(position.heights))
    buried = sum(
        card is not None and reserve is not None and reserve // 2 < card // 2
        for card, reserve in zip(position.lanes, position.reserves, strict=True)
    )
    return position._replace(
        cost=position.deals + deals + BURIED_RESERVE * buried,
        deals=position.deals + deals,
        heights=heights,
        plays=(*position.plays, (deals, f"{source}-f{foundation + 1}")),
    )


def _wanted(foundation: int, height: int) -> Kind | None:
    return None if height == FULL_FOUNDATION else SEQUENCES[foundation][height]


def _top(view: View, pile: str) -> Kind | None:
    cards = view[pile]["up"]
    return kind_of(CODES[cards[-1]]) if cards else None


def _size(view: View, pile: str) -> int:
    return view[pile]["down"] + len(view[pile]["up"])
