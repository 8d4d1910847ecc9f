"""Players: their names, their tokens, and the indexes of what they have played."""

import secrets
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple

import orjson

from samedeal.store import keys
from samedeal.store.connection import Database

PAIR_S = 600
_REQUEST_KEY_S = 90 * 86_400


class Player(NamedTuple):
    id: str
    name: str
    bot: bool = False
    banned: bool = False


class Players:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, player: str) -> Player | None:
        name, bot, banned = await self._db.get_many(
            [keys.player(player, p) for p in ("name", "bot", "banned")]
        )
        return None if name is None else Player(player, name.decode(), bool(bot), bool(banned))

    async def add(self, player: Player) -> None:
        await self._db.call("SET", keys.player(player.id, "name"), player.name)
        if player.bot:
            await self.mark(player.id, "bot")

    async def mark(self, player: str, mark: str, on: bool = True) -> None:
        key = keys.player(player, mark)
        await (self._db.call("SET", key, 1) if on else self._db.call("DEL", key))

    async def names(self, players: Iterable[str]) -> dict[str, str]:
        """A deleted player's name is empty."""
        ids = list(players)
        found = await self._db.get_many([keys.player(player, "name") for player in ids])
        return {player: (name or b"").decode() for player, name in zip(ids, found, strict=True)}

    async def banned(self, players: list[str]) -> set[str]:
        found = await self._db.get_many([keys.player(player, "banned") for player in players])
        return {player for player, mark in zip(players, found, strict=True) if mark}

    async def rename(self, player: str, name: str) -> None:
        await self._db.call("SET", keys.player(player, "name"), name, "XX")
        await self.announce(player, name=name)

    async def announce(self, player: str, **news: str | bool) -> None:
        await self._db.call("SPUBLISH", keys.PLAYERS_CHANNEL, orjson.dumps({"player": player, **news}))

    async def listen(self, on_news: Callable[[Any], None], on_gap: Callable[[], Awaitable[None]]) -> None:
        await self._db.channels.subscribe(
            keys.PLAYERS_CHANNEL, lambda news: on_news(orjson.loads(news)), on_gap
        )

    async def delete(self, player: str) -> None:
        parts = ("games", "results", "days", "clubs", "bot", "name")
        await self._db.call("DEL", *(keys.player(player, part) for part in parts))
        await self.announce(player, name="", gone=True)
        await self.void_tokens(player)

    async def issue_token(self, player: str) -> str:
        token = secrets.token_urlsafe(24)
        await self._db.call("SADD", keys.player(player, "tokens"), keys.digest(token))
        await self._db.call("SET", keys.token(keys.digest(token)), player)
        return token

    async def void_token(self, player: str, token: str) -> None:
        await self._db.call("DEL", keys.token(keys.digest(token)))
        await self._db.call("SREM", keys.player(player, "tokens"), keys.digest(token))

    async def void_tokens(self, player: str) -> None:
        for digest in await self._db.call("SMEMBERS", keys.player(player, "tokens")):
            await self._db.call("DEL", keys.token(digest.decode()))
        await self._db.call("DEL", keys.player(player, "tokens"))

    async def by_token(self, token: str) -> Player | None:
        player = await self._db.call("GET", keys.token(keys.digest(token)))
        return await self.get(player.decode()) if player else None

    async def issue_pair_code(self, player: str) -> str:
        code = secrets.token_urlsafe(16)
        await self._db.call("SET", keys.pair(keys.digest(code)), player, "EX", PAIR_S)
        return code

    async def by_pair_code(self, code: str) -> Player | None:
        player = await self._db.call("GETDEL", keys.pair(keys.digest(code)))
        return await self.get(player.decode()) if player else None

    async def claim_code(self, player: str, request_key: str, code: str) -> str:
        """The room code that this player's key stands for: `code`, unless the key has been used."""
        key = keys.player(player, f"key:{keys.digest(request_key)}")
        if await self._db.call("SET", key, code, "NX", "EX", _REQUEST_KEY_S):
            return code
        return str((await self._db.call("GET", key) or code.encode()).decode())

    async def note_game(self, player: str, code: str, now: int) -> None:
        await self._db.call("ZADD", keys.player(player, "games"), now, code)

    async def games(self, player: str, limit: int) -> dict[str, int]:
        """Rooms where the player may have a game to finish, newest first, and when each was joined."""
        found = await self._db.call("ZRANGE", keys.player(player, "games"), 0, limit - 1, "REV", "WITHSCORES")
        return {code.decode(): int(at) for code, at in zip(found[::2], found[1::2], strict=True)}

    async def has_game(self, player: str, code: str) -> bool:
        return await self._db.call("ZSCORE", keys.player(player, "games"), code) is not None

    async def games_since(self, player: str, since: int) -> int:
        return int(await self._db.call("ZCOUNT", keys.player(player, "games"), since, "+inf"))

    async def close_game(self, player: str, code: str, result: dict[str, Any] | None) -> None:
        if result:
            await self._db.call("HSET", keys.player(player, "results"), code, orjson.dumps(result))
        await self._db.call("ZREM", keys.player(player, "games"), code)

    async def results(self, player: str) -> list[dict[str, Any]]:
        return [orjson.loads(each) for each in await self._db.call("HVALS", keys.player(player, "results"))]

    async def forget_result(self, player: str, code: str) -> None:
        await self._db.call("HDEL", keys.player(player, "results"), code)

    async def note_day(self, player: str, date: str) -> None:
        await self._db.call("SADD", keys.player(player, "days"), date)

    async def days(self, player: str) -> set[str]:
        return {day.decode() for day in await self._db.call("SMEMBERS", keys.player(player, "days"))}
