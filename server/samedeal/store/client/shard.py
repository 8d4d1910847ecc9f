"""Keeps a link to one Redis alive, and knows at all times whether that Redis can be used."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

import structlog

from samedeal.errors import Unavailable
from samedeal.store.client import clock, scripts
from samedeal.store.client.endpoint import Endpoint
from samedeal.store.client.link import Link

log = structlog.get_logger()

TICK_S = 0.25
# Counted in ticks and not on the clock, so that a stall of this process is not blamed on Redis.
_SILENT_TICKS = 5
_CONNECT_S = 1.5
_FIRST_CONNECT_S = 5
"""Longer, as a start that gave up on a busy machine would end the command."""


class Shard:
    def __init__(
        self, endpoint: Endpoint, on_push: Callable[[Link, list[Any]], None], *, read_only: bool
    ) -> None:
        """Unless it is `read_only`, a replica counts as away, and so does a Redis whose clock is wrong."""
        self.link: Link | None = None
        self.tried = asyncio.Event()
        """Set once the first attempt to connect has ended, either way."""
        self.trouble: str | None = None
        """Why it is away."""
        self._endpoint = endpoint
        self._on_push = on_push
        self._read_only = read_only
        self._wrong_clock: str | None = None

    @property
    def away(self) -> bool:
        return self.link.closed if self.link else self.tried.is_set()

    async def open_link(self) -> Link:
        await self.tried.wait()
        if self.link is None or self.link.closed:
            raise Unavailable(self.trouble or "no connection")
        return self.link

    async def stay_connected(self) -> None:
        while True:
            link = Link(self._on_push)
            try:
                async with asyncio.timeout(_CONNECT_S if self.tried.is_set() else _FIRST_CONNECT_S):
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
        asked_ms = clock.machine_ms()
        asked = [
            link.ask("HELLO", 3, *login),
            link.ask("TIME"),
            link.ask("PING"),
        ]  # PING fails while it loads.
        if to.db:
            asked.append(link.ask("SELECT", to.db))
        asked += [link.ask("SCRIPT", "LOAD", script.source) for script in scripts.ALL.values()]
        hello, time, *_ = replies = await asyncio.gather(*asked)
        for reply in replies:
            if isinstance(reply, Exception):
                raise ConnectionError(getattr(reply, "cause", reply))
        if hello.get(b"role") == b"replica" and not self._read_only:
            raise ConnectionError("it is a replica. Give an address that leads to the primary")
        self._check_clock(asked_ms, time)
        if self._wrong_clock:
            raise ConnectionError(self._wrong_clock)

    async def _watch(self, link: Link) -> None:
        silent = 0
        while not link.closed and not self._wrong_clock:
            silent = 0 if link.heard or link.paused else silent + 1
            if silent >= _SILENT_TICKS:
                raise TimeoutError
            link.heard = False
            link.send(("TIME",), partial(self._check_clock, clock.machine_ms()), batch=True)
            await asyncio.sleep(TICK_S)
        raise ConnectionError(self._wrong_clock or "the connection closed")

    def _check_clock(self, asked_ms: int, reply: Any) -> None:
        if isinstance(reply, list) and not self._read_only:
            self._wrong_clock = clock.disagreement(int(reply[0]) * 1000, asked_ms)

    def _report(self, trouble: str | None) -> None:
        """Logs each new cause. A figure that changes, such as a clock's error, does not make it new."""
        if trouble and _words(trouble) != _words(self.trouble or ""):
            log.warning("Redis is away", redis=self._endpoint.name, cause=trouble)
        elif self.trouble and not trouble:
            log.info("Redis is back", redis=self._endpoint.name)
        self.trouble = trouble


def _words(text: str) -> str:
    return "".join(filter(str.isalpha, text))
