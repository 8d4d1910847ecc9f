"""Coming back: how long a crowd takes to reconnect, and whether a restart changes who wins."""

import asyncio
import random
from time import perf_counter

from tests.bench.crowds import reconnect
from tests.bench.load import Stretch
from tests.bench.race import compare
from tests.bench.system import several_at_once
from tests.support.wins import winning_line

RACES = 250
_DOWN_S = 4
_RACE_S = 14


async def reconnects(options):
    """3,000 players, 100 moves into their games."""

    async def timed(system, players):
        before = system.cpu_s()["server"]
        figures = await reconnect(system, players)
        return figures | {"server_s": system.cpu_s()["server"] - before}

    async def measure(system):
        players = await system.seat(3000)
        for start in range(0, len(players), 400):
            await Stretch(system, players[start : start + 400]).up_to(100)
        same = await timed(system, players)
        system.server.kill()
        await asyncio.to_thread(system.server.start)
        return same, await timed(system, players)

    columns = {"Seconds until all play": "seconds", "Server s": "server_s"}
    tables = {"3,000 reconnect to the same node": columns, "To a new node, after `kill -9`": columns}
    await compare(options, ["compact", "release"], measure, tables)


async def restart(options):
    """Races of two in which one player needs 0.3 to 1.5 s less. The server is down for 4 s in the middle."""
    seed, line = winning_line("freecell")

    async def measure(system):
        chance = random.Random(0)

        async def seat():
            pair = [await system.player() for _ in range(2)]
            room = (await pair[0].ask("create", game="freecell", seed=seed, countdown_s=0))["room"]
            for player in pair:
                await player.join(room)
            return pair

        async def race(pair, lead_s, chances):
            await asyncio.sleep(chance.uniform(0, 2))
            await pair[0].ask("start", room=pair[0].room)
            needs = _RACE_S - lead_s, _RACE_S
            games = (_play(system, *each, line) for each in zip(pair, needs, chances, strict=True))
            quicker_ms, slower_ms = await asyncio.gather(*games)
            return quicker_ms > slower_ms

        async def bounce():
            await asyncio.sleep(_RACE_S / 2)
            stopped_at = perf_counter()
            await asyncio.to_thread(system.server.stop)
            await asyncio.sleep(stopped_at + _DOWN_S - 1 - perf_counter())  # It takes a second to start.
            await asyncio.to_thread(system.server.start)

        pairs = await several_at_once(seat, RACES)
        await system.solver_at_rest()
        races = [
            race(pair, chance.uniform(0.3, 1.5), [random.Random(chance.random()) for _ in pair])
            for pair in pairs
        ]
        _, *upsets = await asyncio.gather(bounce(), *races)
        return [{"upsets": sum(upsets)}]

    await compare(
        options, ["compact", "release"], measure, {f"Of {RACES} races": {"Another winner": "upsets"}}
    )


async def _play(system, player, needs_s, chance, line):
    """Each move takes the same time at the table, which cannot be spent while disconnected or paused."""
    seq, due = 0, perf_counter() + needs_s / len(line)
    while True:
        try:
            await _stay_connected(player, due)
            reply = await player.ask("move", room=player.room, seq=seq, move=line[seq])
        except ConnectionError:
            left_s = due - perf_counter()
            await _come_back(system, player, chance)
            due = perf_counter() + left_s
            continue
        if reply["status"] == "won":
            return reply["time_ms"]
        seq, due = seq + 1, due + needs_s / len(line)


async def _stay_connected(player, until):
    while (left_s := until - perf_counter()) > 0:
        if not player.transport:
            raise ConnectionError
        await asyncio.sleep(max(0.001, min(0.05, left_s)))


async def _come_back(system, player, chance):
    """As the page does: a random wait that doubles from 0.25 s up to 2 s, then until the clocks run."""
    for attempt in range(30):
        await asyncio.sleep(min(2, 0.25 * 2**attempt) * chance.uniform(0.3, 1))
        try:
            await player.open(system.server.port, "/ws")
            await player.hello()
            await player.join(player.room)
            resumes_at = (await player.ask("table", room=player.room)).get("resumes_at") or 0
            return await asyncio.sleep(max(0, resumes_at - (await player.ask("ping"))["now"]) / 1000)
        except ConnectionError:
            player.close()
    raise TimeoutError("the server did not come back")
