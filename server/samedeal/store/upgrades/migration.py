"""Brings an older store to the present format in the background, while it is served.

Every step is idempotent, and `sd:migrating` is removed last. So if the node that runs it dies, any
node starts over, and passes quickly over what is done.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import structlog

from samedeal.errors import Unavailable
from samedeal.store import keys
from samedeal.store.client.formats import FORMAT, MIGRATING
from samedeal.store.rooms.seat_upgrade import upgrade_room
from samedeal.store.store import Store
from samedeal.store.upgrades.player_upgrade import upgrade_player

_LEASE_KEY = "sd:temp:migration"
_LEASE_MS = 3000
"""It only saves work: two nodes may safely migrate at once."""
_AT_ONCE = 8
_LOOK_EVERY_S = 60

log = structlog.get_logger()
Convert = Callable[[str], Awaitable[object]]


class Step(NamedTuple):
    """One part of a migration. What it converts is served meanwhile, so readers must take both forms."""

    to_format: int
    """It runs on a store that was in an older format than this."""
    pattern: str
    run: Convert
    """Given the {hash tag} of each key that matches the pattern. It must be idempotent."""


class Migration:
    def __init__(self, store: Store, *later_steps: Step) -> None:
        """`later_steps` are those that need the layers above the store."""
        db = self._db = store.db
        self._rooms = store.rooms
        self._packing = store.packing
        self._id = secrets.token_hex(4)
        self._steps = [
            # Rooms come first, since packing them makes room in a Redis that is full.
            Step(3, keys.room("*"), self._migrate_room),
            Step(2, keys.player("*", "name"), partial(upgrade_player, db)),
            *later_steps,
        ]

    async def work(self) -> float:
        if (oldest := await self._db.call("GET", MIGRATING)) is None:
            return _LOOK_EVERY_S
        if not await self._hold_lease():
            return 1
        log.info(f"migrating the store to format {FORMAT}")
        failures = 0
        for step in self._steps:
            if int(oldest) < step.to_format:
                failures += await self._for_each(step.pattern, step.run)
        if failures:
            return 3600
        await self._db.call("DEL", MIGRATING)
        log.info("the store is migrated")
        return _LOOK_EVERY_S

    async def _migrate_room(self, code: str) -> None:
        await upgrade_room(self._db, code)
        snapshot = await self._rooms.read(code)
        if snapshot and not snapshot.packed and (room := snapshot.room()).finished:
            await self._packing.pack(room)

    async def _for_each(self, pattern: str, migrate: Convert) -> int:
        """`migrate` gets the {hash tag} of each matching key. Returns how many failed."""
        failures, batch = 0, []
        async for key in self._db.scan(pattern):
            batch.append(key.partition("{")[2].partition("}")[0])
            if len(batch) == _AT_ONCE:
                failures += await self._run(migrate, batch)
                batch = []
        return failures + await self._run(migrate, batch)

    async def _run(self, migrate: Convert, tags: list[str]) -> int:
        """One that is damaged is logged, and does not hold up the rest."""
        results = await asyncio.gather(*map(migrate, tags), return_exceptions=True)
        for tag, error in zip(tags, results, strict=True):
            if isinstance(error, Unavailable):
                raise error
            if isinstance(error, BaseException):
                log.error("cannot migrate", id=tag, exc_info=error)
        await self._hold_lease()
        return sum(isinstance(error, BaseException) for error in results)

    async def _hold_lease(self) -> bool:
        return bool(await self._db.run("hold", [_LEASE_KEY], self._id, _LEASE_MS) == self._id.encode())
