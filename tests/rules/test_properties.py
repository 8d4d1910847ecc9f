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
@settings(max_examples=6)
@given(seed=st.text(min_size=1))
def test_the_cards_stay_and_undo_restores_each_position_exactly(name, seed):
    game, earlier = Game(name, seed), []
    deck = all_cards(game)
    assert deck.total() == (52 if name.startswith(("klondike", "freecell")) else 104)
    for _ in wander(game, seed):
        del earlier[game.undos :]
        earlier.append(([bytes(pile) for pile in game._table.piles], game.progress))
        assert all_cards(game) == deck
        assert sum(pile["down"] + len(pile["up"]) for pile in game.view().values()) == deck.total()
    while game.undos:
        game.play("undo")
        assert ([bytes(pile) for pile in game._table.piles], game.progress) == earlier[game.undos]


@every_game
@settings(max_examples=10)
@given(seed=st.text(min_size=1), length=st.integers(0, 60))
def test_no_view_hint_or_dead_end_changes_when_the_cards_not_yet_seen_do(name, seed, length):
    game, went_round = Game(name, seed), []
    for _ in wander(game, seed, length):
        del went_round[game.undos :]
        went_round.append(not game.view().get("stock", {}).get("down"))
    game._positions = game._positions[-1:]
    seen, told, table = game.view(), (game.full_hint(), game.is_stuck()), game._table
    hidden = [
        (pile, at)
        for pile_name, pile in zip(table.names, table.piles, strict=True)
        for at in range(seen[pile_name]["down"])
        if pile_name[0] == "t" or (pile_name == "stock" and not any(went_round))
    ]
    cards = [pile[at] % FACE_DOWN for pile, at in hidden]
    random.Random(seed).shuffle(cards)
    for (pile, at), card in zip(hidden, cards, strict=True):
        pile[at] = card + pile[at] // FACE_DOWN * FACE_DOWN
    assert (game.view(), (game.full_hint(), game.is_stuck())) == (seen, told)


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


@pytest.mark.parametrize("name", ["shady-lanes", "klondike1", "klondike3"])
@pytest.mark.parametrize("seed", ["q3", "b"])
def test_the_card_that_a_hint_says_to_look_for_turns_up_within_a_pass_and_goes_there(name, seed):
    game, searches = Game(name, seed), 0
    while hint := game.full_hint():
        is_bare_deal = hint == ("deal", None) and hint != game._winning_hint()
        assert not is_bare_deal or (name != "shady-lanes" and game.view()["stock"]["down"])
        if hint.look_for and game.history[-1:] != ["deal"]:
            searches, deals = searches + 1, 0
            while game.view()["waste"]["up"][-1:] != [hint.look_for.card]:
                game.play("deal")
                deals += 1
                assert deals <= 93
            game.play(f"waste-{hint.look_for.to}")
        else:
            game.play(hint.move)
    assert searches


PILE = st.sampled_from(
    ["stock", "waste", *(f"{kind}{number}" for kind in "tfr" for number in (1, 2, 4, 10, 99))]
)
MOVE_TEXT = st.text(max_size=8) | st.builds(
    "{}-{}{}".format, PILE, PILE, st.sampled_from(["", "x2", "x13", "x0"])
)


@every_game
@settings(max_examples=40)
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
    game = Game(name, seed := "win-1")
    opening = [legal_moves(name, game.view())[-1], "undo", game.hint()]
    for move in [*opening, *solve(name, seed, after=opening, give_up=lambda: False)]:
        game.play(move)
    assert game.won
    assert solve(name, seed, give_up=lambda: True) is None
