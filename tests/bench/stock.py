"""A hundred people's "Play now", while one address takes all that it may, and on a saturated machine.

The server has its default limits. To save the wait for a full stock, it stocks only the game that is
measured, and without rests. The variable GAMES names the games, as in `GAMES="spider1 spider4"`.
"""

import asyncio
import itertools
import os
import subprocess
import sys
from contextlib import ExitStack, suppress
from time import monotonic

import redis

from samedeal.deals.dealer import POOL
from samedeal.store import keys
from tests.bench.deals import chosen_games
from tests.bench.report import print_table
from tests.support.player import Crowd
from tests.support.processes import RedisProcess, ServerProcess, wait_until

PEOPLE = 100
GREEDY = ("127.0.0.2", 0)


async def run(options):
    rows = []
    for game in chosen_games():
        start = f"import samedeal.cli, samedeal.deals.dealer as d; d.GAMES = ('{game}',); d._REST = 0"
        program = (sys.executable, "-c", f"{start}; exit(samedeal.cli.main())")
        with RedisProcess() as store, ServerProcess(redis_url=store.url, program=program) as server:
            client = redis.Redis.from_url(store.url)
            for number, (name, trouble) in enumerate(
                {"One address": _greed, "A saturated machine": _load}.items()
            ):
                stock = lambda client=client, game=game: client.llen(keys.pool(game))  # noqa: E731
                wait_until(lambda stock=stock: stock() >= POOL, "a full stock", 3600)
                async with Crowd(server) as crowd:
                    ready = asyncio.Event()
                    running = asyncio.create_task(trouble(crowd, game, ready))
                    await asyncio.wait(
                        [running, asyncio.create_task(ready.wait())], return_when="FIRST_COMPLETED"
                    )
                    before = stock()
                    waits = await asyncio.gather(
                        *(_play_now(crowd, game, f"127.1.{number}.{n + 1}") for n in range(PEOPLE))
                    )
                    running.cancel()
                    with suppress(asyncio.CancelledError):
                        await running
                served = [wait for wait in waits if wait is not None]
                rows.append(
                    [f"`{game}`", name, before, len(served), f"{max(served, default=0):.2f}", stock()]
                )
    print_table(
        ["Game", "Beside", "Stock before", f"Proven deals, of {PEOPLE}", "Slowest s", "Stock after"], rows
    )


async def _play_now(crowd, game, address):
    """The seconds until they had a proven deal, or None."""
    player = await (await crowd.socket(local_addr=(address, 0))).hello()
    began = monotonic()
    return monotonic() - began if (await player.ask("find_match", game=game)).get("proven_winnable") else None


async def _greed(crowd, game, ready):
    """Makes all the rooms that it may, and keeps the solver busy with typed seeds and questions."""
    maker, asker = [await (await crowd.socket(local_addr=GREEDY)).hello() for _ in range(2)]
    lobby, finished = await asker.create(), await asker.solo(game="spider4", seed="hard")
    await asker.play(finished, ["deal", "undo"] * 50)
    await asker.do("resign", room=finished)

    async def take_deals():
        while True:
            reply = await maker.ask("create", game=game, play=False)
            if reply["type"] == "room":
                await maker.ask("leave", room=reply["room"])
            if reply.get("proven_winnable") is False or reply.get("reason") == "too_many_rooms":
                ready.set()
            maker.forget()
            await asyncio.sleep(0.05)  # Any faster, and it is refused for its pace.

    async def ask_questions():
        for count in itertools.count():
            await asker.ask("configure", room=lobby, game="klondike3", seed=f"seed-{count}")
            await asker.ask("solve", room=finished, at=count % 100)
            asker.forget()
            await asyncio.sleep(0.2)

    await asyncio.gather(take_deals(), ask_questions())


async def _load(crowd, game, ready):
    """Two busy processes for each core, at a higher priority than the solver's."""
    with ExitStack() as stack:
        for _ in range(2 * os.cpu_count()):
            process = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(process.kill)
        await asyncio.sleep(2)
        ready.set()
        await asyncio.Future()
