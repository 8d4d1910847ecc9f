"""Series: their channels, the public list, and those of each player."""

from collections.abc import Awaitable, Callable

from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.contests.groups import GroupStore
from samedeal.store.players.players import Players


class SeriesStore(GroupStore):
    def __init__(self, db: Database, players: Players) -> None:
        super().__init__(db, players, keys.SERIES_DUE)

    def _keys(self, code: str) -> list[str]:
        return [keys.series(code)]

    async def listen(
        self, code: str, on_change: Callable[[], None], on_gap: Callable[[], Awaitable[None]]
    ) -> None:
        await self._db.channels.subscribe(keys.series(code), lambda _: on_change(), on_gap)

    def stop_listening(self, code: str) -> None:
        self._db.channels.unsubscribe(keys.series(code))

    async def list_until(self, code: str, until: int) -> None:
        await self._db.call("ZADD", keys.SERIES_PUBLIC, until, code)

    async def unlist(self, code: str) -> None:
        await self._db.call("ZREM", keys.SERIES_PUBLIC, code)

    async def listed(self, limit: int) -> list[str]:
        """Those whose listing ends soonest, so that a tournament far ahead crowds out none of today's."""
        await self._db.call("ZREMRANGEBYSCORE", keys.SERIES_PUBLIC, "-inf", self._db.now())
        return [code.decode() for code in await self._db.call("ZRANGE", keys.SERIES_PUBLIC, 0, limit - 1)]

    async def of(self, player: str, limit: int = 2**31) -> list[str]:
        """The series that the player has joined, latest first."""
        found = await self._db.call("ZRANGE", keys.player(player, "series"), 0, limit - 1, "REV")
        return [code.decode() for code in found]

    async def note(self, player: str, code: str, now: int) -> None:
        await self._players.write(player, "ZADD", "series", now, code)

    async def forget(self, player: str, code: str) -> None:
        await self._db.call("ZREM", keys.player(player, "series"), code)
