"""Whether a game can go on, judged in any game from what the player has seen.

A game goes on if some line of moves turns a card, brings a new one into play, or puts one home.
"""

from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from .cards import NAMES, UNKNOWN
from .moves import DEAL, parse_move
from .rules import Rules
from .shuffle import deck_of
from .table import PILE_END, Table

# This runs on the server's event loop, so it tries no more moves than this.
_MOST_MOVES = 500


class LookFor(NamedTuple):
    """The card to deal for, and the pile that it then goes on."""

    card: str
    to: str


class Hint(NamedTuple):
    move: str
    look_for: LookFor | None = None


class Prospect(NamedTuple):
    stuck: bool
    """True only if every line was tried."""
    move: str | None = None
    """The first move of the shortest line that goes on, if one was found."""


def general_hints(rules: Rules, known: Table) -> Iterator[Hint]:
    """The hints of a game that brings none."""
    prospect = look_ahead(rules, known)
    if prospect.move:
        yield Hint(prospect.move)
    if not prospect.stuck and prospect.move != DEAL and not rules.refuse_deal(known):
        yield Hint(DEAL)


def deal_for(card: int, pile: str) -> Hint:
    return Hint(DEAL, LookFor(NAMES[card], pile))


def look_ahead(rules: Rules, known: Table) -> Prospect:
    """A breadth-first search of the moves that only rearrange cards. It leaves `known` as it was."""
    start = PILE_END.join(known.piles)
    baseline, waste = _Baseline(rules, known), _Waste(rules, known)
    reached, waiting, tried = {rules.identity(known)}, deque([("", start)]), 0
    while waiting:
        first, position = waiting.popleft()
        table = Table(known.names, position.split(PILE_END))
        for move in rules.legal_moves(table):
            if move == DEAL and rules.cycles_stock:
                continue
            if move == DEAL and UNKNOWN in position:
                return Prospect(False, first or move)
            rules.play(table, parse_move(move))
            if baseline.is_passed_by(table):
                return Prospect(False, first or move)
            if (identity := rules.identity(table)) not in reached:
                reached.add(identity)
                waiting.append((first or move, PILE_END.join(table.piles)))
            table.take_back()
            tried += 1
        if waste.can_give_to(table):
            return Prospect(False, first or DEAL)
        if waiting and tried > _MOST_MOVES:
            return Prospect(False)
    return Prospect(True)


def unseen_cards(rules: Rules, known: Table) -> list[int]:
    """The cards that a player who counts knows to be hidden somewhere."""
    return list(Counter(deck_of(rules.suits)) - Counter(b"".join(known.piles)))


class _Baseline:
    """What a line must improve on."""

    def __init__(self, rules: Rules, known: Table) -> None:
        self._rules = rules
        self._home = list(map(len, known.piles[rules.foundations]))
        self._left = self._count_left(known)

    def _count_left(self, table: Table) -> int:
        waiting = sum([len(table.piles[index]) for index in self._rules.out_of_play])
        return waiting + b"".join(table.piles).count(UNKNOWN)

    def is_passed_by(self, table: Table) -> bool:
        home = map(len, table.piles[self._rules.foundations])
        return self._count_left(table) < self._left or any(map(int.__gt__, home, self._home))


class _Waste:
    """The cards that dealing can bring to the top of the waste, where the stock goes round.

    Knowing them spares the search from trying every position with the stock at every place.
    """

    def __init__(self, rules: Rules, known: Table) -> None:
        self._rules = rules
        self._known = known
        self._cards: set[int] | None = None
        self._refusing: set[tuple[int, bytes]] = set()

    def can_give_to(self, table: Table) -> bool:
        """It replaces the waste of `table`."""
        if not self._rules.cycles_stock:
            return False
        waste = self._rules.index["waste"]
        if self._cards is None:
            self._cards = self._go_round(waste)
        for target, pile in enumerate(table.piles):
            if target == waste or (target, bytes(pile)) in self._refusing:
                continue
            for card in self._cards:
                table.piles[waste] = bytearray([card])
                if not self._rules.refuse_transfer(table, waste, target, 1):
                    return True
            self._refusing.add((target, bytes(pile)))
        return False

    def _go_round(self, waste: int) -> set[int]:
        table = Table(self._known.names, self._known.piles)
        cards: set[int] = set()
        sizes = set()
        while len(table.piles[waste]) not in sizes and not self._rules.refuse_deal(table):
            sizes.add(len(table.piles[waste]))
            cards.update(table.piles[waste][-1:])
            self._rules.deal(table)
        if UNKNOWN in cards:
            cards.update(unseen_cards(self._rules, self._known))
        return cards - {UNKNOWN}
