"""What there is to watch again: the public races that finished last, and the latest recaps."""

from samedeal.store import keys
from samedeal.store.client.database import Database

_RECENT_KEPT = 60
_RECAP_KEPT_S = 600


class RecentRooms:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, code: str, now: int) -> None:
        await self._db.call("ZADD", keys.RECENT, "NX", now, code)
        await self._db.call("ZREMRANGEBYRANK", keys.RECENT, 0, -_RECENT_KEPT - 1)

    async def remove(self, code: str) -> None:
        await self._db.call("ZREM", keys.RECENT, code)

    async def newest(self) -> list[str]:
        return list(await self._db.highest(keys.RECENT, _RECENT_KEPT))


class RecapStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, name: str) -> bytes | None:
        stored: bytes | None = await self._db.call_bulk("GET", keys.recap(name))
        return stored

    async def keep(self, name: str, scenes: bytes) -> None:
        await self._db.call_bulk("SET", keys.recap(name), scenes, "EX", _RECAP_KEPT_S)
