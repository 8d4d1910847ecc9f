"""One player's game: the table, the moves made, undo and hints."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import ne

from .cards import UNKNOWN
from .games import variant_named
from .lookahead import Hint
from .moves import DEAL, UNDO, Move, parse_move
from .refusals import IllegalMove
from .table import PILE_END, Table, View
from .winning_hints import find_win, hints_along

MAX_MOVES = 20_000
HINTS = 3


class Game:
    """A deal of the named game. The seed is hashed as given: pass a typed one through `read_seed`."""

    __slots__ = ("_history", "_positions", "_searched_at", "_table", "_variant", "_winning_hints")

    def __init__(self, game: str, seed: str) -> None:
        self._variant = variant_named(game)
        self._table = self._variant.new_table(seed)
        self._history: list[str] = []
        # The fingerprints of the positions on the way here, this one last. Undo drops one.
        self._positions = array("q", [self._table.fingerprint()])
        # The hints along the last win that was found, so that following them gets there.
        self._winning_hints: dict[int, Hint] | None = None
        self._searched_at: int | None = None

    @property
    def name(self) -> str:
        return self._variant.name

    @property
    def history(self) -> Sequence[str]:
        """Every move played, `undo` included."""
        return self._history

    @property
    def moves(self) -> int:
        return len(self._history)

    @property
    def score(self) -> int:
        return self._variant.start_score - len(self._history)

    @property
    def progress(self) -> int:
        """From 0 to 100, which is a win."""
        return max(0, 100 * self._table.points // self._table.goal)

    @property
    def won(self) -> bool:
        return self._table.points == self._table.goal

    @property
    def runs(self) -> int:
        """The cards on the foundations, divided by 13 and rounded down. In Spider, the runs removed."""
        return sum(map(len, self._table.piles[self._variant.foundations])) // 13

    @property
    def undos(self) -> int:
        """How many moves can be taken back."""
        return 0 if self.won else len(self._positions) - 1

    def view(self) -> View:
        """Every pile, as the player sees it."""
        return self._table.view()

    def play(self, move: Move | str) -> View:
        """Plays a move and gives the piles that it changed. Raises IllegalMove, changing nothing."""
        table = self._table
        before = PILE_END.join(table.piles).split(PILE_END)
        self._advance(parse_move(move) if isinstance(move, str) else move)
        changed = compress(range(len(before)), map(ne, table.piles, before))
        return {table.names[index]: table.show(index) for index in changed}

    def play_all(self, moves: Iterable[str]) -> None:
        """As `play` for each, and quicker for showing nothing."""
        for move in moves:
            self._advance(parse_move(move))

    def _advance(self, move: Move) -> None:
        table = self._table
        if table.points == table.goal:
            raise IllegalMove("already_won")
        if len(self._history) == MAX_MOVES:
            raise IllegalMove("move_limit")
        if move.text != UNDO:
            self._variant.play(table, move)
            self._positions.append(table.fingerprint())
        elif len(self._positions) > 1:
            self._positions.pop()
            table.take_back()
        else:
            raise IllegalMove("nothing_to_undo")
        self._history.append(move.text)

    def hint(self) -> str | None:
        """A useful move, or None. It is chosen from what the player has seen, never from hidden cards."""
        return hint.move if (hint := self.full_hint()) else None

    def full_hint(self) -> Hint | None:
        """The same move, and with a `deal`, the card that it is for if the player could know."""
        if self.won or self.moves == MAX_MOVES:
            return None
        if openings := self.openings_to_search():
            self.note_search(self.search(openings))
        return self._winning_hint() or self._plain_hint()

    def openings_to_search(self) -> list[list[str]]:
        """What `full_hint` would first pass to `search`, if anything. A server runs that elsewhere."""
        if self._searched_at == self._positions[-1] or any(UNKNOWN in p for p in self._table.known().piles):
            return []
        winning = self._winning_hint()
        if winning and winning.move != DEAL:
            return []
        # Nobody should be told to deal past a card that can go home, unless the win depends on it.
        home = [[move] for move in self._variant.legal_moves(self._table) if move.startswith("waste-f")]
        return home[:1] if winning else [*home[:1], []]

    def search(self, openings: list[list[str]]) -> list[str] | None:
        return find_win(self._variant, self._table, openings)

    def note_search(self, win: list[str] | None) -> None:
        self._searched_at = self._positions[-1]
        if win:
            self._winning_hints = hints_along(self._variant, self._table, win)

    def _winning_hint(self) -> Hint | None:
        return self._winning_hints.get(self._positions[-1]) if self._winning_hints else None

    def _plain_hint(self) -> Hint | None:
        earlier = set(self._positions)
        for hint in self._variant.hints(self._table.known()):
            # A search of the stock must be allowed to pass the same cards again.
            if hint.look_for or self._position_after(hint.move) not in earlier:
                return hint
        return None

    def is_stuck(self) -> bool:
        """Whether it is sure, from what the player has seen, that only undo helps."""
        return not self.won and self._variant.is_stuck(self._table.known())

    def _position_after(self, move: str) -> int:
        # This gives nothing away: a move that shows a new card never leads to an earlier position.
        self._variant.play(self._table, parse_move(move))
        position = self._table.fingerprint()
        self._table.take_back()
        return position


def legal_moves(game: str, view: View) -> list[str]:
    """Every legal move on a table of which all piles are given, except `undo`."""
    variant = variant_named(game)
    return variant.legal_moves(Table.from_view(variant.pile_names, view))
