"""How soon the review of a lost game of 200 moves has a first finding, and how soon it is complete."""

import asyncio
import random
from time import perf_counter

from samedeal_rules import Game, legal_moves
from tests.bench.deals import chosen_games
from tests.bench.ours import Compact
from tests.bench.report import cells, print_table
from tests.support.wins import winning_line

MOVES = 200


def _thrown_away(name, chance):
    """The start of a win, and then moves at random."""
    seed, win = winning_line(name)
    game = Game(name, seed)
    game.play_all(win[: chance.randrange(min(len(win), MOVES) // 2)])
    while game.moves < MOVES:
        game.play(chance.choice(legal_moves(name, game.view()) or ["undo"]))
        if game.won:
            return _thrown_away(name, chance)
    return seed, game.history


async def _time_review(system, name, chance):
    player, (seed, moves) = await system.player(), _thrown_away(name, chance)
    room = (await player.ask("create", game=name, seed=seed, mode="solo"))["room"]
    for kind in ("join", "start", "table"):
        await player.ask(kind, room=room)
    for seq, move in enumerate(moves):
        await player.ask("move", room=room, seq=seq, move=move)
    await player.ask("resign", room=room)
    await system.solver_at_rest()
    began, times = perf_counter(), {}
    while "done" not in times:
        review = await player.ask("review", room=room)
        if review["at"] is not None:
            times.setdefault("first", perf_counter() - began)
        if review["state"] == "done":
            times["done"] = perf_counter() - began
        await asyncio.sleep(0.1)
    return times


async def run(options):
    chance, rows = random.Random(0), []
    async with Compact() as system:
        for name in chosen_games():
            runs = [await _time_review(system, name, chance) for _ in range(options.runs)]
            rows.append([f"`{name}`", *cells(runs, "first", "done")])
    print_table(["A review of 200 moves", "First finding, s", "Complete, s"], rows)
