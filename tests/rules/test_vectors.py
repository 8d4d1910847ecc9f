import json

import pytest

from samedeal_rules import Game, IllegalMove, commitment, legal_moves, parse_move, read_seed
from samedeal_rules.cards import NAMES
from samedeal_rules.games import REASONS, variant_named
from samedeal_rules.table import Table
from tests.support.wins import VECTORS, read_vector

REFUSALS = json.loads((VECTORS / "refusals.json").read_text(encoding="utf-8"))
every_vector = pytest.mark.parametrize("name", sorted(path.stem for path in VECTORS.glob("*.jsonl")))


@pytest.mark.parametrize(("game", "typed", "seed"), json.loads((VECTORS / "seeds.json").read_bytes()))
def test_a_typed_seed_is_read_as_people_mean_it(game, typed, seed):
    if seed is None:
        with pytest.raises(ValueError, match=" 1 to "):
            read_seed(game, typed)
    else:
        assert read_seed(game, typed) == read_seed(game, seed) == seed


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


@pytest.mark.parametrize("case", REFUSALS, ids=lambda case: case["game"])
def test_each_worked_refusal_has_its_reason(case):
    variant = variant_named(case["game"])
    table, reasons = Table.from_view(variant.pile_names, case["piles"]), {}
    for move in case["refused"]:
        with pytest.raises(IllegalMove) as refused:
            variant.play(table, parse_move(move))
        reasons[move] = refused.value.reason
        assert str(refused.value) == REASONS[refused.value.reason]
    assert reasons == case["refused"]


def test_the_worked_refusals_have_every_reason_that_depends_on_the_table_alone():
    worked = {reason for case in REFUSALS for reason in case["refused"].values()}
    assert REASONS.keys() - worked == {"already_won", "move_limit", "nothing_to_undo", "no_undos_left"}
