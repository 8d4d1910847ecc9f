"""Copies a store to a backup, and back. The store may be a cluster, and may be in use."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from itertools import islice
from typing import IO, TypeVar

import structlog

from samedeal.errors import Fatal, Unavailable
from samedeal.store import keys
from samedeal.store.backups.backup_file import Record, as_bytes, as_text, writing
from samedeal.store.client import formats
from samedeal.store.client.connection import Argument, Database, check_whole, open_database
from samedeal.store.rooms.encoding import decode_room, decode_seat
from samedeal.store.rooms.logs import plain_logs
from samedeal.store.rooms.packed import unpack_room
from samedeal.store.rooms.rooms import PARTS

T = TypeVar("T")

_LEFT_OUT = (
    *("sd:count:", "sd:pair:", "sd:pool:", "sd:node", "sd:temp:"),
    *(keys.HEALTH, keys.FORMAT_KEY, keys.RESTORING),
)
"""What a running server makes for itself. A deal in stock may be dealt, and so revealed, after the backup."""
_OWED = (formats.MIGRATING, keys.DUE, keys.BOT_JOBS, keys.FINISHING)
"""Saved before the rooms as well as after: work done meanwhile is still owed to a room as it was saved."""
_ADD = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}
_AT_ONCE = 100
_PIPELINE_BYTES = 512 << 10

log = structlog.get_logger()


async def save(url: str, file: IO[bytes]) -> Counter[str]:
    """Rooms come before the rest, so that every player whom a saved room names is saved too."""
    counts: Counter[str] = Counter()
    async with _using(url, read_only=True) as db:
        await check_whole(db)
        with writing(file, await formats.stored_format(db) or formats.FORMAT) as writer:

            def add(found: Iterable[list[Record]]) -> None:
                for record in (record for records in found for record in records):
                    writer.add(record)
                    _count(counts, record.key)

            add([await _read(db, key) for key in _OWED])
            rooms = _by_tag([key async for key in db.scan("sd:{*") if ":log:" not in key])
            for some in _batches(rooms.items()):
                add(await asyncio.gather(*(_read_room(db, code, names) for code, names in some)))
            others = _by_tag([key async for key in db.scan("sd:[^{]*") if not key.startswith(_LEFT_OUT)])
            for groups in _batches(others.values()):
                add(await asyncio.gather(*(_read(db, *names) for names in groups)))
    return counts


async def restore(url: str, records: Iterable[Record]) -> Counter[str]:
    """A restore that is cut short leaves a mark: no server starts there, and a new restore starts over."""
    counts: Counter[str] = Counter()
    async with _using(url) as db:
        present = {key async for key in db.scan("sd:*") if not key.startswith(_LEFT_OUT)}
        if present - {formats.MIGRATING} and not await db.call("EXISTS", keys.RESTORING):
            raise Fatal("That store already holds games. Restore into a new --data-dir or an empty Redis.")
        await db.call("SET", keys.RESTORING, 1)
        await db.call("SET", keys.FORMAT_KEY, formats.FORMAT)
        for some in _batches(present):
            await db.call_many(("DEL", key) for key in some)
        pipeline: list[tuple[str, str, *tuple[Argument, ...]]] = []
        size, seen = 0, ""
        for record in records:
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


def _by_tag(names: list[str]) -> dict[str, list[str]]:
    """Keys with one {hash tag} are in one slot, and can be read at one instant."""
    groups = defaultdict(list)
    for name in sorted(set(names)):
        groups[name.partition("{")[2].partition("}")[0] or name].append(name)
    return groups


async def _read(db: Database, *names: str) -> list[Record]:
    records = []
    for name, (kind, stored, left_ms) in zip(names, await db.run("dump", names), strict=True):
        items = [as_text(item) for item in stored]
        if kind == b"zset":
            items[::2], items[1::2] = items[1::2], items[::2]
        if items:
            records.append(Record(name, kind.decode(), items, None if left_ms < 0 else left_ms))
    return records


async def _read_room(db: Database, code: str, names: list[str], tries: int = 20) -> list[Record]:
    """The room at one instant, and then each log as far as its seat had played by then."""
    packed_logs = keys.room(code, "logs")
    records = await _read(db, *sorted({*names, *(keys.room(code, part) for part in PARTS)} - {packed_logs}))
    by_key = {record.key: record for record in records}
    if (room := by_key.get(keys.room(code))) is None:
        return []
    if packed := _fields(room).get("packed"):
        doc, seats, _ = unpack_room(packed)
    else:
        doc, stored = _fields(room)["doc"], _fields(by_key.get(keys.room(code, "seats")))
        seats = {player: decode_seat(seat) for player, seat in stored.items()}

    # The plain logs first, as packing may move them meanwhile.
    missing = {player for player, seat in seats.items() if seat.moves}
    async for logs in plain_logs(db, code, {} if packed else seats):
        for player, plain in logs.items():
            if lines := as_text(plain).splitlines(True)[: seats[player].moves]:
                records.append(Record(keys.log(code, player), "string", ["".join(lines)], room.lifetime_ms))
                missing.discard(player)
    if missing and decode_room(doc).finished:
        async for logs in db.scan_hash(packed_logs):
            items = [each for player in missing & logs.keys() for each in (player, as_text(logs[player]))]
            records += [Record(packed_logs, "hash", items, room.lifetime_ms)] if items else []
            missing -= logs.keys()
    if missing and tries:  # A seat was taken away meanwhile, or the room finished and was packed.
        return await _read_room(db, code, names, tries - 1)
    if missing:
        log.warning("saving a room that has lost a game's log, as by eviction", room=code)

    # The nodes on which people were present are saved as dead since now, so their clocks stop here.
    for node, player in decode_room(doc).presences(seats):
        records.append(Record(keys.node(node), "set", [f"{code} {player}"]))
        records.append(Record(keys.NODES, "zset", [str(db.now()), node]))
    return records


def _fields(record: Record | None) -> dict[str, bytes]:
    items = record.items if record else []
    return dict(zip(items[::2], map(as_bytes, items[1::2]), strict=True))


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, _AT_ONCE)):
        yield batch


def _count(counts: Counter[str], key: str) -> None:
    if thing := {"room": "room", "name": "player", "club": "club"}.get(key.rpartition("}:")[2]):
        counts[thing] += 1
