"""Clubs: a name, a game, members in the order in which they came, and those whom the owner removed."""

from typing import NamedTuple

import orjson

from samedeal.errors import Refusal
from samedeal.store import keys
from samedeal.store.client.connection import Database
from samedeal.store.players.players import Players

MAX_MEMBERS = 200
MOST_REMOVED = 200


class Club(NamedTuple):
    code: str
    name: str
    game: str
    members: list[str]

    @property
    def owner(self) -> str:
        return self.members[0]


class Clubs:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._players = Players(db)

    async def get(self, code: str) -> Club | None:
        description = await self._db.call("GET", keys.club(code))
        members = await self._list(code, "members")
        return Club(code, members=members, **orjson.loads(description)) if description and members else None

    async def join(self, code: str, player: str, **description: str) -> None:
        """Creates the club too, given its name and game."""
        await self._players.write(player, "SADD", "clubs", code)
        new = orjson.dumps(description) if description else ""
        refusal = await self._db.run("join_club", _keys(code), player, MAX_MEMBERS, new)
        if refusal or not await self._players.get(player):  # They may have deleted themselves meanwhile.
            await self.leave(code, player)
            raise Refusal(refusal.decode() if refusal else "unknown_token", limit=MAX_MEMBERS)

    async def leave(self, code: str, player: str, *, keep_out: bool = False) -> None:
        await self._db.run("leave_club", _keys(code), player, MOST_REMOVED if keep_out else 0)
        await self._db.call("SREM", keys.player(player, "clubs"), code)

    async def removed(self, code: str) -> list[str]:
        return await self._list(code, "removed")

    async def readmit(self, code: str, player: str) -> None:
        await self._db.call("ZREM", keys.club(code, "removed"), player)

    async def of(self, player: str) -> list[Club]:
        codes = await self._db.call("SMEMBERS", keys.player(player, "clubs"))
        clubs = [await self.get(code.decode()) for code in sorted(codes)]
        return [club for club in clubs if club and player in club.members]

    async def _list(self, code: str, part: str) -> list[str]:
        return [player.decode() for player in await self._db.call("ZRANGE", keys.club(code, part), 0, -1)]


def _keys(code: str) -> list[str]:
    return [keys.club(code), keys.club(code, "members"), keys.club(code, "removed")]
