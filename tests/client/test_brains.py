import json
import subprocess
import sys
from itertools import pairwise

import pytest

from samedeal.bot_levels import LEVELS
from samedeal_rules import GAMES, Game
from samedeal_rules.pace import is_inhuman
from tests.bench.bots import play_out
from tests.support.wins import winning_line

SEEDS = [f"test-{number}" for number in range(5)]


def spider_view(*columns, stock):
    """Each column is text such as "## 9S 8S", where a # is a face-down card."""
    columns = [*columns, *[""] * (10 - len(columns))]
    view = {
        f"t{number}": {"down": text.count("#"), "up": text.replace("#", "").split()}
        for number, text in enumerate(columns, 1)
    }
    return view | {"stock": {"down": stock, "up": []}}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_every_level_plays_a_legal_game_to_its_end_without_undo(name, level):
    game = play_out(name, level, "test-0")
    assert 10 < game.moves < 2000
    assert "undo" not in game.history


@pytest.mark.parametrize("name", ["spider2", "shady-lanes", "klondike1", "freecell"])
def test_the_hard_bot_wins_more_than_the_easy_one(name):
    hard, easy = (sum(play_out(name, level, seed).won for seed in SEEDS) for level in ("hard", "easy"))
    assert hard >= easy + 2


@pytest.mark.parametrize("name", ["spider2", "shady-lanes", "klondike1", "freecell"])
def test_bots_of_one_level_play_different_games_on_one_deal(name):
    assert len({tuple(play_out(name, "medium", "test-0", habit).history) for habit in range(4)}) > 1


@pytest.mark.parametrize("name", ["spider1", "shady-lanes", "klondike1"])
def test_a_bot_that_is_restarted_in_mid_game_goes_on_to_win(name):
    game = Game(name, next(seed for seed in SEEDS[1:] if play_out(name, "hard", seed).won))
    for _ in range(2):
        brain = LEVELS["hard"].brain(name)
        for _ in range(30):
            game.play(brain.choose(game.view()))
    brain = LEVELS["hard"].brain(name)
    while not game.won:
        game.play(brain.choose(game.view()))
    assert game.progress == 100


def test_a_bot_resigns_when_a_six_can_only_shuttle_between_two_sevens():
    view = spider_view("# 7S 6S", "# 7S", *["# KS"] * 8, stock=0)
    assert LEVELS["hard"].brain("spider1").choose(view) is None


def test_a_bot_splits_a_run_to_fill_the_gap_and_then_deals():
    view = spider_view("KS QS", *["KS"] * 8, stock=10)
    brain = LEVELS["easy"].brain("spider1")
    assert [brain.choose(view), brain.choose(view)] == ["t1-t10", "deal"]


def test_a_bot_keeps_enough_cards_on_the_table_to_deal_onto():
    view = spider_view("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS", *["KS"] * 8, stock=10)
    assert LEVELS["hard"].brain("spider1").choose(view) == "deal"


@pytest.mark.parametrize("name", GAMES)
def test_even_the_quickest_pauses_of_the_quickest_bot_are_a_human_pace(name):
    _, moves = winning_line(name)
    quickest = [min(LEVELS["hard"].pause(name, move) for _ in range(50)) for move in moves]
    assert min(quickest) >= 0.25
    assert not is_inhuman(moves, round(1000 * sum(quickest)))


def test_a_bots_timed_game_is_its_whole_game_at_its_pace_and_the_same_every_time():
    job = json.dumps({"job": 7, "kind": "bot", "game": "freecell", "seed": "1", "level": "hard"})
    printed = subprocess.check_output([sys.executable, "-m", "samedeal.solver_process"], input=job, text=True)
    timed = LEVELS["hard"].timed_game("freecell", "1")
    assert json.loads(printed) == {"job": 7, "won": True, "moves": [list(step) for step in timed]}
    assert [move for _, move, _ in timed] == play_out("freecell", "hard", "1").history
    assert all(later[0] - earlier[0] > 250 for earlier, later in pairwise(timed))
