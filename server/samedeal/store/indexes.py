"""What spans rooms. An index is written before the room that it points to, and repaired on reading."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from time import monotonic

from samedeal.store import keys
from samedeal.store.client.database import Database

INDEXED_EARLY_MS = 60_000
"""An entry younger than this may point to a room that is still being written, and is not repaired."""
_POLL_S = 0.25
QUIET_MS = 6000
"""A node whose last heartbeat is older than this counts as dead."""


class Queue:
    """Jobs that fall due at a time. One that is taken and not finished falls due again."""

    def __init__(self, db: Database, key: str, lease_ms: int) -> None:
        self._db = db
        self._key = key
        self._lease_ms = lease_ms

    async def add(self, jobs: dict[str, int]) -> None:
        if jobs:
            await self._db.call("ZADD", self._key, *(part for job, at in jobs.items() for part in (at, job)))

    async def take(self, limit: int) -> tuple[list[str], int | None]:
        """Jobs that are due, and the milliseconds until the next."""
        jobs, wait_ms = await self._db.run("claim", [self._key], limit, self._lease_ms)
        return [job.decode() for job in jobs], None if wait_ms < 0 else wait_ms

    async def work(self, handle: Callable[[str], Awaitable[None]]) -> float:
        """Runs the jobs that are due. Returns the seconds to wait before looking again."""
        jobs, wait_ms = await self.take(50)
        await self.run(jobs, handle)
        return _POLL_S if wait_ms is None else min(_POLL_S, wait_ms / 1000)

    async def run(self, jobs: list[str], handle: Callable[[str], Awaitable[None]]) -> None:
        """A job's name begins with a code, which `handle` is given. One that fails stays in the queue."""
        codes = list({job.split()[0] for job in jobs})
        results = await asyncio.gather(*map(handle, codes), return_exceptions=True)
        failed = {code: result for code, result in zip(codes, results, strict=True) if result is not None}
        await self.finish([job for job in jobs if job.split()[0] not in failed])
        for error in failed.values():
            raise error

    async def renew(self, jobs: list[str]) -> None:
        if jobs:
            until = self._db.now() + self._lease_ms
            await self._db.call("ZADD", self._key, "XX", *(part for job in jobs for part in (until, job)))

    async def finish(self, jobs: list[str]) -> None:
        if jobs:
            await self._db.call("ZREM", self._key, *jobs)


class PublicRooms:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, code: str, now: int) -> None:
        await self._db.call("ZADD", keys.PUBLIC, now, code)

    async def remove(self, code: str) -> None:
        await self._db.call("ZREM", keys.PUBLIC, code)

    async def newest(self, limit: int) -> dict[str, int]:
        return await self._db.highest(keys.PUBLIC, limit)


class Nodes:
    """Which nodes live, and where each has marked someone as present, so that others can clear up."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self.dead: dict[str, int] = {}
        """Each with the time of its last beat, as this node's heartbeat has judged."""

    async def count(self) -> int:
        return int(await self._db.call("ZCARD", keys.NODES))

    async def living(self, nodes: Collection[str]) -> set[str]:
        beats = await self._db.call("ZMSCORE", keys.NODES, *nodes) if nodes else []
        return {node for node, beat in zip(nodes, beats, strict=True) if beat and node not in self.dead}

    async def beat(self, node: str) -> dict[str, int]:
        """Also sets this node's idea of Redis's clock. Returns the dead, each with its last beat."""
        asked, expected = monotonic(), self._db.now()
        now, quiet = await self._db.run("beat", [keys.NODES], node, QUIET_MS)
        trip_ms = int((monotonic() - asked) * 1000)
        error_ms = now - trip_ms // 2 - expected
        if abs(error_ms) > trip_ms:
            self._db.clock.skew_ms += error_ms
        return {name.decode(): int(float(at)) for name, at in zip(quiet[::2], quiet[1::2], strict=True)}

    async def mark(self, node: str, code: str, player: str, present: bool) -> None:
        await self._db.call("SADD" if present else "SREM", keys.node(node), f"{code} {player}")

    async def some_marks(self, node: str) -> list[tuple[str, str]]:
        marks = [
            mark.decode().partition(" ") for mark in await self._db.call("SRANDMEMBER", keys.node(node), 50)
        ]
        return [(code, player) for code, _, player in marks]

    async def forget(self, node: str) -> None:
        await self._db.call("ZREM", keys.NODES, node)
