"""Removes the last traces of deleted players: stray keys and names, and Redis's log of past writes."""

import asyncio
from typing import Any

import structlog

from samedeal.errors import Unavailable
from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.client.multiplexer import Multiplexer
from samedeal.store.indexes import Queue

_LEASE = "sd:temp:scrub"
_AT_MOST_EVERY_S = 600
"""It walks through all keys and has Redis write all of them again."""
_POLL_S = 1

log = structlog.get_logger()


class Scrubber:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.jobs = Queue(db, keys.ERASING, lease_ms=10_000)
        """What `Players.erase_later` has queued."""

    async def add(self, player: str) -> None:
        await self._db.call("SADD", keys.ERASED, player)

    async def work(self) -> float:
        db = self._db
        if await db.call("EXISTS", keys.ERASED) and await db.call(
            "SET", _LEASE, 1, "NX", "EX", _AT_MOST_EVERY_S
        ):
            players = {player.decode() for player in await db.call("SMEMBERS", keys.ERASED)}
            await self._remove_keys(players)
            await self._remove_names(players)
            if all([await _rewrite_log(mux) for mux in await db.muxes()]) and players:
                await db.call("SREM", keys.ERASED, *players)
        return _POLL_S

    async def _remove_keys(self, players: set[str]) -> None:
        async for key in self._db.scan(keys.player("*", "*")):
            if key.partition("{")[2].partition("}")[0] in players:
                await self._db.call("DEL", key)

    async def _remove_names(self, players: set[str]) -> None:
        """A rename or a deletion that was cut short leaves one in the operator's index."""
        cursor = 0
        while True:
            cursor, entries = await self._db.call("SSCAN", keys.NAMES, cursor, "COUNT", 1000)
            if left := [entry for entry in entries if entry.partition(b" ")[0].decode() in players]:
                await self._db.call("SREM", keys.NAMES, *left)
            if not int(cursor):
                return


async def _rewrite_log(mux: Multiplexer) -> bool:
    """False if it is worth trying again."""
    if (await _idle_persistence(mux))["aof_enabled"] == "0":
        return True
    reply = await mux.ask("BGREWRITEAOF")
    if str(reply).startswith(("NOPERM", "ERR unknown command")):
        log.warning("a deleted player's name stays in Redis's log until it is rewritten", cause=str(reply))
        return True
    return (
        not isinstance(reply, Exception)
        and (await _idle_persistence(mux))["aof_last_bgrewrite_status"] == "ok"
    )


async def _idle_persistence(mux: Multiplexer) -> dict[str, str]:
    """INFO's fields, once no rewrite is under way."""
    while True:
        reply: Any = await mux.ask("INFO", "persistence")
        if isinstance(reply, Exception):
            raise Unavailable(reply)
        info = dict(line.split(":", 1) for line in reply.decode().splitlines() if ":" in line)
        if info["aof_rewrite_in_progress"] == info["aof_rewrite_scheduled"] == "0":
            return info
        await asyncio.sleep(0.1)
