"""Clubs, those of each player, and those that have counted each daily."""

from typing import NamedTuple

import orjson

from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.contests.groups import GroupStore, StoredGroup
from samedeal.store.players.players import Players


class Format2Club(NamedTuple):
    name: str
    game: str
    members: list[str]
    removed: list[str]


class ClubStore(GroupStore):
    def __init__(self, db: Database, players: Players) -> None:
        super().__init__(db, players, keys.CLUBS_DUE)

    def _keys(self, code: str) -> list[str]:
        return [keys.club(code, part) for part in ("group", "club", "members", "removed")]

    async def read(self, code: str) -> StoredGroup | None:
        """Formats 1 and 2 kept a club in three keys. They are given as one `Format2Club`."""
        if found := await super().read(code):
            return found
        _, description, *lists = self._keys(code)
        members, removed = [
            [player.decode() for player in await self._db.call("ZRANGE", key, 0, -1)] for key in lists
        ]
        if old := await self._db.call("GET", description):
            club = Format2Club(**orjson.loads(old), members=members, removed=removed)
            return StoredGroup(self._db.now(), b"", orjson.dumps(tuple(club)), outdated=True)
        return await super().read(code)  # Another node may have just converted it.

    async def of(self, player: str) -> list[str]:
        """The clubs that the player may be in."""
        return sorted(code.decode() for code in await self._db.call("SMEMBERS", keys.player(player, "clubs")))

    async def note(self, player: str, code: str) -> bool:
        """False if the player has deleted themselves."""
        return bool(await self._players.write(player, "SADD", "clubs", code))

    async def forget(self, player: str, code: str) -> None:
        await self._db.call("SREM", keys.player(player, "clubs"), code)

    async def note_counting(self, room: str, code: str) -> None:
        """So that a strike finds the club, even if its player has left it or is deleted."""
        await self._db.call("SADD", keys.room(room, "clubs"), code)

    async def counting(self, room: str) -> list[str]:
        return [code.decode() for code in await self._db.call("SMEMBERS", keys.room(room, "clubs"))]
