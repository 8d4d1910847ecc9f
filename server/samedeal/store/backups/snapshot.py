"""Copies every key as it stood at one instant, while the store is in use. It may be a cluster.

Redis reports each key that changes (CLIENT TRACKING). All keys are read once, and those that changed are
read again, until a round ends with no change reported: then every copy is current at the same instant.
On a busy store the nodes are paused for the last rounds, which are short.

So a restored store is one whose nodes all crashed at that instant, and nothing here knows what a key means.
"""

import asyncio
import gzip
import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from time import monotonic
from typing import IO, NamedTuple

import structlog

from samedeal.errors import Fatal, Unavailable
from samedeal.store.backups.backup_file import Record, as_text
from samedeal.store.client.database import Database
from samedeal.store.client.multiplexer import Multiplexer
from samedeal.store.client.pauses import LONGEST_S, nodes_paused

_AT_ONCE = 100
_PAUSES_S = (0.5, 1, 2, LONGEST_S, LONGEST_S)
"""The most that each try may take. Usually the first is enough, and ends after a few milliseconds."""
_UNPAUSED_S = 0.5
"""Before each pause, how long it tries to catch up without one."""

log = structlog.get_logger()


class _Value(NamedTuple):
    kind: bytes
    left_ms: int
    items: list[bytes]


async def copy_store(db: Database, wanted: Callable[[str], bool], add: Callable[[Record], None]) -> None:
    changes = _Changes(db, wanted)
    await changes.start()
    with tempfile.TemporaryFile() as spool:
        with gzip.open(spool, "wb", compresslevel=1) as first_reading:
            for names in batches(sorted({key async for key in db.scan("sd:*") if wanted(key)})):
                pickle.dump(await _read(db, names), first_reading)
        newer = await _catch_up(db, changes)
        for values in _spooled(spool):
            for key, value in values.items():
                if key not in newer:
                    add(_record(key, value))
    for key, value in newer.items():
        add(_record(key, value))


class _Changes:
    def __init__(self, db: Database, wanted: Callable[[str], bool]) -> None:
        self._db = db
        self._wanted = wanted
        self._muxes: list[Multiplexer] = []
        self._keys: set[str] = set()
        self._flushed = False

    async def start(self) -> None:
        self._db.on_invalidate = self._note
        self._muxes = await self._db.muxes()
        for mux in self._muxes:
            reply = await mux.ask("CLIENT", "TRACKING", "ON", "BCAST", "PREFIX", "sd:")
            if isinstance(reply, Exception):
                log.warning(
                    "this Redis refuses CLIENT TRACKING, so a backup is consistent only if no node runs",
                    cause=str(reply),
                )

    async def take(self) -> set[str]:
        """The keys that have changed since the last call, up to some moment during this one."""
        # Redis reports changes after the replies of the same turn of its loop, so one PING is not enough.
        for _ in range(2):
            for reply in await asyncio.gather(*(mux.ask("PING") for mux in self._muxes)):
                if isinstance(reply, Unavailable):
                    raise reply
        if self._flushed:
            raise Unavailable("it was emptied")
        taken, self._keys = self._keys, set()
        return taken

    def _note(self, names: list[bytes] | None) -> None:
        self._flushed |= names is None
        self._keys.update(filter(self._wanted, map(as_text, names or ())))


async def _catch_up(db: Database, changes: _Changes) -> dict[str, _Value]:
    """The value of each key that has changed since `changes` began, all at one instant."""
    newer: dict[str, _Value] = {}

    async def settles_within(seconds: float) -> bool:
        give_up_at = monotonic() + seconds
        while changed := await changes.take():
            for names in batches(changed):
                newer.update(await _read(db, names))
            if monotonic() > give_up_at:
                return False
        return True

    for pause_s in _PAUSES_S:
        if await settles_within(_UNPAUSED_S):
            return newer
        await settles_within(0)  # The round before may have been long, and left much to do in the pause.
        async with nodes_paused(db, pause_s):
            if await settles_within(pause_s):
                return newer
    raise Fatal(
        "The store changes faster than it can be copied. Give the primary's address, "
        "and use the release that the nodes run; or stop them first."
    )


async def _read(db: Database, names: list[str]) -> dict[str, _Value]:
    async def read_one(key: str) -> _Value:
        items, cursor = [], b"0"
        while True:
            kind, left_ms, cursor, some = await db.run("dump", [key], cursor)
            items += some
            if cursor == b"0":
                return _Value(kind, left_ms, items)

    return dict(zip(names, await asyncio.gather(*map(read_one, names)), strict=True))


def _spooled(spool: IO[bytes]) -> Iterator[dict[str, _Value]]:
    spool.seek(0)
    with gzip.open(spool, "rb") as unpacked:
        while unpacked.peek(1):
            yield pickle.load(unpacked)


def _record(key: str, value: _Value) -> Record:
    """A key that is gone has no items."""
    items = [as_text(item) for item in value.items]
    if value.kind == b"zset":
        items[::2], items[1::2] = items[1::2], items[::2]
    return Record(key, value.kind.decode(), items, None if value.left_ms < 0 else value.left_ms)


def batches(names: Iterable[str]) -> Iterator[list[str]]:
    rest = iter(names)
    while batch := list(islice(rest, _AT_ONCE)):
        yield batch
