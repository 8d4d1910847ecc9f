"""Series, each as one document. A write succeeds only if what was read still stands."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import Any, NamedTuple

import orjson

from samedeal.store import keys
from samedeal.store.client.connection import Database
from samedeal.store.indexes import Queue


class StoredSeries(NamedTuple):
    now: int
    stamp: bytes
    """Random, and new with each write. Empty for a series that is yet to be made."""
    doc: bytes


class SeriesStore:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.deadlines = Queue(db, keys.SERIES_DUE, lease_ms=2000)

    async def exists(self, code: str) -> bool:
        return bool(await self._db.call("EXISTS", keys.series(code)))

    async def read(self, code: str) -> StoredSeries | None:
        reply = await self._db.run("read_series", [keys.series(code)])
        return StoredSeries(*reply) if reply else None

    async def write(
        self,
        code: str,
        stamp: bytes,
        doc: bytes,
        summary: dict[str, Any],
        *,
        valid_until: int | None,
        lifetime_s: int | None,
    ) -> bool:
        values = stamp, secrets.token_hex(8), doc, orjson.dumps(summary), valid_until or "", lifetime_s or ""
        return bool(await self._db.run("write_series", [keys.series(code)], *values))

    async def summaries(self, codes: Iterable[str]) -> list[dict[str, Any]]:
        """The short forms of those that exist, which cost the same whatever the number of members."""
        found = await asyncio.gather(*(self._db.call("HGET", keys.series(code), "summary") for code in codes))
        return [orjson.loads(summary) for summary in found if summary]

    async def listen(
        self, code: str, on_change: Callable[[], None], on_gap: Callable[[], Awaitable[None]]
    ) -> None:
        await self._db.channels.subscribe(keys.series(code), lambda _: on_change(), on_gap)

    def stop_listening(self, code: str) -> None:
        self._db.channels.unsubscribe(keys.series(code))

    async def known_nodes(self, nodes: Collection[str]) -> set[str]:
        beats = await self._db.call("ZMSCORE", keys.NODES, *nodes) if nodes else []
        return {node for node, beat in zip(nodes, beats, strict=True) if beat is not None}

    async def list_until(self, code: str, until: int) -> None:
        await self._db.call("ZADD", keys.SERIES_PUBLIC, until, code)

    async def unlist(self, code: str) -> None:
        await self._db.call("ZREM", keys.SERIES_PUBLIC, code)

    async def listed(self, limit: int) -> list[str]:
        """Those whose listing ends soonest, so that a tournament far ahead crowds out none of today's."""
        await self._db.call("ZREMRANGEBYSCORE", keys.SERIES_PUBLIC, "-inf", self._db.now())
        return [code.decode() for code in await self._db.call("ZRANGE", keys.SERIES_PUBLIC, 0, limit - 1)]

    async def of(self, player: str, limit: int) -> list[str]:
        """The series that the player has joined, latest first."""
        found = await self._db.call("ZRANGE", keys.player(player, "series"), 0, limit - 1, "REV")
        return [code.decode() for code in found]

    async def forget(self, player: str, code: str) -> None:
        await self._db.call("ZREM", keys.player(player, "series"), code)
