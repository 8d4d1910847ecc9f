"""200 players in rooms of four, on Same Deal and on what a builder might pick instead."""

from tests.bench.load import Stretch
from tests.bench.others import Boardgame, Colyseus, Echo
from tests.bench.ours import PrivateRedis, SameDeal
from tests.bench.report import cells, print_table

SYSTEMS = {
    "samedeal": SameDeal,
    "private": PrivateRedis,
    "echo": Echo,
    "colyseus": Colyseus,
    "boardgame": Boardgame,
}
PLAYERS, RATE = 200, 2000


async def one_run(kind, seconds):
    async with kind() as system:
        players = await system.seat(PLAYERS)
        await Stretch(system, players).saturated(3)  # Node.js compiles its hot code meanwhile.
        paced = await Stretch(system, players).paced(RATE, seconds)
        return paced, await Stretch(system, players).saturated(seconds / 2)


async def run(options):
    """The systems take turns, so that a slow spell of the machine falls on all of them."""
    results = {SYSTEMS[name]: [] for name in options.systems}
    for _ in range(options.runs):
        for kind, runs in results.items():
            runs.append(await one_run(kind, options.seconds))
    cpu = {"Server µs": "server_us", "Redis µs": "redis_us"}
    paced = {"Reply p50 ms": "reply_p50_ms", "Reply p99 ms": "reply_p99_ms", "Rivals p99 ms": "rivals_p99_ms"}
    saturated = {"Moves a second": "rate", "Reply p99 ms": "reply_p99_ms", "Memory MB": "memory_mb"}
    loads = {"Paced": cpu | paced | {"Bytes": "bytes"}, "Saturated": cpu | saturated}
    for index, (load, columns) in enumerate(loads.items()):
        rows = [
            [kind.name, *cells([run[index] for run in runs], *columns.values())]
            for kind, runs in results.items()
        ]
        print_table([load, *columns], rows)
