"""Makes the lists of proven deals that the page ships, for playing alone.

Run `python -m tests.deals.lists`. It goes on from what the files hold, so it may be stopped at any time.
Delete a file to make it afresh: the result depends on the code alone, never on the machine's speed.

The seeds are plain numbers, tried in order, so they have nothing in common with a server's secret stock.
"""

import argparse
import itertools
import json
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from samedeal.bot_levels import LEVELS
from samedeal_rules import GAMES, solve

FOLDER = Path(__file__).parents[2] / "client_web/games/deals"
WANTED = 500
SEEDS = {"proven": range(1, 10_001), "easy": range(10_001, 200_001)}
"""Where each list is sought. They do not overlap, so that a change of list repeats no deal."""
SOLVER_STEPS = 5_000
BATCH = {"proven": 50, "easy": 250}


def is_proven(game, seed):
    steps = itertools.count()
    return solve(game, seed, give_up=lambda: next(steps) > SOLVER_STEPS) is not None


def is_easy(game, seed):
    """The medium bot sees no hidden card and never undoes, so its win is a proof too."""
    return LEVELS["medium"].play_out(game, seed).won


TESTS = {"proven": is_proven, "easy": is_easy}


def read(game):
    """Each list is its seeds with spaces between. `tried` is how many seeds were tried for it."""
    path = FOLDER / f"{game}.json"
    if not path.exists():
        return {"proven": "", "easy": "", "tried": {"proven": 0, "easy": 0}}
    return json.loads(path.read_text())


def extend(game, kind, pool):
    """Tries one more batch of seeds. False if the list is complete."""
    lists = read(game)
    found = lists[kind].split()
    batch = [str(seed) for seed in SEEDS[kind][lists["tried"][kind] :][: BATCH[kind]]]
    if len(found) == WANTED or not batch:
        return False
    passed = pool.map(TESTS[kind], itertools.repeat(game), batch)
    lists[kind] = " ".join([*found, *itertools.compress(batch, passed)][:WANTED])
    lists["tried"][kind] += len(batch)
    (FOLDER / f"{game}.json").write_text(json.dumps(lists, separators=(",", ":")) + "\n")
    return True


def main():
    parser = argparse.ArgumentParser(description="Make the page's lists of proven deals.")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="stop after about this long")
    until = time.monotonic() + parser.parse_args().seconds
    with ProcessPoolExecutor() as pool:
        for kind in SEEDS:
            unfinished = GAMES
            while unfinished:
                unfinished = [g for g in unfinished if time.monotonic() < until and extend(g, kind, pool)]
    for game in GAMES:
        lists = read(game)
        print(game, *(f"{kind}: {len(lists[kind].split())} of {lists['tried'][kind]}" for kind in SEEDS))


if __name__ == "__main__":
    main()
