"""Players' reports, the log of an operator's actions, and the operator's secrets."""

import secrets
from typing import Any, NamedTuple

import orjson

from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.indexes import Queue

BAN_LEASE_MS = 1500
LINK_S = 600
SESSION_S = 12 * 3600
_REPORT_S = 30 * 86_400
_LOG_S = 365 * 86_400
_KEPT = 1000


class Complaint(NamedTuple):
    """The name of a player, a club or a series; or, with a room, a player's result there."""

    subject: str
    room: str | None = None

    @property
    def id(self) -> str:
        return f"result {self.subject} {self.room}" if self.room else f"name {self.subject}"


class OpenReport(NamedTuple):
    complaint: Complaint
    at: int
    reporters: int


class Moderation:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.bans = Queue(db, keys.BANNING, lease_ms=BAN_LEASE_MS)
        """Those under way: `PLAYER:`, `PLAYER:SINCE` to strike games too, and last `PLAYER:hand-over`."""

    async def report(self, complaint: Complaint, reporter: str) -> None:
        db, report = self._db, complaint.id
        await db.call("SADD", keys.report(report), reporter)
        await db.call("EXPIRE", keys.report(report), _REPORT_S)
        await db.call("ZADD", keys.REPORTS, db.now(), report)
        await db.call("ZREMRANGEBYRANK", keys.REPORTS, 0, -_KEPT - 1)
        await db.call("EXPIRE", keys.REPORTS, _REPORT_S)

    async def reports(self) -> list[OpenReport]:
        """Newest first."""
        reports = [
            OpenReport(complaint, at, await self._db.call("SCARD", keys.report(complaint.id)))
            for complaint, at in (await self._complaints()).items()
        ]
        return [counted for counted in reports if counted.reporters]

    async def about(self, subject: str) -> list[Complaint]:
        return [complaint for complaint in await self._complaints() if complaint.subject == subject]

    async def _complaints(self) -> dict[Complaint, int]:
        newest = await self._db.highest(keys.REPORTS, _KEPT)
        return {Complaint(*report.split()[1:]): at for report, at in newest.items()}

    async def dismiss(self, report: str) -> None:
        await self._db.call("ZREM", keys.REPORTS, report)
        await self._db.call("DEL", keys.report(report))

    async def log(self, entry: dict[str, Any]) -> None:
        await self._db.call("LPUSH", keys.ADMIN_LOG, orjson.dumps({"at": self._db.now(), **entry}))
        await self._db.call("LTRIM", keys.ADMIN_LOG, 0, _KEPT - 1)
        await self._db.call("EXPIRE", keys.ADMIN_LOG, _LOG_S)

    async def latest_actions(self, limit: int) -> list[dict[str, Any]]:
        return [orjson.loads(entry) for entry in await self._db.call("LRANGE", keys.ADMIN_LOG, 0, limit - 1)]

    async def new_key(self) -> str:
        return await self._new_secret("key", LINK_S)

    async def new_session(self, key: str) -> str | None:
        """The key works once."""
        if await self._db.call("GETDEL", keys.admin("key", key)):
            return await self._new_secret("session", SESSION_S)
        return None

    async def end_session(self, session: str) -> None:
        await self._db.call("DEL", keys.admin("session", session))

    async def is_session(self, session: str) -> bool:
        return bool(await self._db.call("GET", keys.admin("session", session)))

    async def _new_secret(self, kind: str, lifetime_s: int) -> str:
        secret = secrets.token_urlsafe(24)
        await self._db.call("SET", keys.admin(kind, secret), 1, "EX", lifetime_s)
        return secret
