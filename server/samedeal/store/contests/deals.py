"""Secret deals: the stock of proven ones, one set aside for the next daily, and each day's own."""

import datetime
from typing import Any, NamedTuple

import orjson

from samedeal.store import keys
from samedeal.store.client.database import Argument, Database


class Deal(NamedTuple):
    seed: str
    proof: list[str]
    """A winning line, or empty if none is known."""


class Deals:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def stock(self, game: str, *, daily: bool = False) -> int:
        return int(await self._run(game, daily, "count"))

    async def add(self, game: str, deal: Deal, *, daily: bool = False) -> None:
        await self._run(game, daily, "add", " ".join([deal.seed, *deal.proof]))

    async def put_back(self, game: str, deal: Deal, dealt_at: int) -> None:
        """Unless Redis has restarted since: in a time that it has forgotten, the seed may have come out."""
        await self._run(game, False, "add", " ".join([deal.seed, *deal.proof]), dealt_at)

    async def take(self, game: str, *, daily: bool = False, leave: int = 0) -> Deal | None:
        stored = await self._run(game, daily, "take", leave)
        if stored is None:
            return None
        seed, *proof = stored.decode().split()
        return Deal(seed, proof)

    async def claim_daily(self, game: str, date: str, code: str, deal: Deal) -> None:
        """The first claim of a day stands."""
        claim = orjson.dumps({"code": code, "seed": deal.seed, "proof": " ".join(deal.proof)})
        await self._db.call("HSETNX", keys.dailies(game), date, claim)

    async def daily(self, game: str, day: datetime.date) -> tuple[str, Deal] | None:
        return (await self.dailies(game, [day.isoformat()])).get(day.isoformat())

    async def dailies(self, game: str, dates: list[str]) -> dict[str, tuple[str, Deal]]:
        """The room's code and the deal, for each of these days that has a daily."""
        found = await self._db.call("HMGET", keys.dailies(game), *dates) if dates else []
        claims = {date: orjson.loads(claim) for date, claim in zip(dates, found, strict=True) if claim}
        return {date: (c["code"], Deal(c["seed"], c["proof"].split())) for date, c in claims.items()}

    async def _run(self, game: str, daily: bool, *arguments: Argument) -> Any:
        pool = keys.pool(f"{game}:daily" if daily else game)
        return await self._db.run("stock", [pool, keys.pool_stamp(pool)], *arguments)
