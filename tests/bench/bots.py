"""How often each level of bot wins, with no undo."""

import statistics
import time

from samedeal.bot_levels import LEVELS
from tests.bench.deals import chosen_games
from tests.bench.report import fresh_seeds, print_table


def play_out(name, level, seed, habit=0):
    return LEVELS[level].play_out(name, seed, habit)


def table_row(name, level, seeds):
    began = time.process_time()
    games = [play_out(name, level, seed, habit) for habit, seed in enumerate(seeds)]
    cpu_s = (time.process_time() - began) / len(seeds)
    wins = [game for game in games if game.won]
    moves = minutes = "–"
    if wins:
        seconds = [sum(LEVELS[level].pause(name, move) for move in game.history) for game in wins]
        moves = f"{statistics.median(game.moves for game in wins):.0f}"
        minutes = f"{statistics.median(seconds) / 60:.1f}"
    share = len(wins) / len(seeds)
    return f"`{name}`", level, f"{len(wins)} ({share:.1%})", moves, minutes, f"{cpu_s:.2f}"


def run(options):
    seeds = fresh_seeds(options.deals)
    heads = ("Game", "Level", f"Won, of {options.deals}", "Moves in a win", "Minutes to win", "CPU s a deal")
    print_table(heads, (table_row(name, level, seeds) for name in chosen_games() for level in LEVELS))
