"""The page's pure modules, run by Node.js."""

import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from samedeal_rules import GAMES, Game, IllegalMove, legal_moves
from samedeal_rules.games import REASONS

HERE = Path(__file__).parent


def node(*arguments, given=None):
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no node on PATH. Install nodejs.")
    done = subprocess.run(
        ["node", "--import", "tsx", *arguments],
        cwd=HERE,
        env=os.environ | {"TSX_TSCONFIG_PATH": str(HERE.parents[1] / "tsconfig.json")},
        input=json.dumps(given),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.test.[jt]s")))
def test_module(name):
    node(name)


def refusals(game, legal, chance):
    piles = list(game.view())
    tried = [f"{chance.choice(piles)}-{chance.choice(piles)}{count}" for count in ("", "", "", "x2", "x3")]
    for move in [*tried, "deal"]:
        if move not in legal:
            with pytest.raises(IllegalMove) as refused:
                game.play(move)
            yield move, refused.value.reason


def random_game(name, seed):
    """In the vectors' format, with the reasons for some illegal moves too."""
    game, chance = Game(name, str(seed)), random.Random(seed)
    yield {"game": name, "seed": seed, "piles": game.view()}
    while game.moves < 200 and not game.won:
        legal = legal_moves(name, game.view())
        refused = dict(refusals(game, legal, chance))
        homeward = [move for move in legal if "-f" in move and chance.random() < 0.8]
        move = chance.choice(homeward or legal + ["undo"] * bool(game.undos))
        yield {"legal": " ".join(legal), "refused": refused, "move": move, "piles": game.play(move)} | {
            "score": game.score,
            "progress": game.progress,
        }


def test_the_deal_the_prediction_and_its_refusals_agree_with_the_server_on_random_games():
    games = [list(random_game(name, seed)) for name in GAMES for seed in (1, 617, "0", "їжак 🂡")]
    assert int(node("check-games.js", given=games)) == len(games)


def test_the_page_has_each_game_with_its_reasons_and_a_lesson_from_a_real_deal():
    declared = json.loads(node("describe-games.js"))
    assert declared.keys() == set(GAMES)
    assert {f"reason.{reason}" for reason in REASONS} <= {
        key for game in declared.values() for key in game["keys"]
    }
    for name, game in declared.items():
        first = game["first"]
        assert first["move"] in legal_moves(name, Game(name, first["seed"]).view())
