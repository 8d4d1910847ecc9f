"""Finds a win for one who knows every hidden card. It is incomplete: finding none proves nothing."""

from collections.abc import Sequence

from .exhaustive import GiveUp
from .game import MAX_MOVES, Game
from .games import variant_named
from .moves import parse_move, without_undone


def solve(game: str, seed: str, *, after: Sequence[str] = (), give_up: GiveUp) -> list[str] | None:
    """A short winning line from the position after the moves `after`, or None if none was found.

    `give_up` is asked every few milliseconds, and ends the search by saying yes. Unless it does, the same
    arguments give the same line. Raises IllegalMove or MalformedMove if `after` cannot be played.
    """
    variant = variant_named(game)
    # The proof starts without the undone moves, so that a long game does not run into the limit on moves.
    played, proof, table = Game(game, seed), Game(game, seed), variant.new_table(seed)
    played.play_all(after)
    for move in without_undone(after):
        variant.play(table, parse_move(move))
        proof.play(move)
    line = [] if proof.won else variant.search(table, give_up)
    if line is None or proof.moves + len(line) > MAX_MOVES:
        return None
    proof.play_all(line)
    if not proof.won:
        raise AssertionError(f"The {game} search gave a line that does not win.")
    return line
