"""One node under a crowd: of players, of players who all reconnect, and of spectators."""

import asyncio
import sys
from asyncio.subprocess import PIPE
from collections import defaultdict
from time import perf_counter

import uvloop

from tests.bench.load import Stretch
from tests.bench.ours import Compact, OurPlayer
from tests.bench.race import SYSTEMS
from tests.bench.report import cells, print_table, spread
from tests.bench.system import several_at_once

COLUMNS = {
    "Server µs": "server_us",
    "Redis µs": "redis_us",
    "Reply p50 ms": "reply_p50_ms",
    "Reply p99 ms": "reply_p99_ms",
}
SPECTATORS = 2000


def print_cases(title, cases):
    print_table([title, *COLUMNS], ([case, *cells(runs, *COLUMNS.values())] for case, runs in cases.items()))


async def reconnect(system, players):
    """Seconds from the loss of every socket until the last player has had a move acknowledged.

    So many at once overflow the kernel's queue of connections. One that it resets is tried again, as the
    page would.
    """
    retries = 0

    async def come_back(player):
        nonlocal retries
        while True:
            try:
                await player.open(system.server.port, "/ws")
                break
            except ConnectionError:
                retries += 1
                assert retries < len(players), "the server lets nobody in"
                player.close()
                await asyncio.sleep(0.25)
        await player.hello()
        await player.join(player.room)
        await player.ask(
            "move", room=player.room, seq=player.answered, move=player.script[player.answered].decode()
        )
        player.answered += 1

    began = perf_counter()
    for player in players:
        player.close()
    await asyncio.sleep(0)
    await asyncio.gather(*map(come_back, players))
    return {"seconds": perf_counter() - began, "retries": retries}


async def players(options):
    for name in options.systems or ["compact", "release"]:
        print(f"\n{SYSTEMS[name].name}")
        await _many_players(SYSTEMS[name], options)


async def _many_players(kind, options):
    cases, storms, memory = defaultdict(list), defaultdict(list), []
    for _ in range(options.runs):
        async with kind() as system:
            empty, seated = system.memory(), []
            for count in (1000, 10_000):
                seated += await system.seat(count - len(seated))
                figures = await Stretch(system, seated).paced(count / 3, 2 * options.seconds)
                cases[f"{count:,} players, a move every 3 s each"].append(figures)
                if count == 1000:
                    figures = await Stretch(system, seated).paced(10_000 / 3, options.seconds)
                    cases["1,000 players, as many moves as 10,000 make"].append(figures)
            for start in range(0, len(seated), 400):
                await Stretch(system, seated[start : start + 400]).up_to(100)
            each_kb = (system.memory() - empty) / len(seated) / 1000
            memory.append(each_kb)
            storms["The same node"].append(await reconnect(system, seated))
            system.server.kill()
            await asyncio.to_thread(system.server.start)
            storms["A new node, after `kill -9` of theirs"].append(await reconnect(system, seated))
    print_cases("Players", cases)
    print_table(["KB a player, 100 moves in"], [[spread(memory)]])
    rows = ([case, *cells(runs, "seconds", "retries")] for case, runs in storms.items())
    print_table(["10,000 reconnect at once, to", "Seconds until all play", "Connections tried again"], rows)


async def spectators(options):
    """The spectators are another process, or reading their frames would delay the players' here."""
    cases = defaultdict(list)
    for _ in range(options.runs):
        async with Compact() as system:
            racers = await system.seat_room(8)
            await system.solver_at_rest()
            cases["None"].append(await Stretch(system, racers).paced(40, 2 * options.seconds))
            arguments = ("-m", __name__, str(system.server.port), racers[0].room)
            audience = await asyncio.create_subprocess_exec(
                sys.executable, *arguments, stdin=PIPE, stdout=PIPE
            )
            await audience.stdout.readline()
            cases[f"{SPECTATORS:,}"].append(await Stretch(system, racers).paced(40, 2 * options.seconds))
            await asyncio.sleep(1)
            seen, _ = await audience.communicate(b"\n")
            assert int(seen) == SPECTATORS * round(40 * 2 * options.seconds), "a spectator missed a move"
    print_cases("Spectators of a race of 8, at 40 moves a second", cases)


async def _be_the_audience(port, room):
    seen = 0

    def hear(frame):
        nonlocal seen
        seen += frame.startswith(b'{"type":"moved"')

    async def watch():
        spectator = OurPlayer()
        spectator.compact = True
        await spectator.open(port, "/ws")
        await (await spectator.hello()).ask("watch", room=room)
        spectator.hear = hear

    await several_at_once(watch, SPECTATORS)
    await asyncio.sleep(2)
    print(flush=True)
    await asyncio.to_thread(sys.stdin.readline)
    print(seen)


if __name__ == "__main__":
    uvloop.run(_be_the_audience(int(sys.argv[1]), sys.argv[2]))
