"""A series of 100 members over 50 rounds: how soon all have their tables, and what a round costs."""

import asyncio
from time import time

import orjson
import redis

from tests.bench.load import GAME, SCRIPT, SEED
from tests.bench.ours import Compact
from tests.bench.report import cells, print_table

MEMBERS, ROUNDS = 100, 50


async def _heard(member, start, **fields):
    while True:
        text = await member.next_frame()
        if text.startswith(start) and fields.items() <= (frame := orjson.loads(text)).items():
            return frame


async def _play_round(member, number):
    """Does as the page does on seeing a new room. Gives the seconds from the countdown's end to the table."""
    room = (await _heard(member, b'{"type":"series"', round=number))["room"]
    starts_at = (await member.ask("join", room=room))["starts_at"]
    await _heard(member, b'{"type":"table"', room=room)
    return time() - starts_at / 1000, room


async def _finish(member, room):
    await member.ask("move", room=room, seq=0, move=SCRIPT[0].decode())
    await member.ask("resign", room=room)
    await member.ask("leave", room=room)


async def run(options):
    async with Compact() as system:
        host, *guests = members = [await system.player() for _ in range(MEMBERS)]
        code = (await host.ask("create_series", game=GAME, countdown_s=1))["series"]
        for guest in guests:
            await guest.ask("join_series", series=code)
        director, rounds = await system.player(host.token), []
        store = redis.Redis.from_url(system.redis.url)
        for number in range(1, ROUNDS + 1):
            before = system.cpu_s()
            store.config_resetstat()
            await director.ask("configure_series", series=code, seed=SEED)
            await director.ask("next_round", series=code)
            tables = await asyncio.gather(*(_play_round(member, number) for member in members))
            await asyncio.gather(*(_finish(member, tables[0][1]) for member in members))
            while len((await director.ask("lookup_series", series=code))["rooms"]) < number:
                await asyncio.sleep(0.02)
            spent = {name: 1000 * (seconds - before[name]) for name, seconds in system.cpu_s().items()}
            commands = store.info("stats")["total_commands_processed"]
            rounds.append(spent | {"table": 1000 * max(tables)[0], "commands": commands})
    spans = {"1 to 5": rounds[:5], "46 to 50": rounds[-5:], "All": rounds}
    print_table(
        ["Rounds", "Last table, ms", "Server CPU, ms", "Redis CPU, ms", "Redis commands"],
        ([name, *cells(some, "table", "server", "redis", "commands")] for name, some in spans.items()),
    )
