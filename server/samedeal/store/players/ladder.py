"""Each game's ladder: the players with a settled rating and a recent match, by `Rating.conservative`."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from samedeal.model.match import LADDER_DAYS, Rating
from samedeal.store import keys
from samedeal.store.client.database import Database

_MATCHES = 2**24
_DEVIATIONS = 2**10
_UNIT = _DEVIATIONS * _MATCHES


def ladder_score(rating: Rating) -> int:
    """It orders the ladder, and holds all that a row shows."""
    return rating.conservative * _UNIT + rating.deviation * _MATCHES + rating.matches


class LadderRow(NamedTuple):
    rank: int
    player: str
    rating: Rating


class Ladder:
    def __init__(self, db: Database, upgrade: Callable[[str], Awaitable[None]]) -> None:
        self._db = db
        self._upgrade = upgrade

    def keys(self, game: str) -> list[str]:
        """Players by score; the same players by their last match; and format 2's ladder."""
        return [keys.rating(game, part) for part in ("ranked", "active", "ladder")]

    async def page(self, game: str, offset: int, limit: int) -> tuple[int, list[LadderRow]]:
        """Its size, and some rows. Equal conservative ratings share a rank."""
        total, page, rank, _ = await self._read(game, offset, limit, "")
        rows: list[LadderRow] = []
        for position, (player, score) in enumerate(zip(page[::2], page[1::2], strict=True), offset + 1):
            conservative, rest = divmod(int(float(score)), _UNIT)
            deviation, matches = divmod(rest, _MATCHES)
            if rows and conservative != rows[-1].rating.conservative:
                rank = position
            rows.append(
                LadderRow(rank, player.decode(), Rating(conservative + 2 * deviation, deviation, matches))
            )
        return total, rows

    async def rank(self, game: str, player: str) -> int | None:
        """None for someone who is not on it."""
        return (await self._read(game, 0, 0, player))[3] or None

    async def remove(self, game: str, player: str) -> None:
        for key in reversed(self.keys(game)):  # Format 2's first, or an upgrade could put them back.
            await self._db.call("ZREM", key, player)

    async def _read(self, game: str, offset: int, limit: int, player: str) -> Any:
        arguments = offset, limit, player, _UNIT, LADDER_DAYS * 86_400_000
        while not isinstance(reply := await self._db.run("ladder", self.keys(game), *arguments), list):
            if reply == b"upgrade":
                await self._upgrade(game)
        return reply
