"""Who has asked for each hosted bot, so that nobody can take all the slots."""

from collections.abc import Iterable
from typing import NamedTuple

from samedeal.store import keys
from samedeal.store.client.database import Database


class Shares(NamedTuple):
    """The most bots for one player, for one address, and playing at once."""

    player: int
    address: int
    playing: int


class BotSlots:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def hold(
        self, bots: list[str], player: str, address: str, shares: Shares, *, for_s: int, playing: bool
    ) -> str | None:
        """Takes or renews slots for all these bots, or for none. Gives the share that is used up, if any."""
        owner = player, str(keys.digest(address))
        full = await self._db.run("hold_bots", [keys.BOT_SLOTS], *owner, *shares, for_s, int(playing), *bots)
        return Shares._fields[full - 1] if full else None

    async def free(self, bots: Iterable[str]) -> None:
        await self._db.call("HDEL", keys.BOT_SLOTS, *bots)
