import pytest

from samedeal_rules import Game, commitment, legal_moves
from samedeal_rules.cards import NAMES
from samedeal_rules.games import variant_named
from tests.support.wins import VECTORS, read_vector

every_vector = pytest.mark.parametrize("name", sorted(path.stem for path in VECTORS.glob("*.jsonl")))


@every_vector
def test_a_seed_gives_the_worked_deal(name):
    deal, _ = read_vector(name)
    game, seed = deal["game"], deal["seed"]
    assert [NAMES[card] for card in variant_named(game).shuffled(seed)] == deal["shuffled"].split()
    assert commitment(game, seed) == deal["commitment"]
    assert Game(game, seed).view() == deal["piles"]
    assert Game(game, seed).progress == deal["progress"]


@every_vector
def test_every_step_has_the_worked_legal_moves_and_result(name):
    deal, steps = read_vector(name)
    game, piles = Game(deal["game"], deal["seed"]), deal["piles"]
    for step in steps:
        legal = legal_moves(game.name, piles) + (["undo"] if game.undos else [])
        assert sorted(legal) == sorted(step["legal"].split())
        assert game.play(step["move"]) == step["piles"]
        piles |= step["piles"]
        assert game.view() == piles
        assert (game.score, game.progress, game.won) == (step["score"], step["progress"], step["won"])
    assert list(game.history) == [step["move"] for step in steps]
