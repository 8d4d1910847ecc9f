"""Races on Same Deal, on its last release, and on what a builder might pick instead."""

from tests.bench.load import HUMAN_SCRIPT, Stretch
from tests.bench.others import Boardgame, Colyseus, Echo
from tests.bench.ours import Compact, LastRelease, PrivateRedis, SameDeal
from tests.bench.report import cells, print_table

SYSTEMS = {
    "compact": Compact,
    "samedeal": SameDeal,
    "release": LastRelease,
    "private": PrivateRedis,
    "echo": Echo,
    "colyseus": Colyseus,
    "boardgame": Boardgame,
}
RATE = 2000
CPU = {"Server µs": "server_us", "Redis µs": "redis_us"}
LATENCY = {"Reply p50 ms": "reply_p50_ms", "Reply p99 ms": "reply_p99_ms", "Rivals p99 ms": "rivals_p99_ms"}
PACED = CPU | LATENCY | {"Bytes": "bytes"}
SATURATED = CPU | {"Moves a second": "rate", "Reply p99 ms": "reply_p99_ms", "Memory MB": "memory_mb"}


async def compare(options, usual, measure, tables):
    """The systems take turns, so that a slow spell of the machine falls on all of them."""
    results = {SYSTEMS[name]: [] for name in options.systems or usual}
    for _ in range(options.runs):
        for kind, runs in results.items():
            async with kind() as system:
                runs.append(await measure(system))
    for index, (load, columns) in enumerate(tables.items()):
        rows = [
            [kind.name, *cells([run[index] for run in runs], *columns.values())]
            for kind, runs in results.items()
        ]
        print_table([load, *columns], rows)


def at_a_human_pace(players):
    for player in players:
        player.script = HUMAN_SCRIPT
    return players


async def human(options):
    """2,000 players in rooms of four, who each make a move a second."""

    async def measure(system):
        players = at_a_human_pace(await system.seat(RATE))
        await Stretch(system, players).paced(RATE, 4, anyone=True)  # Node.js compiles its hot code meanwhile.
        return [await Stretch(system, players).paced(RATE, options.seconds, anyone=True)]

    usual = ["compact", "samedeal", "release", "echo", "colyseus"]
    await compare(options, usual, measure, {"A human pace": PACED | {"Memory MB": "memory_mb"}})


async def hundred(options):
    """One race of 100, who each make a move a second."""

    async def measure(system):
        players = at_a_human_pace(await system.seat_room(100))
        await Stretch(system, players).up_to(60)  # In the middle of a game, runs are completed too.
        figures = await Stretch(system, players).paced(100, 2 * options.seconds, anyone=True)
        return [figures | {"kb_s": figures["bytes"] * figures["rate"] / 100 / 1000}]

    await compare(
        options, ["compact", "release"], measure, {"A race of 100": PACED | {"KB/s for a racer": "kb_s"}}
    )


async def run(options):
    """200 players in rooms of four, at ten moves a second each, and then flat out."""

    async def measure(system):
        players = await system.seat(200)
        await Stretch(system, players).saturated(3)  # Node.js compiles its hot code meanwhile.
        paced = await Stretch(system, players).paced(RATE, options.seconds)
        return paced, await Stretch(system, players).saturated(options.seconds / 2)

    await compare(options, list(SYSTEMS)[1:], measure, {"Paced": PACED, "Saturated": SATURATED})
