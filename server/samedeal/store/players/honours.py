"""A player's titles and public wins, and the notices that they have yet to see."""

from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.players.players import Players

MOST_NOTICES = 20
_NOTICES_S = 61 * 86_400


class Honours:
    def __init__(self, db: Database, players: Players) -> None:
        self._db = db
        self._players = players

    async def add_title(self, player: str, title: bytes, at: int) -> None:
        await self._players.write(player, "ZADD", "titles", at, title)

    async def remove_title(self, player: str, title: bytes) -> None:
        await self._db.call("ZREM", keys.player(player, "titles"), title)

    async def titles(self, player: str, limit: int) -> list[bytes]:
        """Newest first."""
        return list(await self._db.call("ZRANGE", keys.player(player, "titles"), 0, limit - 1, "REV"))

    async def add_win(self, player: str, game: str, moves: int, room: str) -> None:
        """All have the same score, so they sort as text: by game, and then by moves."""
        await self._players.write(player, "ZADD", "wins", 0, f"{game} {moves:05} {room}")

    async def remove_win(self, player: str, entry: bytes) -> None:
        await self._db.call("ZREM", keys.player(player, "wins"), entry)

    async def best_wins(self, player: str, game: str, limit: int) -> dict[bytes, str]:
        """Each entry with its room, the fewest moves first."""
        span = f"[{game} ", f"({game}!", "BYLEX", "LIMIT", 0, limit
        found = await self._db.call("ZRANGE", keys.player(player, "wins"), *span)
        return {entry: entry.split()[-1].decode() for entry in found}

    async def add_notice(self, player: str, notice: bytes, until: int) -> bool:
        """Returns whether it is new."""
        key = keys.player(player, "notices")
        added = await self._players.write(player, "ZADD", "notices", until, notice)
        await self._db.call("EXPIRE", key, _NOTICES_S)
        await self._db.call("ZREMRANGEBYRANK", key, 0, -MOST_NOTICES - 1)
        return added == [1]

    async def remove_notice(self, player: str, notice: bytes) -> None:
        await self._db.call("ZREM", keys.player(player, "notices"), notice)

    async def notices(self, player: str) -> list[bytes]:
        """Those that have not expired."""
        return list(
            await self._db.call("ZRANGE", keys.player(player, "notices"), self._db.now(), "+inf", "BYSCORE")
        )
