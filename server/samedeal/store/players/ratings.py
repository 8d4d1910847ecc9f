"""Ratings, and each game's ladder.

A game's ratings share a slot, so one script moves both players of a match, on a cluster too. A player's hash
holds `matches`, the length of their log; the rating after each match, by its number; that number, by
`room CODE`; a count for each `OUTCOME RIVAL`; and `annulled`. The room's field is what makes a match count
once. An annulment rewrites no entry, as a log can be long: it is applied to the entries as they are read.
"""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import ceil
from typing import NamedTuple

import msgspec

from samedeal.model.match import Outcome, Rating
from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.players.ladder import Ladder, ladder_score

NEVER_RATED = 0
"""Stands for a match's number if it was annulled before it could be rated."""


class RatedMatch(NamedTuple):
    """One match in a player's log."""

    after: Rating
    at: int
    rival: str
    outcome: Outcome | None
    """Format 2 did not keep it."""


class Annulment(NamedTuple):
    number: int
    change: int
    """What that match did to the rating, as shown."""
    length: int
    """Of the log when it was annulled. Later entries never held the change."""


@dataclass(frozen=True)
class RatingLog:
    """The head of one player's log of matches in one game, as it was read."""

    game: str
    player: str
    length: int
    annulled: list[Annulment]

    def is_annulled(self, number: int | None) -> bool:
        return any(each.number == number for each in self.annulled)

    def standing(self, up_to: int | None = None) -> Iterator[int]:
        """The numbers of the matches that have not been annulled, latest first."""
        void = {each.number for each in self.annulled}
        return (n for n in range(self.length if up_to is None else up_to, 0, -1) if n not in void)

    def entry(self, number: int, stored: bytes) -> RatedMatch:
        mu, sigma, at, rival, *outcome = stored.decode().split()
        earlier = [each for each in self.annulled if NEVER_RATED < each.number < number]
        undone = sum(each.change for each in earlier if number <= each.length)
        after = Rating(round(float(mu) - undone, 4), float(sigma), number - len(earlier))
        return RatedMatch(after, int(at), rival, Outcome(outcome[0]) if outcome else None)


class Update(NamedTuple):
    """A change to one player's hash, which holds only if `log` still does."""

    log: RatingLog
    fields: dict[str, str]
    latest: RatedMatch | None
    """Their last match once the change is made, which decides their rank on the ladder."""
    against: tuple[str, str] | None = None
    """A field of the record against a rival, and what to add to it."""


