"""The days that had a daily, the time zone that they last ran in, and those that a change of it cut short."""

from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.contests.timezone import hold_timezone


class Calendar:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def hold_timezone(self, zone: str) -> None:
        await hold_timezone(self._db, zone)

    async def timezone(self) -> str:
        return str((await self._db.call("HGET", keys.CALENDAR, "timezone") or b"").decode())

    async def set_timezone(self, zone: str) -> None:
        if zone != await self.timezone():  # A full store refuses writes, and a node must still start on it.
            await self._db.call("HSET", keys.CALENDAR, "timezone", zone)

    async def excuse(self, dates: list[str]) -> None:
        await self._db.call("HSET", keys.CALENDAR, *(part for date in dates for part in (date, "excused")))

    async def excused(self) -> set[str]:
        return {field.decode() for field in await self._db.call("HKEYS", keys.CALENDAR)} - {"timezone"}

    async def dailies(self, game: str) -> list[str]:
        """Every date that has had one."""
        return [date.decode() for date in await self._db.call("HKEYS", keys.dailies(game))]
