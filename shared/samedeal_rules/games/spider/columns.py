"""Spider columns for the search: immutable, priced, and shared, so that a move is two dictionary look-ups."""

from __future__ import annotations

from ...cards import FACE_DOWN, RANK_STEP, rank_of
from .layout import FULL_RUN

NO_RANK = -1

# A card's price estimates the trouble of getting it off what it lies on: nothing, the next rank up in
# another suit, a still higher rank, or an equal or lower one. On the next card of its suit it is free.
_ON_NOTHING, _ON_OTHER_SUIT, _ON_HIGHER, _ON_LOWER = 22, 18, 26, 30
_FACE_DOWN_EXTRA = 10


class Column:
    """A top card on a shorter column. Columns grown from one empty column are equal only if identical."""

    __slots__ = ("_pushed", "_put", "_taken", "beneath", "card", "family", "price", "rank", "run")

    def __init__(self, beneath: Column | None = None, card: int = 0) -> None:
        self.beneath: Column = beneath or self
        self.card = card
        self._pushed: dict[int, Column] = {}
        self._put: dict[int, Column] = {}
        self._taken: dict[int, Column] = {}
        self.rank = NO_RANK
        # `run` counts the cards that can move together. Summed over a table, `family` counts each top rank.
        self.run = self.price = self.family = 0
        if beneath is None:
            return
        self.rank = rank_of(card % FACE_DOWN)
        self.run = beneath.run + 1 if beneath.card == card + RANK_STEP else 1
        self.price = beneath.price + self._own_price() + _FACE_DOWN_EXTRA * (card >= FACE_DOWN)
        self.family = 1 << 4 * self.rank

    def _own_price(self) -> int:
        if not self.beneath.run:
            return _ON_NOTHING
        drop = self.beneath.rank - self.rank
        if drop != 1:
            return _ON_HIGHER if drop > 1 else _ON_LOWER
        return 0 if (self.beneath.card - self.card) % FACE_DOWN == RANK_STEP else _ON_OTHER_SUIT

    def push(self, card: int) -> Column:
        column = self._pushed.get(card)
        if column is None:
            column = self._pushed[card] = Column(self, card)
        return column

    def take(self, count: int) -> Column:
        """Without its top `count` cards, and with the card that this uncovers turned up."""
        rest = self._taken.get(count)
        if rest is None:
            rest = self
            for _ in range(count):
                rest = rest.beneath
            if rest.card >= FACE_DOWN:
                rest = rest.beneath.push(rest.card - FACE_DOWN)
            self._taken[count] = rest
        return rest

    def put(self, top: int, count: int) -> Column:
        """With the run of `count` cards that ends in `top` added, and a finished run removed."""
        column = self._put.get(key := count * FACE_DOWN + top)
        if column is None:
            column = self
            for above in reversed(range(count)):
                column = column.push(top + RANK_STEP * above)
            if column.run == FULL_RUN:
                column = column.take(FULL_RUN)
            self._put[key] = column
        return column
