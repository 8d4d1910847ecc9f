"""How often each level of bot wins, with no undo: `python -m tests.bench.bots`."""

import argparse
import secrets
import statistics
import time

from samedeal.client.brains import new_brain
from samedeal.client.levels import LEVELS
from samedeal_rules import GAMES, Game


def play_out(name, level, seed):
    """The game as a bot of that level leaves it: won, or where it would resign."""
    game, brain = Game(name, seed), new_brain(name, LEVELS[level])
    while not game.won and (move := brain.choose(game.view())):
        game.play(move)
    return game


def measure(game, level, seeds):
    """How many of these deals the bot wins."""
    return sum(play_out(game, level, seed).won for seed in seeds)


def table_row(name, level, seeds):
    began = time.process_time()
    games = [play_out(name, level, seed) for seed in seeds]
    cpu_s = (time.process_time() - began) / len(seeds)
    wins = [game for game in games if game.won]
    moves = minutes = "–"
    if wins:
        seconds = [sum(LEVELS[level].pause(name, move) for move in game.history) for game in wins]
        moves = f"{statistics.median(game.moves for game in wins):.0f}"
        minutes = f"{statistics.median(seconds) / 60:.1f}"
    share = len(wins) / len(seeds)
    return f"| `{name}` | {level} | {len(wins)} ({share:.1%}) | {moves} | {minutes} | {cpu_s:.2f} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=list(LEVELS))
    parser.add_argument("--prefix", default=secrets.token_hex(4), help="seeds are PREFIX-0, PREFIX-1, …")
    args = parser.parse_args()
    seeds = [f"{args.prefix}-{number}" for number in range(args.deals)]
    print(f"Seeds {seeds[0]} to {seeds[-1]}\n")
    print(f"| Game | Level | Won, of {args.deals} | Moves in a win | Minutes to win | CPU s a deal |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name in args.games:
        for level in args.levels:
            print(table_row(name, level, seeds), flush=True)


if __name__ == "__main__":
    main()
