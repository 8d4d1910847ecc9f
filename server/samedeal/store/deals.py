"""Secret deals: the pool of proven ones, and the one claimed for each day."""

from typing import NamedTuple

import orjson

from samedeal.store import keys
from samedeal.store.connection import Database


class Deal(NamedTuple):
    seed: str
    proof: list[str]
    """A winning line, or empty if none is known."""


class Deals:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def stock(self, game: str) -> int:
        return int(await self._db.call("LLEN", keys.pool(game)))

    async def add(self, game: str, deal: Deal) -> None:
        await self._db.call("RPUSH", keys.pool(game), " ".join([deal.seed, *deal.proof]))

    async def take(self, game: str) -> Deal | None:
        stored = await self._db.call("LPOP", keys.pool(game))
        if stored is None:
            return None
        seed, *proof = stored.decode().split()
        return Deal(seed, proof)

    async def claim_daily(self, game: str, date: str, code: str, deal: Deal) -> None:
        """The first claim of a day stands."""
        claim = orjson.dumps({"code": code, "seed": deal.seed, "proof": " ".join(deal.proof)})
        await self._db.call("HSETNX", keys.dailies(game), date, claim)

    async def dailies(self, game: str, dates: list[str]) -> dict[str, tuple[str, Deal]]:
        """The room's code and the deal, for each of these days that has a daily."""
        found = await self._db.call("HMGET", keys.dailies(game), *dates) if dates else []
        claims = {date: orjson.loads(claim) for date, claim in zip(dates, found, strict=True) if claim}
        return {date: (c["code"], Deal(c["seed"], c["proof"].split())) for date, c in claims.items()}
