"""Ratings, and each game's ladder.

A game's ratings share a slot, so one script moves both players of a match, on a cluster too. A player's hash
holds `matches`; the rating after each, by its number; that number, by `room CODE`; and a count for each
`OUTCOME RIVAL`. The room's field is what makes a match count once.
"""

from math import ceil
from typing import NamedTuple

from samedeal.model.match import Outcome, Rating
from samedeal.store import keys
from samedeal.store.client.connection import Database

_UNIT = 2**24
"""A ladder's score is the rating times this, plus the number of matches."""


class Entry(NamedTuple):
    """One match in a player's record."""

    after: Rating
    at: int
    rival: str


class Update(NamedTuple):
    """What a match does to one of its players."""

    player: str
    entry: Entry
    outcome: Outcome
    on_ladder: bool


class LadderRow(NamedTuple):
    rank: int
    player: str
    rating: int
    matches: int


class Ratings:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, game: str, player: str) -> Rating:
        matches = await self._db.call("HGET", keys.rating(game, player), "matches")
        return await self._after(game, player, int(matches or 0))

    async def before(self, game: str, player: str, code: str) -> Rating:
        """The rating that this match moves, or has moved."""
        matches, number = await self._db.call("HMGET", keys.rating(game, player), "matches", f"room {code}")
        return await self._after(game, player, int(number) - 1 if number else int(matches or 0))

    async def record(self, game: str, code: str, updates: list[Update]) -> bool:
        """False, with nothing changed, if another match has moved one of these ratings since it was read."""
        names, arguments = [keys.rating(game, "ladder")], list[str | int]()
        for player, (after, at, rival), outcome, on_ladder in updates:
            entry = f"{after.mu:.4f} {after.sigma:.4f} {at} {rival}"
            names.append(keys.rating(game, player))
            arguments += player, after.matches, entry, rival, str(outcome), _score(after) if on_ladder else ""
        return bool(await self._db.run("rate", names, code, *arguments))

    async def entries(self, game: str, player: str, numbers: range) -> list[Entry]:
        found = await self._db.call("HMGET", keys.rating(game, player), *numbers) if numbers else []
        return [_entry(number, stored) for number, stored in zip(numbers, found, strict=True) if stored]

    async def chart(self, game: str, player: str, matches: int, points: int) -> list[Entry]:
        """Evenly spread entries, oldest first, ending with the last."""
        return await self.entries(game, player, range(matches, 0, -max(1, ceil(matches / points)))[::-1])

    async def against(self, game: str, player: str, rivals: list[str]) -> dict[str, dict[str, int]]:
        """For each rival, how many matches had each outcome for the player."""
        fields = [f"{outcome} {rival}" for rival in rivals for outcome in Outcome]
        counts = iter(await self._db.call("HMGET", keys.rating(game, player), *fields) if fields else [])
        return {rival: {str(outcome): int(next(counts) or 0) for outcome in Outcome} for rival in rivals}

    async def ladder(self, game: str, offset: int, limit: int) -> tuple[int, list[LadderRow]]:
        """Its size, and one page. Equal ratings share a rank."""
        total, page, above = await self._db.run("ladder", [keys.rating(game, "ladder")], offset, limit, _UNIT)
        rows: list[LadderRow] = []
        rank = above + 1
        for place, (player, score) in enumerate(zip(page[::2], page[1::2], strict=True), offset + 1):
            rating, matches = divmod(int(score), _UNIT)
            if rows and rating != rows[-1].rating:
                rank = place
            rows.append(LadderRow(rank, player.decode(), rating, matches))
        return total, rows

    async def rank(self, game: str, rating: Rating) -> int | None:
        if rating.provisional:
            return None
        ladder, higher = keys.rating(game, "ladder"), (rating.shown + 1) * _UNIT
        return 1 + int(await self._db.call("ZCOUNT", ladder, higher, "+inf"))

    async def describe(self, game: str, rating: Rating) -> dict[str, int | bool | None]:
        shown = {"rating": rating.shown, "matches": rating.matches, "provisional": rating.provisional}
        return {**shown, "rank": await self.rank(game, rating)}

    async def hide(self, game: str, player: str) -> None:
        await self._db.call("ZREM", keys.rating(game, "ladder"), player)

    async def show(self, game: str, player: str) -> None:
        if not (rating := await self.get(game, player)).provisional:
            await self._db.call("ZADD", keys.rating(game, "ladder"), "NX", _score(rating), player)

    async def erase(self, game: str, player: str) -> None:
        await self._db.call("DEL", keys.rating(game, player))
        await self.hide(game, player)

    async def _after(self, game: str, player: str, matches: int) -> Rating:
        entries = await self.entries(game, player, range(matches, matches + 1)) if matches else []
        return entries[0].after if entries else Rating()


def _entry(number: int, stored: bytes) -> Entry:
    mu, sigma, at, rival = stored.decode().split()
    return Entry(Rating(float(mu), float(sigma), number), int(at), rival)


def _score(rating: Rating) -> int:
    return rating.shown * _UNIT + rating.matches
