"""Holds all nodes to one time zone. With two, they would disagree on which daily is today's."""

import asyncio
from time import monotonic

import structlog

from samedeal.errors import Fatal
from samedeal.store.client.database import Database

_KEY = "sd:temp:timezone"
_LEASE_S = 6
_RENEW_S = 2

log = structlog.get_logger()


async def hold_timezone(db: Database, zone: str) -> None:
    """Raises `Fatal` if a running node has another zone. It waits out the lease of one that has stopped."""

    async def holder() -> str:
        return str((await db.run("hold", [_KEY], zone, _LEASE_S * 1000)).decode())

    async def renew() -> float:
        if (other := await holder()) == zone:
            return _RENEW_S
        log.error("another node has a different --timezone", ours=zone, theirs=other)
        return 60

    give_up_at = monotonic() + _LEASE_S + 0.5
    while (other := await holder()) != zone:
        if monotonic() > give_up_at:
            raise Fatal(
                f"This node's --timezone is {zone}, but a running node's is {other}. Give every node "
                "the same. To change it, stop them all first."
            )
        await asyncio.sleep(0.25)
    db.tasks.repeat(renew)
