"""A series or a club is one hash: its document, a summary, and a field for each round, day and title."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import orjson

from samedeal.store.client.database import Database
from samedeal.store.indexes import Queue
from samedeal.store.players.players import Players


class StoredGroup(NamedTuple):
    now: int
    stamp: bytes
    """Random, and new with each write."""
    doc: bytes
    outdated: bool
    """The document is in format 2."""


class GroupStore(ABC):
    def __init__(self, db: Database, players: Players, deadlines: str) -> None:
        self._db = db
        self._players = players
        self.deadlines = Queue(db, deadlines, lease_ms=2000)

    @abstractmethod
    def _keys(self, code: str) -> list[str]:
        """The hash, and then any keys of an older format, which a write deletes."""

    async def exists(self, code: str) -> bool:
        return bool(await self._db.call("EXISTS", *self._keys(code)))

    async def read(self, code: str) -> StoredGroup | None:
        if reply := await self._db.run("read_group", self._keys(code)[:1]):
            now, stamp, doc, has_format = reply
            return StoredGroup(now, stamp, doc, not has_format)
        return None

    async def parts(self, code: str, names: Sequence[str]) -> dict[str, bytes]:
        found = await self._db.call("HMGET", self._keys(code)[0], *names) if names else []
        return {name: part for name, part in zip(names, found, strict=True) if part}

    async def write(
        self,
        code: str,
        stamp: bytes,
        parts: Mapping[str, bytes],
        *,
        valid_until: int | None,
        lifetime_s: int | None,
    ) -> bool:
        """Compare-and-set on the stamp, which is empty for a new group. A lifetime of 0 deletes it."""
        checks = stamp, valid_until or "", "" if lifetime_s is None else lifetime_s
        fields = {"stamp": secrets.token_hex(8).encode(), "format": b"3", **parts}
        pairs: list[str | bytes] = [each for name, part in fields.items() for each in (name, part)]
        return bool(await self._db.run("write_group", self._keys(code), *checks, *pairs))

    async def summaries(self, codes: Iterable[str]) -> list[dict[str, Any]]:
        """The short forms of those that exist, which cost the same whatever the number of members."""
        found = await asyncio.gather(
            *(self._db.call("HGET", self._keys(code)[0], "summary") for code in codes)
        )
        return [orjson.loads(summary) for summary in found if summary]
