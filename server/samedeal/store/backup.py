"""Copies a store to a backup, and back. The store may be a cluster, and may be in use."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from itertools import islice
from typing import IO, TypeVar

from redis.exceptions import RedisClusterException, RedisError

from samedeal.errors import Fatal, Unavailable
from samedeal.store import keys
from samedeal.store.backup_file import Record, writing
from samedeal.store.connection import Database, connect
from samedeal.store.model import decode_seat
from samedeal.store.rooms import decode_room

T = TypeVar("T")

_LEFT_OUT = ("sd:count:", "sd:pair:", "sd:pool:", "sd:node", keys.HEALTH, keys.FORMAT_KEY, keys.RESTORING)
"""What a running server makes for itself. A deal in stock may be dealt, and so revealed, after the backup."""
_ROOM_PARTS = ("room", "seats", "board", "waiting", "running")
_ADD = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}
_AT_ONCE = 100


async def save(url: str, file: IO[bytes]) -> Counter[str]:
    """Rooms come before the rest, so that every player whom a saved room names is saved too."""
    counts: Counter[str] = Counter()
    async with _using(url) as db:
        with writing(file) as writer:

            def add(found: Iterable[list[Record]]) -> None:
                for record in (record for records in found for record in records):
                    writer.add(record)
                    _count(counts, record.key)

            # A job that is done during the backup may still be due in the room as it was saved.
            add([await _read(db, keys.DUE), await _read(db, keys.BOT_JOBS)])
            codes = [key[4:].partition("}")[0] for key in await _keys(db, keys.room("*"))]
            for some in _batches(codes):
                add(await asyncio.gather(*(_read_room(db, code) for code in some)))
            others = [key for key in await _keys(db, "sd:*") if not key.startswith(("sd:{", *_LEFT_OUT))]
            for some in _batches(others):
                add(await asyncio.gather(*(_read(db, key) for key in some)))
    return counts


async def restore(url: str, records: Iterable[Record]) -> Counter[str]:
    """A restore that is cut short leaves a mark: no server starts there, and a new restore starts over."""
    counts: Counter[str] = Counter()
    async with _using(url, restoring=True) as db:
        present = [key for key in await _keys(db, "sd:*") if not key.startswith(_LEFT_OUT)]
        if present and not await db.call("EXISTS", keys.RESTORING):
            raise Fatal("That store already holds games. Restore into a new --data-dir or an empty Redis.")
        await db.call("SET", keys.RESTORING, 1)
        for some in _batches(present):
            await asyncio.gather(*(db.call("DEL", key) for key in some))
        seen = ""
        for record in records:
            await db.call(_ADD[record.kind], record.key, *record.items)
            if record.lifetime_ms is not None:
                await db.call("PEXPIRE", record.key, max(1, record.lifetime_ms))
            if record.key != seen:
                _count(counts, seen := record.key)
        await db.call("DEL", keys.RESTORING)
    return counts


@asynccontextmanager
async def _using(url: str, *, restoring: bool = False) -> AsyncIterator[Database]:
    async with connect(url, restoring=restoring) as db:
        try:
            yield db
        except Unavailable as error:
            raise Fatal(f"Redis failed midway: {error.cause}. Run the command again.") from None


async def _keys(db: Database, pattern: str) -> list[str]:
    try:
        return sorted({key.decode() async for key in db.client.scan_iter(match=pattern, count=1000)})
    except (RedisError, RedisClusterException, OSError) as error:
        raise Unavailable(error) from error


async def _read(db: Database, *names: str) -> list[Record]:
    records = []
    for name, (kind, stored, left_ms) in zip(names, await db.run("dump", names), strict=True):
        items = [item.decode() for item in stored]
        if kind == b"zset":
            items[::2], items[1::2] = items[1::2], items[::2]
        if items:
            records.append(Record(name, kind.decode(), items, None if left_ms < 0 else left_ms))
    return records


async def _read_room(db: Database, code: str) -> list[Record]:
    """The room at one instant, and then each log as far as its seat had played by then."""
    records = await _read(db, *(keys.room(code, part) for part in _ROOM_PARTS))
    hashes = {r.key: dict(zip(r.items[::2], r.items[1::2], strict=True)) for r in records if r.kind == "hash"}
    if keys.room(code) not in hashes:
        return []
    seats = {
        player: decode_seat(seat.encode())
        for player, seat in hashes.get(keys.room(code, "seats"), {}).items()
    }
    for players in _batches(player for player, seat in seats.items() if seat.moves):
        logs = await _read(db, *(keys.log(code, player) for player in players))
        if len(logs) < len(players):
            return await _read_room(db, code)  # A seat was taken away meanwhile.
        for player, log in zip(players, logs, strict=True):
            records.append(
                log._replace(items=["".join(log.items[0].splitlines(True)[: seats[player].moves])])
            )
    # The nodes on which people were present are saved as dead since now, so their clocks stop here.
    for node, player in decode_room(hashes[keys.room(code)]["doc"].encode()).presences(seats):
        records.append(Record(keys.node(node), "set", [f"{code} {player}"]))
        records.append(Record(keys.NODES, "zset", [str(db.now()), node]))
    return records


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, _AT_ONCE)):
        yield batch


def _count(counts: Counter[str], key: str) -> None:
    if thing := {"room": "room", "name": "player", "club": "club"}.get(key.rpartition("}:")[2]):
        counts[thing] += 1
