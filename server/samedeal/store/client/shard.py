"""Keeps a multiplexer to one Redis alive, and knows at all times whether that Redis can be used."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

import structlog

from samedeal.errors import Unavailable
from samedeal.store.client import clock, scripts
from samedeal.store.client.endpoint import Endpoint
from samedeal.store.client.multiplexer import Multiplexer

log = structlog.get_logger()

TICK_S = 0.25
# Counted in ticks and not on the clock, so that a stall of this process is not blamed on Redis.
_SILENT_TICKS = 5
_CONNECT_S = 1.5
_FIRST_CONNECT_S = 5
"""Longer, as a start that gave up on a busy machine would end the command."""


class Shard:
    def __init__(
        self, endpoint: Endpoint, on_push: Callable[[Multiplexer, list[Any]], None], *, read_only: bool
    ) -> None:
        """Unless it is `read_only`, a replica counts as away, and so does a Redis whose clock is wrong."""
        self.mux: Multiplexer | None = None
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
        return self.mux.closed if self.mux else self.tried.is_set()

    async def open_mux(self) -> Multiplexer:
        await self.tried.wait()
        if self.mux is None or self.mux.closed:
            raise Unavailable(self.trouble or "no connection")
        return self.mux

    async def stay_connected(self) -> None:
        while True:
            mux = Multiplexer(self._on_push)
            try:
                async with asyncio.timeout(_CONNECT_S if self.tried.is_set() else _FIRST_CONNECT_S):
                    await self._connect(mux)
                self.mux = mux
                self.tried.set()
                self._report(None)
                await self._watch(mux)
            except (OSError, TimeoutError) as error:
                self._report(str(error) or "no answer")
            finally:
                mux.close()
                self.tried.set()
            await asyncio.sleep(TICK_S)

    async def _connect(self, mux: Multiplexer) -> None:
        loop, to = asyncio.get_running_loop(), self._endpoint
        if to.path:
            await loop.create_unix_connection(lambda: mux, to.path)
        else:
            await loop.create_connection(lambda: mux, to.host, to.port, ssl=to.ssl)
        login = ("AUTH", to.username or "default", to.password) if to.password else ()
        asked_ms = clock.machine_ms()
        asked = [
            mux.ask("HELLO", 3, *login),
            mux.ask("TIME"),
            mux.ask("PING"),
        ]  # PING fails while it loads.
        if to.db:
            asked.append(mux.ask("SELECT", to.db))
        asked += [mux.ask("SCRIPT", "LOAD", script.source) for script in scripts.ALL.values()]
        hello, time, *_ = replies = await asyncio.gather(*asked)
        for reply in replies:
            if isinstance(reply, Exception):
                raise ConnectionError(getattr(reply, "cause", reply))
        if hello.get(b"role") == b"replica" and not self._read_only:
            raise ConnectionError("it is a replica. Give an address that leads to the primary")
        self._check_clock(asked_ms, time)
        if self._wrong_clock:
            raise ConnectionError(self._wrong_clock)

    async def _watch(self, mux: Multiplexer) -> None:
        silent = 0
        while not mux.closed and not self._wrong_clock:
            silent = 0 if mux.heard or mux.paused else silent + 1
            if silent >= _SILENT_TICKS:
                raise TimeoutError
            mux.heard = False
            mux.send(("TIME",), partial(self._check_clock, clock.machine_ms()), batch=True)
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
