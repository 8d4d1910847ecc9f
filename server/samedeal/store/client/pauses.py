"""A backup asks every node to hold its commands for a moment, so that it can catch up with a busy store.

Redis's own CLIENT PAUSE would need an administrator's rights, and would stop other programs too.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from samedeal.store.client.database import Database

_CHANNEL = "sd:pause"
"""One for all databases, because a backup is told of changes in all of them and cannot tell them apart."""
LONGEST_S = 4


async def listen(db: Database) -> None:
    async def resume() -> None:
        db.pause(0)

    def pause(seconds: bytes) -> None:
        db.pause(min(float(seconds), LONGEST_S))

    await db.channels.subscribe(_CHANNEL, pause, resume, all_databases=True)


@asynccontextmanager
async def nodes_paused(db: Database, most_s: float) -> AsyncIterator[None]:
    """Only a request: nothing may rely on it. If this process dies, the nodes resume after `most_s`."""
    mux = await db.mux_for(_CHANNEL)
    await mux.ask("SPUBLISH", _CHANNEL, str(most_s))
    try:
        yield
    finally:
        await mux.ask("SPUBLISH", _CHANNEL, 0)
