"""What a finished game costs in Redis, and how long many take to pack, to back up and to restore.

The games are won one-suit games in rooms of four, at a person's pace. They are written through the store, as
a node writes them, since playing them would take days. Every key is counted, the players' too.
"""

import asyncio
import random
import secrets
import tempfile
from pathlib import Path
from time import perf_counter

from samedeal.model.room import Room, State
from samedeal.model.seat import Seat, Status, chain_of
from samedeal.results.history import History
from samedeal.store.backups import backup, backup_file
from samedeal.store.client.connection import connect
from samedeal.store.players.players import Player
from samedeal.store.private.server import own_private_redis
from samedeal.store.rooms.encoding import Entry
from samedeal.store.rooms.rooms import Change, Snapshot
from samedeal.store.store import Store
from samedeal.text import new_code
from samedeal_rules import Game
from tests.bench.report import number, print_table
from tests.support.processes import RedisProcess
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
CASES = ((10_000, 1), (10_000, 20), (100_000, 20))
"""Games in all, and games for each player."""
_AT_ONCE = 25


async def run(options):
    rows = [await _measure(games, each) for games, each in CASES]
    heads = [
        "Games",
        "A player has",
        "Bytes a game, plain",
        "Packed",
        "Packing, s",
        "Backup, s",
        "Restore, s",
    ]
    print_table(heads, rows)


async def _measure(games, each):
    """The backup is of the plain games, which is the larger, and is restored to a private Redis."""
    with RedisProcess("--appendonly", "no") as redis:
        async with connect(redis.url) as db:
            store, writer = Store(db), _Writer(Store(db))
            empty = await _used(db)
            groups = await _in_batches(lambda _: writer.add_group(each), range(games // 4 // each))
            plain = await _used(db)
            copying = await _back_up_and_restore(redis.url) if games <= 10_000 else ("–", "–")
            began = perf_counter()
            await _in_batches(store.packing.pack, [room for rooms in groups for room in rooms])
            packing_s, packed = perf_counter() - began, await _used(db)
    sizes = (number((used - empty) / games) for used in (plain, packed))
    return [f"{games:,}", each, *sizes, number(packing_s), *copying]


async def _used(db):
    return (await db.client.info("memory"))["used_memory"]


async def _in_batches(work, items):
    results = []
    for start in range(0, len(items), _AT_ONCE):
        results += await asyncio.gather(*map(work, items[start : start + _AT_ONCE]))
    return results


async def _back_up_and_restore(url):
    with tempfile.TemporaryFile() as file, tempfile.TemporaryDirectory() as folder:
        began = perf_counter()
        await backup.save(url, file)
        saved = perf_counter()
        backup_file.check(file, "the backup")
        with own_private_redis(Path(folder)) as private:
            await backup.restore(private, backup_file.read(file, "the backup"))
        return number(saved - began), number(perf_counter() - saved)


class _Writer:
    def __init__(self, store):
        self._store, self._chance, game = store, random.Random(0), Game("spider1", SEED)
        self._progress = [game.play(move) and game.progress for move in WIN]

    async def add_group(self, rooms):
        players = [secrets.token_hex(6) for _ in range(4)]
        for player in players:
            await self._store.players.add(Player(player, "Brave Otter"))
            await self._store.sign_in.issue_token(player)
        return [await self._add_room(players) for _ in range(rooms)]

    async def _add_room(self, players):
        store, start = self._store, self._store.db.now()
        room = Room(new_code(), "spider1", secrets.token_hex(16), players[0], start - 20_000, State.FINISHED)
        room.proven, room.time_limit_s, room.starts_at, room.ends_at = True, 1800, start, start + 1_800_000
        seats, logs = {}, {}
        for player in players:
            time_ms, entries = 0, []
            for move, progress in zip(WIN, self._progress, strict=True):
                time_ms += int(self._chance.lognormvariate(7.4, 0.7))
                entries.append(Entry(start + time_ms, time_ms, progress, move).encode())
            joined_at = start - self._chance.randrange(20_000)
            times = {"origin": start, "ended_at": start + time_ms, "joined_at": joined_at}
            seats[player] = Seat(time_ms, len(WIN) + 3, chain_of(WIN), len(WIN), 100, 8, Status.WON, **times)
            logs[player] = b"".join(entries)
        assert await store.rooms.write(
            Snapshot(start, b"", 0, 0, {}), Change(room, True, seats, {}, logs, WIN)
        )
        for player, seat in seats.items():
            await store.players.note_game(player, room.code, start)
            await History(store, capped=False).add_result(room, player, seat)
        return room
