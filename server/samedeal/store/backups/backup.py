"""Copies a store to a backup, and back. The store may be a cluster, and may be in use."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from typing import IO

from samedeal.errors import Fatal, Unavailable
from samedeal.store import keys
from samedeal.store.backups.backup_file import Record, as_bytes, writing
from samedeal.store.backups.snapshot import batches, copy_store
from samedeal.store.client import formats
from samedeal.store.client.connection import check_whole, open_database
from samedeal.store.client.database import Argument, Database

_LEFT_OUT = ("sd:count:", "sd:pair:", "sd:pool:", "sd:temp:", keys.HEALTH, keys.FORMAT_KEY, keys.RESTORING)
"""What a running server makes for itself. A deal in stock may be dealt, and so revealed, after the backup."""
_SIGNS_OF_PLAY = (keys.room("*", "seats"), keys.room("*", "logs"), keys.club("*", "*"), keys.series("*"))
_ADD = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}
_PIPELINE_BYTES = 512 << 10


async def save(url: str, file: IO[bytes]) -> Counter[str]:
    """Returns how many rooms, players and clubs were saved."""
    counts: Counter[str] = Counter()
    async with _using(url, read_only=True) as db:
        await check_whole(db)
        with writing(file, await formats.stored_format(db) or formats.FORMAT) as writer:

            def add(record: Record) -> None:
                if record.items:
                    writer.add(record)
                    _count(counts, record.key)

            await copy_store(db, _is_saved, add)
    return counts


async def restore(url: str, records: Iterable[Record]) -> Counter[str]:
    """Replaces a store in which nobody has played, such as a server makes when its data is lost.

    A restore that is cut short leaves a mark: no server starts there, and a new restore starts over.
    """
    counts: Counter[str] = Counter()
    async with _using(url) as db:
        if not await db.call("EXISTS", keys.RESTORING) and await _has_been_played_in(db):
            raise Fatal(
                "That store already holds games. Restore into a new --data-dir or an empty Redis, "
                "or stop the server and move its data folder aside."
            )
        await db.call("SET", keys.RESTORING, 1)
        await db.call("SET", keys.FORMAT_KEY, formats.FORMAT)
        for some in batches({key async for key in db.scan("sd:*") if _is_saved(key)}):
            await db.call_many(("DEL", key) for key in some)
        pipeline: list[tuple[str, str, *tuple[Argument, ...]]] = []
        size, seen = 0, ""
        for record in _queues_last(records):
            pipeline.append((_ADD[record.kind], record.key, *map(as_bytes, record.items)))
            if record.lifetime_ms is not None:
                pipeline.append(("PEXPIRE", record.key, max(1, record.lifetime_ms)))
            if record.key != seen:
                _count(counts, seen := record.key)
            size += 200 + sum(map(len, record.items))
            if size > _PIPELINE_BYTES:
                await db.call_many(pipeline)
                pipeline, size = [], 0
        await db.call_many(pipeline)
        await db.call("DEL", keys.RESTORING)
    return counts


@asynccontextmanager
async def _using(url: str, *, read_only: bool = False) -> AsyncIterator[Database]:
    async with open_database(url, read_only=read_only) as db:
        try:
            yield db
        except Unavailable as error:
            raise Fatal(f"Redis failed midway: {error.cause.rstrip('.')}. Run the command again.") from None


def _is_saved(key: str) -> bool:
    return not key.startswith(_LEFT_OUT)


async def _has_been_played_in(db: Database) -> bool:
    for pattern in _SIGNS_OF_PLAY:
        async for _ in db.scan(pattern):
            return True
    return False


def _queues_last(records: Iterable[Record]) -> Iterator[Record]:
    """A node that is running would take a job before its room was there, and drop it."""
    queues = []
    for record in records:
        if record.key == formats.MIGRATING or (record.kind == "zset" and "{" not in record.key):
            queues.append(record)
        else:
            yield record
    yield from queues


def _count(counts: Counter[str], key: str) -> None:
    if thing := {"room": "room", "name": "player", "club": "club", "group": "club"}.get(
        key.rpartition("}:")[2]
    ):
        counts[thing] += 1
