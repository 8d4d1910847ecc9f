"""Clubs: a name, a game, and members in the order in which they came."""

from typing import NamedTuple

import orjson

from samedeal.store import keys
from samedeal.store.connection import Database

MAX_MEMBERS = 200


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

    async def get(self, code: str) -> Club | None:
        description = await self._db.call("GET", keys.club(code))
        members = [
            member.decode() for member in await self._db.call("ZRANGE", keys.club(code, "members"), 0, -1)
        ]
        return Club(code, members=members, **orjson.loads(description)) if description and members else None

    async def join(self, code: str, player: str, **description: str) -> bool:
        """Founds the club too, given its name and game. False if it is full."""
        await self._db.call("SADD", keys.player(player, "clubs"), code)
        founding = orjson.dumps(description) if description else ""
        return bool(await self._db.run("join_club", _keys(code), player, MAX_MEMBERS, founding))

    async def leave(self, code: str, player: str) -> None:
        await self._db.run("leave_club", _keys(code), player)
        await self._db.call("SREM", keys.player(player, "clubs"), code)

    async def of(self, player: str) -> list[Club]:
        codes = await self._db.call("SMEMBERS", keys.player(player, "clubs"))
        clubs = [await self.get(code.decode()) for code in sorted(codes)]
        return [club for club in clubs if club and player in club.members]


def _keys(code: str) -> list[str]:
    return [keys.club(code), keys.club(code, "members")]
