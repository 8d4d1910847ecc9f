"""What must not grow: the cost of a move with the length of its game, or with the size of its board."""

import asyncio
import itertools
import random
import statistics
from collections import defaultdict
from functools import partial
from time import perf_counter

from samedeal.model.seat import Seat, Status
from samedeal.store import keys
from samedeal.store.client.connection import connect
from samedeal.store.rooms.encoding import encode_seat
from samedeal.store.rooms.rooms import Rooms
from samedeal_rules import MAX_MOVES
from tests.bench.crowds import print_cases
from tests.bench.load import GAME, Stretch, there_and_back
from tests.bench.ours import SameDeal
from tests.bench.race import compare
from tests.bench.report import cells, print_table
from tests.bench.system import several_at_once


async def length(options):
    cases = defaultdict(list)
    for _ in range(options.runs):
        async with SameDeal() as system:
            players = await system.seat(60)
            groups = {100: players[32:], 10_000: players[:28]}
            for start, group in groups.items():
                await Stretch(system, group).up_to(start)
            # They take turns, so that a slow spell of the machine falls on both.
            for turn, (start, group) in itertools.product((1, 2, 3), groups.items()):
                figures = await Stretch(system, group).up_to(start + 660 * turn)
                cases[f"28 players, saturated, from move {start:,}"].append(figures)
            await Stretch(system, players[:4]).up_to(MAX_MOVES - 1)
            cases["56 players, paced"].append(await Stretch(system, players[4:]).paced(2000, options.seconds))
            rebuilding = asyncio.create_task(_keep_rebuilding(system, players[0]))
            figures = await Stretch(system, players[4:]).paced(2000, options.seconds)
            cases["The same, while a game of 19,999 moves is rebuilt twice a second"].append(figures)
            rebuilding.cancel()
    print_cases("Case", cases)


async def _keep_rebuilding(system, player):
    while True:
        device = await system.player(player.token)
        table, _ = await asyncio.gather(device.ask("table", room=player.room), asyncio.sleep(0.5))
        assert table["moves"] == MAX_MOVES - 1
        await device.ask("leave", room=player.room)  # Or the node would keep the table for the next socket.
        device.close()


async def daily(options):
    cases, chance = defaultdict(list), random.Random(0)
    for _ in range(options.runs):
        async with SameDeal() as system, connect(system.redis.url) as db:
            code = (await (await system.player()).ask("daily", game=GAME))["room"]
            room, proof = (await Rooms(db).read(code)).room(), await Rooms(db).proof(code)

            await _add_results(db, room, range(100), chance)
            players = await several_at_once(partial(_enter, system, code, there_and_back(proof[:-1])), 100)
            await system.solver_at_rest()
            for before, size in ((100, 100), (100, 10_000), (10_000, 100_000)):
                await _add_results(db, room, range(before, size), chance)
                played = await Stretch(system, players).paced(1000, options.seconds)
                cases[f"{size:,}"].append(played | await _time_pages(system, players[0], code, size))
    columns = {
        "A page and a rank, ms": "page_ms",
        "Server µs a move": "server_us",
        "Redis µs a move": "redis_us",
    }
    rows = ([case, *cells(runs, *columns.values())] for case, runs in cases.items())
    print_table(["Finished games on a daily, while 100 more are played", *columns], rows)


async def entering(options):
    """What one more player costs on a full daily: `daily`, `join`, `start`, and the table."""

    async def enter(player):
        await player.join((await player.ask("daily", game=GAME))["room"])
        for kind in ("start", "table"):
            await player.ask(kind, room=player.room)

    async def measure(system):
        for _ in range(120):
            await enter(player := await system.player())
            await player.ask("move", room=player.room, seq=0, move="deal")
        await system.solver_at_rest()
        players, before = await several_at_once(system.player, 400), system.cpu_s()
        for player in players:
            await enter(player)
        return [{f"{name}_ms": 1000 * (spent - before[name]) / 400 for name, spent in system.cpu_s().items()}]

    columns = {"Server ms": "server_ms", "Redis ms": "redis_ms"}
    await compare(options, ["compact", "release"], measure, {"Entering a daily": columns})


async def _enter(system, code, script):
    player = await system.player()
    player.script = script
    await player.join(code)
    for kind in ("start", "table"):
        await player.ask(kind, room=code)
    return player


async def _add_results(db, room, numbers, chance):
    """Written straight into the store, with no logs: playing them would take hours."""
    for start in range(numbers.start, numbers.stop, 1000):
        ids = [f"{number:012x}" for number in range(start, min(start + 1000, numbers.stop))]
        seats = {
            id_: Seat(
                chance.randrange(10**6), moves=chance.randint(130, 400), progress=100, status=Status.WON
            )
            for id_ in ids
        }
        await db.client.mset({keys.player(id_, "name"): "Brave Otter" for id_ in ids})
        await db.client.hset(
            keys.room(room.code, "seats"), mapping={id_: encode_seat(seat) for id_, seat in seats.items()}
        )
        await db.client.zadd(
            keys.room(room.code, "board"), {id_: room.sort_key(seat) for id_, seat in seats.items()}
        )


async def _time_pages(system, player, code, size):
    """A page of 100 from the middle of the board, for a player at its foot."""
    device = await system.player(player.token)
    times = []
    for _ in range(300):
        began = perf_counter()
        page = await device.ask("leaderboard", room=code, offset=size // 2)
        times.append(perf_counter() - began)
        assert (len(page["rows"]), page["you"]["rank"] > size) == (100, True)
    device.close()
    return {"page_ms": 1000 * statistics.median(times)}
