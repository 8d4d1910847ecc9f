"""The solver on fresh seeds, and how soon a new server has proven deals in stock."""

import os
import statistics
import time

import redis

from samedeal.store import keys
from samedeal_rules import GAMES, solve
from tests.bench.report import fresh_seeds, print_table, spread
from tests.support.processes import RedisProcess, ServerProcess, wait_until

CPU_S = 2


def chosen_games():
    """All, or those that the variable GAMES names, as in `GAMES="freecell klondike3"`."""
    return os.environ.get("GAMES", "").split() or GAMES


def solver_row(game, seeds):
    costs, lengths = [], []
    for seed in seeds:
        began = time.process_time()
        line = solve(game, seed, give_up=lambda until=began + CPU_S: time.process_time() > until)
        costs.append(time.process_time() - began)
        lengths += [len(line)] if line else []
    cost = (f"{average(costs):.2f}" for average in (statistics.median, statistics.mean))
    return f"`{game}`", len(lengths), *cost, f"{statistics.median(lengths):.0f}"


def seconds_to_stock():
    with RedisProcess() as store, redis.Redis.from_url(store.url) as client:
        began = time.monotonic()
        with ServerProcess(redis_url=store.url):
            wait_until(lambda: all(client.llen(keys.pool(game)) for game in GAMES), "a deal of each game")
            return time.monotonic() - began


def run(options):
    seeds = fresh_seeds(options.deals)
    heads = ("Game", f"Solved in {CPU_S} s, of {options.deals}", "Median CPU s", "Mean CPU s", "Median moves")
    print_table(heads, (solver_row(game, seeds) for game in chosen_games()))
    waits = [seconds_to_stock() for _ in range(options.runs)]
    print_table(["Seconds from a first start until each game has a deal"], [[spread(waits)]])
