"""`Game.is_stuck` against a search that sees every card and tries every move, deals included.

`DEALS=60 ./run test tests/rules/test_dead_ends.py -s` tries more positions, and prints the figures.
"""

import os
import random
from collections import Counter

import pytest

from samedeal.bot_levels import LEVELS
from samedeal_rules import GAMES, Game, legal_moves, parse_move
from samedeal_rules.cards import FACE_DOWN
from samedeal_rules.games import variant_named
from samedeal_rules.table import Table

DEALS = int(os.environ.get("DEALS", 10))
MOST_POSITIONS = 20 * DEALS
Q6 = """t3-t9 t2-t9 t4-t5 t4-t8 t4-t2 t1-t6 t1-t4 t2-t4x2 t2-t1 t5-t2x2 t5-t6 deal t3-t1 t3-t2 t8-t3 deal
t2-t8 t10-t5 t7-t6 t7-t1 t7-t1 deal t9-t2 t6-t1 t9-t7 deal t4-t1 deal t8-t7 t8-t6 t3-t6 t7-t3x2 t7-t1 t9-t7"""


def can_go_on(game):
    """None if there are too many positions to try."""
    variant = variant_named(game.name)
    names = variant.pile_names
    waiting = [name in ("stock", "waste") or (name[0] == "r" and "waste" in names) for name in names]
    start = tuple(map(bytes, game._table.piles))

    def left(piles):
        unplayed = sum(len(pile) for pile, waits in zip(piles, waiting, strict=True) if waits)
        return unplayed + sum(card >= FACE_DOWN for pile in piles for card in pile if pile[0] >= FACE_DOWN)

    def key(piles):
        """Which column or cell is which matters only where each column has a reserve."""
        kinds = names if game.name == "shady-lanes" else [name[0] for name in names]
        return tuple(sorted(zip(kinds, piles, strict=True)))

    seen, queue, at_first = {key(start)}, [start], left(start)
    for position in queue:
        if len(queue) > MOST_POSITIONS:
            return None
        table = Table(names, position)
        for move in variant.legal_moves(table):
            variant.play(table, parse_move(move))
            after = tuple(map(bytes, table.piles))
            table.take_back()
            home = zip(after[variant.foundations], start[variant.foundations], strict=True)
            if left(after) < at_first or any(len(now) > len(then) for now, then in home):
                return True
            if key(after) not in seen:
                seen.add(key(after))
                queue.append(after)
    return False


def positions(name, seed):
    """Part of a weak bot's game, careless moves until they get nowhere, and back through the last ones."""
    game, chance = Game(name, seed), random.Random(seed)
    opening = LEVELS["easy"].play_out(name, seed).history
    game.play_all(opening[: int(len(opening) * chance.choice((0.3, 0.6, 1)))])
    best, best_at = game.progress, game.moves
    while not game.won and game.moves < best_at + 60 and (moves := game._variant.legal_moves(game._table)):
        eager = [move for move in moves if move[0] == "w" or "-f" in move]
        game.play(chance.choice(eager or [move for move in moves if move[0] != "f"] or moves))
        if game.progress > best:
            best, best_at = game.progress, game.moves
    for back in (0, game.moves - best_at, 2, 4, 8):
        if not game.won and game.undos >= back:
            game.play_all(["undo"] * back)
            yield game


@pytest.mark.parametrize("name", GAMES)
def test_nearly_every_dead_end_is_announced_and_no_other_position(name):
    verdicts = [
        (can_go_on(game), game.is_stuck())
        for deal in range(DEALS)
        for game in positions(name, f"dead-{deal}")
    ]
    announced = [stuck for alive, stuck in verdicts if alive is False]
    print(f"\n{name}, by (can go on, announced): {dict(Counter(verdicts))}")
    assert (True, True) not in verdicts
    assert 4 <= len(announced) <= len(verdicts) - 4
    assert sum(announced) >= 0.95 * len(announced)


def test_a_spider_game_with_only_shuffles_left_is_stuck_until_it_is_undone_far_enough():
    game = Game("spider2", "q6")
    game.play_all(Q6.split())
    assert legal_moves(game.name, game.view())
    assert game.is_stuck()
    game.play_all(["undo"] * 7)
    assert not game.is_stuck()


def test_shady_lanes_is_stuck_where_its_plain_hints_end_though_it_can_still_be_dealt():
    game = Game("shady-lanes", "q4")
    while hint := game._plain_hint():
        game.play(hint.move)
    assert "deal" in legal_moves(game.name, game.view())
    assert game.is_stuck()


def test_a_hopeless_stock_is_not_given_away_before_the_player_has_seen_it():
    game = Game("klondike3", "h141")
    assert can_go_on(game) is False
    verdicts = []
    for _ in range(9):
        verdicts.append(game.is_stuck())
        game.play("deal")
    assert (verdicts[0], verdicts[-1]) == (False, True)
