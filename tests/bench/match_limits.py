"""Whether a match's time limit leaves time to think: a careful bot against a hasty one, in simulated time."""

import statistics
import time
from itertools import count, islice

from samedeal.bot_levels import LEVELS
from samedeal.model.kinds.match import TIME_LIMITS_S
from samedeal_rules import Game, solve
from samedeal_rules.ranking import outcome, sort_key
from tests.bench.deals import CPU_S, chosen_games
from tests.bench.report import print_table

CAREFUL_MS, HASTY_MS = 2800, 1000
"""For every move, a turn of the stock too."""
OLD_LIMIT_S = 300


def is_proven(game, seed):
    give_up_at = time.process_time() + CPU_S
    return solve(game, seed, give_up=lambda: time.process_time() > give_up_at) is not None


def proven_seeds(game):
    return (seed for number in count() if is_proven(game, seed := f"match-{number}"))


def progress_by_move(game, level, seed):
    replay, progress = Game(game, seed), []
    for move in LEVELS[level].play_out(game, seed).history:
        replay.play(move)
        progress.append(replay.progress)
    return progress


def key_at_the_limit(progress, ms_a_move, limit_s):
    made = progress[: (limit_s * 1000 - 1) // ms_a_move]
    return sort_key("time", moves=len(made), progress=made[-1] if made else 0, time_ms=len(made) * ms_a_move)


def table_row(game, deals):
    """`deals` has the hard bot's game and the easy bot's, for each."""
    wins = [len(hard) for hard, _ in deals if hard[-1:] == [100]]
    cells = []
    for limit_s in (TIME_LIMITS_S[game], OLD_LIMIT_S):
        outcomes = [
            outcome(key_at_the_limit(easy, HASTY_MS, limit_s), key_at_the_limit(hard, CAREFUL_MS, limit_s))
            for hard, easy in deals
        ]
        cells += [sum(moves * CAREFUL_MS < limit_s * 1000 for moves in wins), outcomes.count("won")]
    median = f"{statistics.median(wins):.0f}" if wins else "–"
    return f"`{game}`", TIME_LIMITS_S[game], len(deals), len(wins), median, *cells


def play(game, seed):
    return [progress_by_move(game, level, seed) for level in ("hard", "easy")]


def run(options):
    heads = ("Game", "Limit, s", "Deals", "Hard wins", "Moves in a win", "In the limit", "Easy beats it")
    rows = (
        table_row(game, [play(game, seed) for seed in islice(proven_seeds(game), options.deals)])
        for game in chosen_games()
    )
    print_table((*heads, "In 300 s", "Easy beats it in 300 s"), rows)
