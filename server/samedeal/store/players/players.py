"""Players: their names, and the games that they have yet to finish.

A new player is a *visitor*, whose keys expire. The first thing that is worth keeping makes them permanent.
"""

import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple

import orjson

from samedeal.store import keys
from samedeal.store.client.database import Argument, Database
from samedeal.text import is_friendly_name, is_player_id

VISITOR_S = 30 * 86_400
_REQUEST_KEY_MS = 90 * 86_400_000
_IN_FLIGHT_MS = 2000
_MARKS = ("bot", "banned", "named", "locked", "visitor", "recovery", "unnamed")
_VISITOR_PARTS = ("visitor", "name", "tokens", "bot", "unnamed")
_GAME_PARTS = ("games", "keys", "history", "stats", "results", "days", "dailies", "struck", "deals", "wins")
_GROUP_PARTS = ("clubs", "series", "titles", "notices", "settled")


class Player(NamedTuple):
    id: str
    name: str
    bot: bool = False
    banned: bool = False
    named: bool = False
    """Whether they chose their name."""
    locked: bool = False
    """Whether the operator has fixed their name."""
    visitor: bool = False
    has_recovery: bool = False


class Players:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, player: str) -> Player | None:
        name, *marks = await self._db.get_many(_keys(player, "name", *_MARKS))
        if name is None:
            return None
        *flags, unnamed = map(bool, marks)
        found = Player(player, name.decode(), *flags)
        return found._replace(named=found.named or not (unnamed or is_friendly_name(found.name)))

    async def add(self, player: Player, visitor_s: int = VISITOR_S) -> None:
        names, lifetime_s = _keys(player.id, *_VISITOR_PARTS), visitor_s if player.visitor else 0
        unnamed = not player.named and not is_friendly_name(player.name)
        await self._db.run("add_player", names, player.name, int(player.bot), int(unnamed), lifetime_s)
        if player.named:
            await self.index_name(player.id, player.name)
            await self._mark_named(player.id, player.name)

    async def keep(self, player: str) -> None:
        """Makes a visitor permanent."""
        await self.write(player, "EXISTS", "name")

    async def renew(self, player: str) -> None:
        """Starts a visitor's lifetime again."""
        for digest in await self._db.run("renew_visitor", _keys(player, *_VISITOR_PARTS), VISITOR_S):
            await self._db.call("EXPIRE", keys.token(digest.decode()), VISITOR_S, "XX")

    async def write(self, player: str, command: str, part: str, *arguments: Argument) -> list[Any]:
        """Runs a command on one of the player's keys, and keeps them. `[reply]`, or `[]` if they are gone."""
        names, kept = _keys(player, part, *_VISITOR_PARTS), b""
        while True:
            outcome, *reply = await self._db.run("if_player", names, kept, command, *arguments)
            if outcome != b"VISITOR":
                return list(reply)
            for digest in reply[0]:
                await self._db.call("PERSIST", keys.token(digest.decode()))
            kept = b" ".join(reply[0])

    async def mark_bot(self, player: str) -> None:
        await self.write(player, "SET", "bot", 1)

    async def name(self, player: str | None) -> str:
        return (await self.names([player]))[player] if player else ""

    async def names(self, players: Iterable[str]) -> dict[str, str]:
        """The name of a deleted or banned player is empty."""
        return (await self.names_and_bans(players))[0]

    async def names_and_bans(self, players: Iterable[str]) -> tuple[dict[str, str], set[str]]:
        ids = list(players)
        found = await self._db.get_many(
            [keys.player(each, part) for each in ids for part in ("name", "banned")]
        )
        banned = {player for player, mark in zip(ids, found[1::2], strict=True) if mark}
        names = {player: (name or b"").decode() for player, name in zip(ids, found[::2], strict=True)}
        return names | dict.fromkeys(banned, ""), banned

    async def banned(self, players: Iterable[str]) -> set[str]:
        ids = list(players)
        marks = await self._db.get_many([keys.player(player, "banned") for player in ids])
        return {player for player, mark in zip(ids, marks, strict=True) if mark}

    async def rename(self, player: str, name: str, *, lock: bool = False) -> bool:
        """With `lock`, the player cannot change it again. False if it is locked, or they are gone."""
        await self.keep(player)
        await self.index_name(player, name)
        old = await self._db.run("rename", _keys(player, "name", "locked", "unnamed"), name, int(lock))
        unused = name if old is None else old.decode()
        now = await self.get(player)
        if now is None or _name_entry(player, unused) != _name_entry(player, now.name):
            await self._db.call("SREM", keys.NAMES, _name_entry(player, unused))
        if old is None or now is None:
            return False
        await self._mark_named(player, name)
        await self.announce(player, name="" if now.banned else now.name)
        return True

    async def _mark_named(self, player: str, name: str) -> None:
        """Any name but one that the server might have made up shows by itself that it was chosen."""
        if is_friendly_name(name):
            await self.write(player, "SET", "named", 1)

    async def index_name(self, player: str, name: str) -> None:
        await self._db.call("SADD", keys.NAMES, _name_entry(player, name))

    async def search(self, text: str, limit: int) -> list[Player]:
        """The player with this id, or those whose chosen name has this text in it, in any letter case.

        It walks through all the names, a thousand at a time, so it is for the operator alone.
        """
        text = text.strip().casefold()
        if is_player_id(text) and (player := await self.get(text)):
            return [player]
        pattern = "* *" + re.sub(r"[][*?\\]", r"\\\g<0>", text) + "*"
        found: dict[str, Player] = {}
        cursor = 0
        while text:
            cursor, entries = await self._db.call(
                "SSCAN", keys.NAMES, cursor, "MATCH", pattern, "COUNT", 1000
            )
            for entry in entries:
                player = await self.get(entry.decode().partition(" ")[0]) if len(found) < limit else None
                if player and text in player.name.casefold():
                    found[player.id] = player
            if not int(cursor) or len(found) == limit:
                break
        return sorted(found.values(), key=lambda player: player.name.casefold())

    async def ban(self, player: str, banned: bool = True) -> None:
        if banned:
            await self.write(player, "SET", "banned", 1)
            await self.announce(player, name="", gone=True)
        else:
            await self._db.call("DEL", keys.player(player, "banned"))
            await self.announce(player, name=await self.name(player))

    async def announce(self, player: str, **news: str | bool) -> None:
        await self._db.call("SPUBLISH", keys.PLAYERS_CHANNEL, orjson.dumps({"player": player, **news}))

    async def push(self, players: list[str], frame: bytes) -> None:
        """Sends an encoded push to every socket of these players, on any node. Nothing is stored."""
        await self._db.call(
            "SPUBLISH", keys.PLAYERS_CHANNEL, orjson.dumps({"to": players, "push": frame.hex()})
        )

    async def listen(self, on_news: Callable[[Any], None], on_gap: Callable[[], Awaitable[None]]) -> None:
        await self._db.channels.subscribe(
            keys.PLAYERS_CHANNEL, lambda news: on_news(orjson.loads(news)), on_gap
        )

    async def retire(self, player: str) -> None:
        """The first step of a deletion. From here on nobody signs in as them, and nothing is written."""
        if name := await self._db.call("GETDEL", keys.player(player, "name")):
            await self._db.call("SREM", keys.NAMES, _name_entry(player, name.decode()))
        await self.announce(player, name="", gone=True)

    async def erase(self, player: str) -> None:
        """The last step of a deletion, once their tokens and codes are void."""
        await self._db.call("DEL", *_keys(player, "tokens", "pairs", *_MARKS, *_GAME_PARTS, *_GROUP_PARTS))

    async def claimed_code(self, player: str, request_key: str) -> str | None:
        """The room code that this player's key stands for, if it has been used."""
        return await self.claim_code(player, request_key, "") or None

    async def claim_code(self, player: str, request_key: str, code: str) -> str:
        """The room code that this player's key stands for: `code`, unless the key has been used."""
        digest = keys.digest(request_key)
        names = _keys(player, "name", "keys", f"key:{digest}")
        return str((await self._db.run("claim_key", names, digest, code, _REQUEST_KEY_MS)).decode())

    async def note_game(self, player: str, code: str, now: int) -> None:
        """Comes before the seat is stored. If they have just deleted themselves, it is taken back."""
        if not await self.write(player, "ZADD", "games", now, code):
            await self.erase_later(player, [code])

    async def erase_later(self, player: str, codes: Iterable[str] = ()) -> None:
        """Queues a job `PLAYER:`, and `PLAYER:CODE` for each room, for when the writes in flight are done."""
        due = self._db.now() + _IN_FLIGHT_MS
        jobs = (f"{player}:{code}" for code in ("", *codes))
        await self._db.call("ZADD", keys.ERASING, *(part for job in jobs for part in (due, job)))

    async def games(self, player: str, limit: int = 2**31) -> dict[str, int]:
        """Rooms where the player may have a game to finish, newest first, and when each was joined."""
        return await self._db.highest(keys.player(player, "games"), limit)

    async def has_game(self, player: str, code: str) -> bool:
        return await self._db.call("ZSCORE", keys.player(player, "games"), code) is not None

    async def games_since(self, player: str, since: int) -> int:
        return int(await self._db.call("ZCOUNT", keys.player(player, "games"), since, "+inf"))

    async def forget_game(self, player: str, code: str) -> None:
        await self._db.call("ZREM", keys.player(player, "games"), code)


def _keys(player: str, *parts: str) -> list[str]:
    return [keys.player(player, part) for part in parts]


def _name_entry(player: str, name: str) -> str:
    return f"{player} {name.casefold()}"
