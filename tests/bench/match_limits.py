"""Whether a match's time limit leaves time to think: a careful bot against a hasty one, in simulated time."""

import time
from itertools import accumulate, count, islice

from samedeal.bot_levels import LEVELS
from samedeal.model.kinds.match import TIME_LIMITS_S
from samedeal_rules import Game, solve
from samedeal_rules.games import variant_named
from samedeal_rules.moves import DEAL
from samedeal_rules.ranking import outcome, sort_key
from tests.bench.deals import CPU_S, chosen_games
from tests.bench.report import print_table

CAREFUL_MS, HASTY_MS = 2800, 1000
LEAFING = 0.25
"""The share of that for a turn of the stock, in games where one leafs through it, as the medium bot does."""


def is_proven(game, seed):
    give_up_at = time.process_time() + CPU_S
    return solve(game, seed, give_up=lambda: time.process_time() > give_up_at) is not None


def proven_seeds(game):
    return (seed for number in count() if is_proven(game, seed := f"match-{number}"))


def play(game, seed):
    """For the hard bot and the easy one: whether each move leafs, and the progress after it."""
    games = []
    for level in ("hard", "easy"):
        replay, steps = Game(game, seed), []
        for move in LEVELS[level].play_out(game, seed).history:
            replay.play(move)
            steps.append((variant_named(game).cycles_stock and move == DEAL, replay.progress))
        games.append(steps)
    return games


def at_the_limit(game, steps, ms_a_move, leafing):
    times = accumulate(round(ms_a_move * (leafing if leafs else 1)) for leafs, _ in steps)
    made = [
        (at, progress)
        for at, (_, progress) in zip(times, steps, strict=True)
        if at < TIME_LIMITS_S[game] * 1000
    ]
    time_ms, progress = made[-1] if made else (0, 0)
    return {"moves": len(made), "progress": progress, "time_ms": time_ms}


def table_row(game, deals):
    wins = [[bool(steps) and steps[-1][1] == 100 for steps in side] for side in zip(*deals, strict=True)]
    cells = []
    for leafing in (LEAFING, 1):
        hard = [at_the_limit(game, steps, CAREFUL_MS, leafing) for steps, _ in deals]
        easy = [at_the_limit(game, steps, HASTY_MS, leafing) for _, steps in deals]
        outcomes = [
            outcome(sort_key("time", **e), sort_key("time", **h)) for h, e in zip(hard, easy, strict=True)
        ]
        cells += [sum(each["progress"] == 100 for each in hard), outcomes.count("won")]
    return f"`{game}`", TIME_LIMITS_S[game], *map(sum, wins), *cells


def run(options):
    heads = ("Game", "Limit, s", "Hard can win", "Easy can win", "Hard wins in time", "Easy beats it")
    rows = (
        table_row(game, [play(game, seed) for seed in islice(proven_seeds(game), options.deals)])
        for game in chosen_games()
    )
    print_table((*heads, "Slow leafing: hard wins in time", "Easy beats it"), rows)
