import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samedeal_rules import GAMES, Game, IllegalMove, MalformedMove, legal_moves, solve
from samedeal_rules.cards import FACE_DOWN

every_game = pytest.mark.parametrize("name", GAMES)


def wander(game, seed, length=150):
    """Plays at random, and yields before each move."""
    chance = random.Random(seed)
    for _ in range(length):
        if not (moves := legal_moves(game.name, game.view()) + ["undo"] * bool(game.undos)):
            return
        yield
        game.play(chance.choice(moves))


def all_cards(game):
    return Counter(card % FACE_DOWN for pile in game._table.piles for card in pile)


@every_game
@settings(max_examples=15)
@given(seed=st.text(min_size=1))
def test_the_104_cards_stay_and_undo_restores_each_position_exactly(name, seed):
    game, earlier = Game(name, seed), []
    deck = all_cards(game)
    for _ in wander(game, seed):
        del earlier[game.undos :]
        earlier.append(([bytes(pile) for pile in game._table.piles], game.progress))
        assert all_cards(game) == deck
        assert sum(pile["down"] + len(pile["up"]) for pile in game.view().values()) == 104
    while game.undos:
        game.play("undo")
        assert ([bytes(pile) for pile in game._table.piles], game.progress) == earlier[game.undos]


@every_game
@settings(max_examples=10)
@given(seed=st.text(min_size=1), length=st.integers(0, 60))
def test_neither_the_view_nor_the_hint_changes_when_the_hidden_cards_do(name, seed, length):
    game = Game(name, seed)
    list(wander(game, seed, length))
    game._positions = game._positions[-1:]
    seen, hint, table = game.view(), game.hint(), game._table
    hidden = [
        (pile, at)
        for pile_name, pile in zip(table.names, table.piles, strict=True)
        for at in range(seen[pile_name]["down"])
        if pile_name[0] in "ts"
    ]
    cards = [pile[at] % FACE_DOWN for pile, at in hidden]
    random.Random(seed).shuffle(cards)
    for (pile, at), card in zip(hidden, cards, strict=True):
        pile[at] = card + pile[at] // FACE_DOWN * FACE_DOWN
    assert (game.view(), game.hint()) == (seen, hint)


@every_game
@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_following_hints_ends_and_never_returns_to_a_position_but_by_dealing(name, seed):
    game, positions = Game(name, seed), set()
    while move := game.hint():
        game.play(move)
        position = tuple(map(bytes, game._table.piles))
        assert move == "deal" or position not in positions
        assert game.moves < 5000
        positions.add(position)
    assert game.progress > 0


PILE = st.sampled_from(
    ["stock", "waste", *(f"{kind}{number}" for kind in "tfr" for number in (1, 2, 4, 10, 99))]
)
MOVE_TEXT = st.text(max_size=8) | st.builds(
    "{}-{}{}".format, PILE, PILE, st.sampled_from(["", "x2", "x13", "x0"])
)


@every_game
@given(texts=st.lists(MOVE_TEXT, max_size=30))
def test_any_text_is_a_legal_move_or_changes_nothing(name, texts):
    game = Game(name, "fuzz")
    for text in texts:
        before, moves = game.view(), game.moves
        with suppress(IllegalMove, MalformedMove):
            game.play(text)
        assert text in legal_moves(name, before) if game.moves > moves else game.view() == before


@every_game
def test_the_solver_wins_from_the_start_and_from_midway_and_gives_up_when_told(name):
    game = Game(name, "solvable")
    opening = ["deal", "undo", game.hint()]
    for move in [*opening, *solve(name, "solvable", after=opening, give_up=lambda: False)]:
        game.play(move)
    assert game.won
    assert solve(name, "solvable", give_up=lambda: True) is None
