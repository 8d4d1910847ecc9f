"""Once every card has been seen, hints lie on a win."""

import pytest

from samedeal_rules import Game, legal_moves, solve

_TRAP = "t1-r1 t1-r2 t1-r3 t5-r4 t5-t2 t6-t1 t6-t1 r3-t5 t6-r3 r1-t6 t8-r1 t8-t7 t8-t2 t8-f4 t4-t2 r4-t7"
TRAP = [*_TRAP.split(), "t1-r4"]
"""In FreeCell's deal 1, after which the move that looks best loses."""


def test_the_hint_avoids_a_move_that_looks_good_and_loses():
    game = Game("freecell", "1")
    game.play_all(TRAP)
    wins = [
        solve("freecell", "1", after=[*TRAP, hint.move], give_up=lambda: False) is not None
        for hint in (game._plain_hint(), game.full_hint())
    ]
    assert wins == [False, True]


def test_hints_alone_win_the_first_twenty_deals_of_freecell():
    for number in range(1, 21):
        game = Game("freecell", str(number))
        while move := game.hint():
            game.play(move)
        assert game.won, number


@pytest.mark.parametrize("seed", ["q3", "1"])
def test_shady_lanes_never_says_deal_while_the_waste_can_go_home(seed):
    game = Game("shady-lanes", seed)
    while move := game.hint():
        can_go_home = any(each.startswith("waste-f") for each in legal_moves(game.name, game.view()))
        assert not (move == "deal" and can_go_home)
        game.play(move)
    assert game.won
