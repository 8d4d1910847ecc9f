"""A player's past: finished games with running statistics, days with a daily, and matches not yet seen."""

from typing import NamedTuple, Self

import orjson

from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.players.players import Players

MOST_UNSEEN = 50
_A_PAGE = 300
_UNSEEN_S = 90 * 86_400


class Result(NamedTuple):
    room: str
    game: str
    mode: str
    date: str | None
    unranked: bool
    status: str
    moves: int
    progress: int
    time_ms: int
    flagged: bool
    played_at: int
    known_deal: bool = False
    """Whether the seed was known beforehand. Such a win sets no best."""
    club_deal: bool = False
    """A club's own deal has a date, but is not the daily."""

    def encode(self) -> str:
        """Short enough for Redis's compact encoding of a sorted set. history.lua reads the first six."""
        marks = "u" * self.unranked + "f" * self.flagged + "k" * self.known_deal + "c" * self.club_deal
        counted = self.room, self.game, self.status, self.moves, self.time_ms, marks or "-"
        return " ".join(map(str, (*counted, self.progress, self.mode, self.date or ""))).rstrip()

    @classmethod
    def decode(cls, row: str, played_at: int) -> Self:
        room, game, status, moves, time_ms, marks, progress, mode, *date = row.split()
        counters = int(moves), int(progress), int(time_ms)
        day, (unranked, flagged, known, of_club) = next(iter(date), None), (mark in marks for mark in "ufkc")
        return cls(room, game, mode, day, unranked, status, *counters, flagged, played_at, known, of_club)


class Stats(NamedTuple):
    played: int = 0
    won: int = 0
    moves: int | None = None
    """The fewest in a win that counts for a best."""
    time: int | None = None


class HistoryStore:
    def __init__(self, db: Database, players: Players) -> None:
        self._db = db
        self._players = players

    async def add(self, player: str, result: Result, streak_day: str | None = None) -> None:
        """Also takes the game off their unfinished ones. Adding it again changes nothing."""
        await self._change(player, "add", result.room, result.played_at, result.encode(), streak_day or "")

    async def remove(self, player: str, game: str, code: str, played_at: int) -> None:
        """Idempotent. If the game held a best, the next best is looked for, a few hundred games at a time."""
        await self.upgrade(player)
        await self._change(player, "remove", code, played_at)
        while removed := await self._db.call("HGET", keys.player(player, "stats"), f"{game} recount"):
            await self._change(player, "recounted", removed.decode(), game, *await self._bests(player, game))

    async def _bests(self, player: str, game: str) -> list[int]:
        """The fewest moves and the shortest time, or neither."""
        key, cursor, bests = keys.player(player, "history"), 0, list[int]()
        while True:
            cursor, rows = await self._db.call("ZSCAN", key, cursor, "MATCH", f"* {game} won *", "COUNT", 300)
            for result in (Result.decode(row.decode(), 0) for row, _ in rows):
                if not (result.unranked or result.flagged or result.known_deal):
                    found = [result.moves, result.time_ms]
                    bests = list(map(min, found, bests or found))
            if not int(cursor):
                return bests

    async def rooms_since(self, player: str, since: int) -> list[str]:
        """The rooms of the games that ended then or later."""
        await self.upgrade(player)
        codes: list[str] = []
        while True:
            _, results = await self.page(player, len(codes), _A_PAGE)
            recent = [result.room for result in results if result.played_at >= since]
            codes += recent
            if len(recent) < _A_PAGE:
                return codes

    async def page(self, player: str, offset: int, limit: int) -> tuple[int, list[Result]]:
        """How many results there are, and some of them, newest first."""
        key = keys.player(player, "history")
        results = [Result.decode(row, at) for row, at in (await self._db.highest(key, limit, offset)).items()]
        return await self._db.call("ZCARD", key), results

    async def stats(self, player: str) -> dict[str, Stats]:
        by_game: dict[str, dict[str, int]] = {}
        for field, value in (await self._db.call("HGETALL", keys.player(player, "stats"))).items():
            game, counter = field.decode().split()
            if counter in Stats._fields:
                by_game.setdefault(game, {})[counter] = int(value)
        return {game: Stats(**counters) for game, counters in by_game.items()}

    async def upgrade(self, player: str) -> None:
        """Converts the results that format 1 kept as JSON. Their bests stay, whatever the seed was."""
        key = keys.player(player, "results")
        async for stored in self._db.scan_hash(key):
            for fields in map(orjson.loads, stored.values()):
                del fields["score"]
                await self.add(player, Result(**fields))
            if stored:
                await self._db.call("HDEL", key, *stored)

    async def _change(self, player: str, *arguments: str | int) -> None:
        names = [
            keys.player(player, part) for part in ("name", "history", "stats", "games", "struck", "days")
        ]
        await self._db.run("history", names, *arguments)

    async def note_daily(self, player: str, game: str, date: str) -> None:
        await self._players.write(player, "HSET", "dailies", game, date)

    async def days(self, player: str) -> set[str]:
        """Those of a streak. Each is stored with its room, unless it is from before format 3."""
        return {
            day.split()[0].decode() for day in await self._db.call("SMEMBERS", keys.player(player, "days"))
        }

    async def last_dailies(self, player: str) -> dict[str, str]:
        """For each game, the date of the last daily that they started."""
        found = await self._db.call("HGETALL", keys.player(player, "dailies"))
        return {game.decode(): date.decode() for game, date in found.items()}

    async def note_settled(self, player: str, code: str, at: int) -> None:
        key = keys.player(player, "settled")
        await self._players.write(player, "ZADD", "settled", at, code)
        await self._db.call("EXPIRE", key, _UNSEEN_S)
        await self._db.call("ZREMRANGEBYRANK", key, 0, -MOST_UNSEEN - 1)

    async def unseen(self, player: str, seen: list[str]) -> dict[str, int]:
        """The settled matches that they have not seen, newest first, and when each was settled."""
        key = keys.player(player, "settled")
        if seen:
            await self._db.call("ZREM", key, *seen)
        return await self._db.highest(key, MOST_UNSEEN)
