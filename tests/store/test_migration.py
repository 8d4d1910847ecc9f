"""Format 1 is served while it is migrated, wherever the migration is cut short."""

import asyncio
import itertools
import json
import random
import signal

import redis

from samedeal.errors import Unavailable
from samedeal.store.backups import backup_file
from samedeal.store.backups.backup import restore
from samedeal.store.client.connection import connect
from samedeal.store.store import Store
from samedeal.store.upgrades.migration import Migration
from tests.store.test_backup import FORMAT_1, IN_FORMAT_1
from tests.store.test_packing import add_finished_room, all_that_is_read
from tests.support.player import Crowd, eventually
from tests.support.processes import PATIENCE_S, THRIFTY, ServerProcess

with FORMAT_1.open("rb") as file:
    RECORDS = list(backup_file.read(file, "the fixture"))
WON = IN_FORMAT_1["finished"][0]
PLAYER = IN_FORMAT_1["replies"][0][1]["player"]
DIES_IN_MID_MIGRATION = (
    *THRIFTY[:-1],
    """
import itertools, signal
from samedeal.store.rooms.packing import Packing
pack, calls = Packing.pack, itertools.count()
Packing.pack = lambda *given: pack(*given) if next(calls) < 20 else signal.raise_signal(9)
"""
    + THRIFTY[-1],
)


async def test_a_large_daily_in_format_1_has_its_undos_and_its_clean_board_at_once(own_redis):
    client = redis.Redis.from_url(own_redis.url)

    def back_to_format_1():
        seats = {who: json.loads(seat)[:16] for who, seat in client.hgetall("sd:{DAILY}:seats").items()}
        client.hset("sd:{DAILY}:seats", mapping={who: json.dumps(seat) for who, seat in seats.items()})
        client.hdel("sd:{DAILY}:room", "format")
        client.delete("sd:{DAILY}:clean")

    async with connect(own_redis.url) as db:
        store = Store(db)
        _, seats = await add_finished_room(store, "DAILY", 600, random.Random(2))
        expected = await all_that_is_read(store.rooms, "DAILY", seats)
        back_to_format_1()
        assert await all_that_is_read(store.rooms, "DAILY", seats) == expected

        back_to_format_1()
        client.set("sd:migrating", 1)
        client.config_set("maxmemory", 1)  # An upgrade may be the cure for a full Redis.
        await Migration(store).work()
        assert client.keys("sd:{DAILY}:log:*") == client.keys("sd:migrating") == []
        assert await all_that_is_read(store.rooms, "DAILY", seats) == expected


async def test_it_can_stop_after_any_script_and_nothing_reads_differently(own_redis):
    async def all_that_is_stored(store):
        found = []
        for code in (*IN_FORMAT_1["finished"], IN_FORMAT_1["unfinished"]):
            seats = dict(sorted((await store.rooms.read(code)).seats.items()))
            found.append(await all_that_is_read(store.rooms, code, seats))
        await store.history.upgrade(PLAYER)
        return found, await store.history.page(PLAYER, 0, 50), await store.history.stats(PLAYER)

    async def run_until_the_last(*arguments):
        if next(scripts_run) >= last:
            raise Unavailable
        return await run(*arguments)

    client, expected = redis.Redis.from_url(own_redis.url), None
    async with connect(own_redis.url) as db:
        store, run = Store(db), db.run
        for last in itertools.count():
            client.flushall()
            await restore(own_redis.url, RECORDS)
            db.run, scripts_run = run_until_the_last, itertools.count()
            (outcome,) = await asyncio.gather(Migration(store).work(), return_exceptions=True)
            db.run = run
            client.delete("sd:temp:migration")
            # In turn: served where it stopped, or taken up again first.
            if last % 2:
                await Migration(store).work()
            expected = expected or await all_that_is_stored(store)
            assert await all_that_is_stored(store) == expected
            if not isinstance(outcome, Unavailable):
                break
        assert (last > 10, client.hkeys(f"sd:{{{WON}}}:room")) == (True, [b"packed"])


async def test_a_node_that_is_killed_in_mid_migration_is_followed_by_the_next(own_redis):
    codes = [f"C{number:07}" for number in range(400)]
    copies = [
        record._replace(key=record.key.replace(WON, code), items=[i.replace(WON, code) for i in record.items])
        for code in codes
        for record in RECORDS
        if WON in record.key
    ]
    await restore(own_redis.url, RECORDS + copies)
    client = redis.Redis.from_url(own_redis.url)
    server = ServerProcess("--no-rate-limits", redis_url=own_redis.url, program=DIES_IN_MID_MIGRATION)
    server.launch()
    try:
        assert server.process.wait(PATIENCE_S) == -signal.SIGKILL
    finally:
        server.kill()
    assert client.keys("sd:*:logs") and client.keys("sd:*:log:*") and client.exists("sd:migrating")

    server.program = THRIFTY
    with server:
        async with Crowd(server) as crowd:
            expected = await crowd.json(f"/api/rooms/{WON}/record")
            await eventually(lambda: asyncio.to_thread(lambda: not client.exists("sd:migrating")))
            for code in codes[::10]:
                assert await crowd.json(f"/api/rooms/{code}/record") == expected | {"room": code}
    assert client.keys("sd:{C*:log:*") == client.keys("sd:{C*:seats") == []
