"""What the solver found in a search. It is kept by the deal and the moves, and names no player."""

from typing import NamedTuple

import orjson

from samedeal.store import keys
from samedeal.store.client.database import Database

_KEPT_S = 7 * 86_400
_LEASE_S = 30
"""A search that its node has not touched for this long is forgotten, and begins again when asked for."""


class Finding(NamedTuple):
    done: bool = False
    after: int | None = None
    """The last position known to be winnable, as a count of the moves that were not undone."""
    line: str = ""


class ReviewStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, question: str) -> Finding | None:
        stored = await self._db.call("GET", keys.review(question))
        return Finding(*orjson.loads(stored)) if stored else None

    async def claim(self, question: str, first: Finding) -> bool:
        """True for the one caller who should now search."""
        return bool(
            await self._db.call("SET", keys.review(question), orjson.dumps([*first]), "NX", "EX", _LEASE_S)
        )

    async def keep(self, question: str, finding: Finding) -> None:
        lifetime_s = _KEPT_S if finding.done else _LEASE_S
        await self._db.call("SET", keys.review(question), orjson.dumps([*finding]), "EX", lifetime_s)
