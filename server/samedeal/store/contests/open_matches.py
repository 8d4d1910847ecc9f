"""The index of matches that have one player. lua/open_matches.lua has its layout and the rules of pairing.

It sends each player to one match, and one player at a time to each match. The room has the last word on who
sits: whoever finds an entry stale removes it.
"""

from typing import Any, Literal, NamedTuple

from samedeal.model.kinds.match import WAIT_MS
from samedeal.store import keys
from samedeal.store.client.database import Database

_PARTS = ("offers", "leases", "listed", "waiting", "owners", "young", "old", "seeking")


class Offer(NamedTuple):
    code: str
    owner: str
    """Who opened it. Empty once it has left the index."""
    age_ms: int


class OpenMatches:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def assign(
        self,
        game: str,
        player: str,
        rating: int,
        *,
        passed_over: str = "",
        fresh: str = "",
        patient: bool = False,
    ) -> Offer | Literal["wait"] | None:
        """The match that the player was last sent to, unless that is `passed_over`; else another person's;
        else one of their own with the code `fresh`, if given.

        Another person's match comes back into the index after a few seconds, unless it is removed.
        A `patient` player is told to wait, and ask again, where they would have been sent to a recorded game.
        """
        asked = player, rating, passed_over, fresh, int(patient), WAIT_MS
        found = await self._run(game, player, "assign", *asked)
        if found == b"wait":
            return "wait"
        return Offer(found[0].decode(), found[1].decode(), found[2]) if found else None

    async def remove(self, game: str, code: str) -> None:
        await self._run(game, "", "remove", code)

    async def rerate(self, game: str, player: str, rating: int) -> None:
        await self._run(game, "", "rerate", player, rating)

    async def stop_seeking(self, game: str, player: str) -> None:
        await self._run(game, "", "stop_seeking", player)

    async def of(self, game: str, player: str) -> list[str]:
        """The listed matches that a player has opened, oldest first."""
        listed = await self._db.call(
            "ZRANGE", keys.matches(game, "listed"), f"[{player} ", f"({player}!", "BYLEX"
        )
        return [entry.decode().split()[-1] for entry in listed]

    async def withdraw(self, game: str, player: str) -> None:
        for code in await self.of(game, player):
            await self.remove(game, code)
        await self._db.call("DEL", keys.matches(game, f"current:{player}"))

    async def _run(self, game: str, player: str, *arguments: str | int) -> Any:
        names = [keys.matches(game, part) for part in (*_PARTS, f"current:{player}")]
        return await self._db.run("open_matches", names, *arguments)
