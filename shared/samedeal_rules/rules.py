"""What a game's rules must define. Undo, score, views and history are the same for all, and are not here."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from .cards import ACE, KING, rank_of
from .moves import DEAL, Move, notate
from .refusals import IllegalMove
from .shuffle import shuffle
from .table import PILE_END, Table


@lru_cache(maxsize=1024)
def _shuffled(game: str, seed: str, suits: str) -> bytes:
    """Everyone in a room has the same deal."""
    return bytes(shuffle(game, seed, suits))


class Rules(ABC):
    """It holds no position, so one instance serves every table."""

    pile_names: tuple[str, ...]
    start_score: int
    goal: int
    """The table's points at a win. Progress is the share of them reached."""
    reasons: Mapping[str, str] = {}
    """The sentences for refusals that only this game has."""
    waste_shown = 1
    """How many cards of the waste can be seen. A deal turns no more than that onto it."""
    cycles_stock = False
    """Whether `deal` goes round the same cards without limit, and does nothing but offer the waste's top
    card to the other piles, each of which takes or refuses it by its own cards alone."""
    alike: tuple[slice, ...] = ()
    """Groups of piles whose order makes no difference, dealing aside. It only speeds up searches."""

    def __init__(self, name: str, suits: str) -> None:
        self.name = name
        self.suits = suits
        self.index = {pile: index for index, pile in enumerate(self.pile_names)}
        places = [index for pile, index in self.index.items() if pile[0] == "f"]
        self.foundations = slice(places[0], places[-1] + 1) if places else slice(0)
        self.out_of_play = [self.index[pile] for pile in ("stock", "waste") if pile in self.index]
        """The piles whose cards have yet to come into play."""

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

    def shuffled(self, seed: str) -> list[int]:
        return list(_shuffled(self.name, seed, self.suits))

    def new_table(self, seed: str) -> Table:
        return Table(self.pile_names, self.lay_out(self.shuffled(seed)), self.goal, self.waste_shown)

    def identity(self, table: Table) -> bytes:
        """Equal for positions that differ only in the order of piles that are alike."""
        piles = table.piles.copy()
        for group in self.alike:
            piles[group] = sorted(piles[group])
        return PILE_END.join(piles)

    def play(self, table: Table, move: Move) -> None:
        """Plays any move but `undo`, or raises IllegalMove and changes nothing."""
        if move.text == DEAL:
            if reason := self.refuse_deal(table):
                raise IllegalMove(reason, self.reasons.get(reason))
            table.begin()
            self.deal(table)
            return
        source, target = self.index.get(move.source), self.index.get(move.target)
        if source is None or target is None:
            raise IllegalMove("no_such_pile")
        if source == target:
            raise IllegalMove("same_pile")
        if reason := self.refuse_transfer(table, source, target, move.count):
            raise IllegalMove(reason, self.reasons.get(reason))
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
    """The usual rule for a column: down by one in any suit, and anything on an empty pile."""
    if not pile or rank_of(pile[-1]) == rank_of(card) + 1:
        return None
    if rank_of(pile[-1]) == ACE:
        return "onto_ace"
    return "king_needs_gap" if rank_of(card) == KING else "wrong_rank"
