"""What a game must define. Undo, score, views and history are the same for all, and are not here."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence

from .cards import ACE, KING, rank_of
from .exhaustive import best_first
from .moves import DEAL, Move, notate
from .refusals import REASONS, IllegalMove
from .shuffle import shuffle
from .table import Table

GiveUp = Callable[[], bool]


class Variant(ABC):
    """One game's rules. It holds no position, so one instance serves every table."""

    pile_names: tuple[str, ...]
    start_score: int
    # The table's points at a win. Progress is the share of them reached.
    goal: int
    # Games are listed by this, then by name.
    order = 100
    # A game that refuses for reasons of its own adds their sentences here.
    reasons = REASONS

    def __init__(self, name: str, suits: str) -> None:
        self.name = name
        self.suits = suits
        self.index = {pile: index for index, pile in enumerate(self.pile_names)}
        places = [index for pile, index in self.index.items() if pile[0] == "f"]
        self.foundations = slice(places[0], places[-1] + 1) if places else slice(0)

    @abstractmethod
    def lay_out(self, cards: list[int]) -> Sequence[Sequence[int]]:
        """The first position, from the shuffled cards: a pile for each of `pile_names`, top last."""

    @abstractmethod
    def refuse_deal(self, table: Table) -> str | None:
        """The reason that `deal` is illegal, or None."""

    @abstractmethod
    def deal(self, table: Table) -> None:
        """Plays a legal `deal`, with all that it sets off."""

    @abstractmethod
    def refuse_transfer(self, table: Table, source: int, target: int, count: int) -> str | None:
        """The reason that moving cards between these two different piles is illegal, or None."""

    @abstractmethod
    def transfer(self, table: Table, source: int, target: int, count: int) -> None:
        """Plays a legal move between piles, with all that it sets off."""

    def candidates(self, table: Table) -> Iterator[tuple[int, int, int]]:
        """Transfers that include every legal one. A game may narrow them down, for speed alone."""
        for source, pile in enumerate(table.piles):
            for target in range(len(table.piles)):
                for count in range(1, min(len(pile), 13) + 1):
                    yield source, target, count

    def hints(self, seen: Table) -> Iterator[str]:
        """Useful moves, best first, given only what the player sees. By default, every legal transfer."""
        return (move for move in self.legal_moves(seen) if move != DEAL)

    def search(self, table: Table, give_up: GiveUp) -> list[str] | None:
        """A win for one who knows every card. A game with a quicker way of its own tries that first."""
        return best_first(self, table, give_up)

    def new_table(self, seed: str) -> Table:
        return Table(self.pile_names, self.lay_out(shuffle(self.name, seed, self.suits)))

    def play(self, table: Table, move: Move) -> None:
        """Plays any move but `undo`, or raises IllegalMove and changes nothing."""
        if move.text == DEAL:
            if reason := self.refuse_deal(table):
                raise IllegalMove(reason, self.reasons[reason])
            table.begin()
            self.deal(table)
            return
        source, target = self.index.get(move.source), self.index.get(move.target)
        if source is None or target is None:
            raise IllegalMove("no_such_pile")
        if source == target:
            raise IllegalMove("same_pile")
        if reason := self.refuse_transfer(table, source, target, move.count):
            raise IllegalMove(reason, self.reasons[reason])
        table.begin()
        self.transfer(table, source, target, move.count)

    def legal_moves(self, table: Table) -> list[str]:
        moves = [
            notate(self.pile_names[source], self.pile_names[target], count)
            for source, target, count in self.candidates(table)
            if source != target and not self.refuse_transfer(table, source, target, count)
        ]
        return moves if self.refuse_deal(table) else [*moves, DEAL]


def numbered(letter: str, count: int) -> tuple[str, ...]:
    return tuple(f"{letter}{number}" for number in range(1, count + 1))


def refuse_building_down(card: int, pile: bytearray) -> str | None:
    """The tableau rule of both games: down by one in any suit, and anything on an empty pile."""
    if not pile or rank_of(pile[-1]) == rank_of(card) + 1:
        return None
    if rank_of(pile[-1]) == ACE:
        return "onto_ace"
    return "king_needs_gap" if rank_of(card) == KING else "wrong_rank"
