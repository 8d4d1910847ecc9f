"""Brings a format 1 store to format 2 in the background, while it is served.

Every step is safe to repeat, and `sd:migrating` is removed last. So if the node that runs it dies, any
node starts over, and passes quickly over what is done.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable

import structlog

from samedeal.errors import Unavailable
from samedeal.store import keys
from samedeal.store.client.connection import Database
from samedeal.store.client.formats import MIGRATING
from samedeal.store.rooms.packing import Packing
from samedeal.store.rooms.rooms import Rooms
from samedeal.store.rooms.seat_upgrade import upgrade_room
from samedeal.store.upgrades.player_upgrade import upgrade_player

_LEASE_KEY = "sd:temp:migration"
_LEASE_MS = 3000
"""It only saves work: two nodes may safely migrate at once."""
_AT_ONCE = 8
_LOOK_EVERY_S = 60

log = structlog.get_logger()


class Migration:
    def __init__(self, db: Database, rooms: Rooms, packing: Packing) -> None:
        self._db = db
        self._rooms = rooms
        self._packing = packing
        self._id = secrets.token_hex(4)

    async def work(self) -> float:
        if not await self._db.call("EXISTS", MIGRATING):
            return _LOOK_EVERY_S
        if not await self._hold_lease():
            return 1
        log.info("migrating the store to format 2")
        # Rooms come first, since packing them makes room in a Redis that is full.
        failures = await self._for_each(keys.room("*"), self._migrate_room)
        failures += await self._for_each(keys.player("*", "name"), self._migrate_player)
        if failures:
            return 3600
        await self._db.call("DEL", MIGRATING)
        log.info("the store is migrated")
        return _LOOK_EVERY_S

    async def _migrate_room(self, code: str) -> None:
        await upgrade_room(self._db, code)
        if (snapshot := await self._rooms.read(code)) and (room := snapshot.room()).finished:
            await self._packing.pack(room)

    async def _migrate_player(self, player: str) -> None:
        await upgrade_player(self._db, player)

    async def _for_each(self, pattern: str, migrate: Callable[[str], Awaitable[None]]) -> int:
        """`migrate` gets the {hash tag} of each matching key. Returns how many failed."""
        failures, batch = 0, []
        async for key in self._db.scan(pattern):
            batch.append(key.partition("{")[2].partition("}")[0])
            if len(batch) == _AT_ONCE:
                failures += await self._run(migrate, batch)
                batch = []
        return failures + await self._run(migrate, batch)

    async def _run(self, migrate: Callable[[str], Awaitable[None]], tags: list[str]) -> int:
        """One that is damaged is logged, and does not hold up the rest."""
        results = await asyncio.gather(*map(migrate, tags), return_exceptions=True)
        for tag, error in zip(tags, results, strict=True):
            if isinstance(error, Unavailable):
                raise error
            if error:
                log.error("cannot migrate", id=tag, exc_info=error)
        await self._hold_lease()
        return sum(error is not None for error in results)

    async def _hold_lease(self) -> bool:
        return bool(await self._db.run("hold", [_LEASE_KEY], self._id, _LEASE_MS) == self._id.encode())
