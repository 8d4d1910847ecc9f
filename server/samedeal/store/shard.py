"""Keeps a link to one Redis alive, and knows at all times whether that Redis answers."""

import asyncio
from collections.abc import Callable
from ssl import SSLContext
from typing import Any, NamedTuple

import structlog

from samedeal.store import scripts
from samedeal.store.link import Link

log = structlog.get_logger()

TICK_S = 0.25
# Counted in ticks and not on the clock, so that a stall of this process is not blamed on Redis.
_SILENT_TICKS = 5
_CONNECT_S = 1.5


class Endpoint(NamedTuple):
    host: str
    port: int
    path: str | None
    ssl: SSLContext | None
    username: str | None
    password: str | None
    db: int


class Shard:
    def __init__(self, endpoint: Endpoint, on_push: Callable[[Link, list[Any]], None]) -> None:
        self.link: Link | None = None
        self.tried = asyncio.Event()
        """Set once the first attempt to connect has ended, either way."""
        self._endpoint = endpoint
        self._on_push = on_push
        self._name = endpoint.path or f"{endpoint.host}:{endpoint.port}"
        self._reported_away = False

    @property
    def away(self) -> bool:
        return self.link.closed if self.link else self.tried.is_set()

    async def keep_up(self) -> None:
        while True:
            link = Link(self._on_push)
            try:
                async with asyncio.timeout(_CONNECT_S):
                    await self._connect(link)
                self.link = link
                self.tried.set()
                self._report(None)
                await self._watch(link)
            except (OSError, TimeoutError) as error:
                self._report(str(error) or "no answer")
            finally:
                link.close()
                self.tried.set()
            await asyncio.sleep(TICK_S)

    async def _connect(self, link: Link) -> None:
        loop, to = asyncio.get_running_loop(), self._endpoint
        if to.path:
            await loop.create_unix_connection(lambda: link, to.path)
        else:
            await loop.create_connection(lambda: link, to.host, to.port, ssl=to.ssl)
        login = ("AUTH", to.username or "default", to.password) if to.password else ()
        replies = [link.ask("HELLO", 3, *login), link.ask("PING")]
        if to.db:
            replies.append(link.ask("SELECT", to.db))
        replies += [link.ask("SCRIPT", "LOAD", script.source) for script in scripts.ALL.values()]
        for reply in await asyncio.gather(*replies):
            if isinstance(reply, Exception):
                raise ConnectionError(getattr(reply, "cause", reply))

    async def _watch(self, link: Link) -> None:
        silent = 0
        while not link.closed:
            silent = 0 if link.heard else silent + 1
            if silent >= _SILENT_TICKS:
                raise TimeoutError
            link.heard = False
            link.send(("PING",), lambda _: None, gather=True)
            await asyncio.sleep(TICK_S)
        raise ConnectionError("the connection closed")

    def _report(self, trouble: str | None) -> None:
        if trouble and not self._reported_away:
            log.warning("Redis is away", redis=self._name, cause=trouble)
        elif not trouble and self._reported_away:
            log.info("Redis is back", redis=self._name)
        self._reported_away = trouble is not None