class Ratings:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.ladder = Ladder(db, self.upgrade)

    async def log(self, game: str, player: str) -> RatingLog:
        return (await self.log_and_number(game, player, ""))[0]

    async def log_and_number(self, game: str, player: str, code: str) -> tuple[RatingLog, int | None]:
        """With the number that a match has there, if it has one."""
        fields = "matches", "annulled", f"room {code}"
        length, annulled, number = await self._db.call("HMGET", keys.rating(game, player), *fields)
        annulments = msgspec.json.decode(annulled or b"[]", type=list[Annulment])
        return RatingLog(game, player, int(length or 0), annulments), None if number is None else int(number)

    async def get(self, game: str, player: str) -> Rating:
        return await self.rating(await self.log(game, player))

    async def rating(self, log: RatingLog, up_to: int | None = None) -> Rating:
        """After the last match that stands, of those up to that number."""
        latest = await self.latest(log, 1, up_to)
        return latest[0].after if latest else Rating()

    async def latest(self, log: RatingLog, count: int, up_to: int | None = None) -> list[RatedMatch]:
        return await self._entries(log, islice(log.standing(up_to), count))

    async def chart(self, log: RatingLog, points: int) -> list[RatedMatch]:
        """Evenly spread entries, oldest first, ending with the last."""
        step = max(1, ceil(log.length / points))
        return (await self._entries(log, islice(log.standing(), 0, None, step)))[::-1]

    async def against(self, game: str, player: str, rivals: list[str]) -> dict[str, tuple[int, int, int]]:
        """For each rival, how many matches the player won, drew and lost."""
        fields = [f"{outcome} {rival}" for rival in rivals for outcome in Outcome]
        found = await self._db.call("HMGET", keys.rating(game, player), *fields) if fields else []
        counts = (int(count or 0) for count in found)
        return {rival: (next(counts), next(counts), next(counts)) for rival in rivals}

    def addition(self, log: RatingLog, code: str, entry: RatedMatch) -> Update:
        number, (after, at, rival, outcome) = str(log.length + 1), entry
        stored = f"{after.mu:.4f} {after.sigma:.4f} {at} {rival} {outcome}"
        fields = {"matches": number, number: stored, f"room {code}": number}
        return Update(log, fields, entry, (f"{outcome} {rival}", "1"))

    async def annulment(self, game: str, player: str, code: str, outcome: Outcome | None) -> Update | None:
        """None if the match has been annulled already. `outcome` is for an entry that does not hold it."""
        log, number = await self.log_and_number(game, player, code)
        if log.is_annulled(number):
            return None
        fields, count = {f"room {code}": str(NEVER_RATED)}, None
        if number and (found := await self._entries(log, [number])):
            change = found[0].after.shown - (await self.rating(log, number - 1)).shown
            fields, count = {}, (f"{found[0].outcome or outcome} {found[0].rival}", "-1")
        else:
            number, change = NEVER_RATED, 0
        after = replace(log, annulled=[*log.annulled, Annulment(number, change, log.length)])
        fields["annulled"] = _encoded(after.annulled)
        return Update(log, fields, next(iter(await self.latest(after, 1)), None), count)

    async def write(self, game: str, updates: list[Update], *, if_on_old_ladder: bool = False) -> bool:
        """All or none. False if one of these logs has changed since it was read."""
        plans = [
            {
                "player": log.player,
                "length": str(log.length),
                "annulled": _encoded(log.annulled),
                "fields": fields,
                "count": count or False,
                "ladder": _on_ladder(latest) or False,
            }
            for log, fields, latest, count in updates
        ]
        names = [*self.ladder.keys(game), *(keys.rating(game, update.log.player) for update in updates)]
        return bool(await self._db.run("rate", names, msgspec.json.encode(plans), int(if_on_old_ladder)))

    async def show(self, game: str, player: str, *, if_on_old_ladder: bool = False) -> None:
        """Puts the player on the ladder, if they belong there."""
        while True:
            log = await self.log(game, player)
            update = Update(log, {}, next(iter(await self.latest(log, 1)), None))
            if await self.write(game, [update], if_on_old_ladder=if_on_old_ladder):
                return

    async def erase(self, game: str, player: str) -> None:
        await self._db.call("DEL", keys.rating(game, player))
        await self.ladder.remove(game, player)

    async def upgrade(self, game: str) -> None:
        """Moves everyone from format 2's ladder, which was ordered by the rating alone."""
        while players := await self._db.call("ZRANGE", keys.rating(game, "ladder"), 0, 49):
            await asyncio.gather(*(self.show(game, each.decode(), if_on_old_ladder=True) for each in players))

    async def _entries(self, log: RatingLog, numbers: Iterable[int]) -> list[RatedMatch]:
        wanted = list(numbers)
        found = await self._db.call("HMGET", keys.rating(log.game, log.player), *wanted) if wanted else []
        return [log.entry(number, stored) for number, stored in zip(wanted, found, strict=True) if stored]


def _encoded(annulled: list[Annulment]) -> str:
    return msgspec.json.encode(annulled).decode()


def _on_ladder(latest: RatedMatch | None) -> tuple[str, str] | None:
    """The player's score there, and when they last played."""
    return (
        None
        if latest is None or latest.after.provisional
        else (str(ladder_score(latest.after)), str(latest.at))
    )
