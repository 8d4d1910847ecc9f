"""The cards on the table, what a player may see of them, and a journal that takes moves back."""

from collections.abc import Sequence
from typing import Self, TypedDict

from .cards import CODES, FACE_DOWN, NAMES, UNKNOWN


class PileView(TypedDict):
    """A count of unseen cards, then the seen ones, bottom first."""

    down: int
    up: list[str]


View = dict[str, PileView]

_HIDDEN = bytes(range(FACE_DOWN, UNKNOWN + 1))
_CONCEAL = bytes(card if card < FACE_DOWN else UNKNOWN for card in range(256))
PILE_END = b"\xff"

# A journal entry is three bytes: a source, a target, and a count of cards or one of these marks.
_BEGIN, _TURN_UP, _TURN_OVER = 255, 254, 253


class Table:
    """Piles of cards, each with its top at the end, changed only in ways that the journal can reverse.

    `points` is the game's own measure of progress, -256 to 255, and `goal` is its value at a win. The game
    keeps it up; undo restores it.
    """

    __slots__ = ("_journal", "_passes", "_waste_shown", "goal", "names", "piles", "points")

    def __init__(
        self, names: Sequence[str], piles: Sequence[Sequence[int]], goal: int = 0, waste_shown: int = 1
    ) -> None:
        self.names = names
        self.piles = [bytearray(pile) for pile in piles]
        self.points = 0
        self.goal = goal
        self._waste_shown = waste_shown
        self._passes = 0
        self._journal = bytearray()

    @classmethod
    def from_view(cls, names: Sequence[str], view: View) -> Self:
        """The table as it looks, with UNKNOWN for each card that does not show."""
        shown = [view[name] for name in names]
        return cls(names, [[UNKNOWN] * pile["down"] + [CODES[card] for card in pile["up"]] for pile in shown])

    def show(self, index: int) -> PileView:
        """The one place that decides which cards may be seen."""
        name, pile = self.names[index], self.piles[index]
        if name[0] == "t":
            seen = [NAMES[card] for card in pile.lstrip(_HIDDEN)]
            return {"down": len(pile) - len(seen), "up": seen}
        if name == "stock" or not pile:
            return {"down": len(pile), "up": []}
        seen = [NAMES[card] for card in pile[-self._waste_shown if name == "waste" else -1 :]]
        return {"down": len(pile) - len(seen), "up": seen}

    def known(self) -> "Table":
        """A copy for a player who forgets nothing, with UNKNOWN for each card that has never shown.

        A card in the waste or on a foundation showed on its way there, and so did all of the stock once the
        waste has been turned over.
        """
        piles = [pile.translate(_CONCEAL) for pile in self.piles]
        if "stock" in self.names and not self._passes:
            stock = piles[self.names.index("stock")]
            stock[:] = [UNKNOWN] * len(stock)
        return Table(self.names, piles)

    def view(self) -> View:
        return {name: self.show(index) for index, name in enumerate(self.names)}

    def fingerprint(self) -> int:
        """Equal for equal positions, within one process."""
        return hash(PILE_END.join(self.piles))

    def begin(self) -> None:
        """Starts a move: all that follows is taken back together."""
        self._journal.extend((self.points % 256, self.points < 0, _BEGIN))

    def shift(self, source: int, target: int, count: int = 1) -> None:
        """Moves the top `count` cards, keeping their order."""
        pile = self.piles[source]
        self.piles[target] += pile[-count:]
        del pile[-count:]
        self._journal.extend((source, target, count))

    def turn_up(self, index: int) -> None:
        """Shows the face-down card at the top of a tableau pile."""
        self.piles[index][-1] -= FACE_DOWN
        self._journal.extend((index, index, _TURN_UP))

    def turn_over(self, source: int, target: int) -> None:
        """Turns a whole pile upside down, onto an empty one."""
        self.piles[source], self.piles[target] = bytearray(), self.piles[source][::-1]
        self._passes += 1
        self._journal.extend((source, target, _TURN_OVER))

    def take_back(self) -> None:
        """Reverses the last move."""
        piles, journal = self.piles, self._journal
        while True:
            source, target, action = journal[-3:]
            del journal[-3:]
            if action == _BEGIN:
                self.points = source - 256 * target
                return
            if action == _TURN_UP:
                piles[source][-1] += FACE_DOWN
            elif action == _TURN_OVER:
                piles[source], piles[target] = piles[target][::-1], bytearray()
                self._passes -= 1
            else:
                piles[source] += piles[target][-action:]
                del piles[target][-action:]
