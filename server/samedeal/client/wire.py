"""One socket to the server: requests out, replies matched to them, pushes handed on."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self
from urllib.parse import urlsplit

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

Frame = dict[str, Any]

MAX_REQUEST_BYTES = 4096
MAX_REPLY_BYTES = 16 << 20
UNAVAILABLE_PAUSE_S = 0.5
KEEPALIVE_S = 10
THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class Refused(Exception):
    """The server's `error` reply. `str()` gives its sentence."""

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame["message"])
        self.code: str = frame["code"]
        self.reason: str | None = frame.get("reason")


class Wire:
    def __init__(self, socket: ClientConnection, on_frame: Callable[[Frame], None]) -> None:
        self._socket = socket
        self._on_frame = on_frame
        self._waiting: deque[asyncio.Future[Frame]] = deque()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, url: str, on_frame: Callable[[Frame], None]) -> Self:
        """`on_frame` sees every frame, reply or push, in the order of arrival."""
        try:
            socket = await connect(
                url,
                proxy=None if urlsplit(url).hostname in THIS_MACHINE else True,
                compression=None,
                max_size=MAX_REPLY_BYTES,
                ping_interval=KEEPALIVE_S,
                ping_timeout=KEEPALIVE_S,
                close_timeout=1,
            )
        except (OSError, WebSocketException) as error:
            cause = str(error) or type(error).__name__
            raise ConnectionError(f"No Same Deal server answers at {url} ({cause}).") from error
        return cls(socket, on_frame)

    async def ask(self, request: Frame) -> Frame:
        """The reply, asking again for as long as the server says "later". ConnectionError if cut off."""
        encoded = orjson.dumps(request)
        if len(encoded) > MAX_REQUEST_BYTES:
            # The server would hang up on it, and we would reconnect and resend it for nothing.
            raise ValueError(f"The request is {len(encoded)} bytes; the limit is {MAX_REQUEST_BYTES}.")
        while True:
            reply = await self._exchange(encoded)
            if reply["type"] != "error":
                return reply
            if reply["code"] == "rate_limited":
                await asyncio.sleep(reply["retry_ms"] / 1000)
            elif reply["code"] == "unavailable":
                await asyncio.sleep(UNAVAILABLE_PAUSE_S)
            else:
                raise Refused(reply)

    async def wait_closed(self) -> None:
        await asyncio.shield(self._reader)

    async def close(self) -> None:
        await self._socket.close()
        await asyncio.wait([self._reader])

    async def _exchange(self, encoded: bytes) -> Frame:
        if self._reader.done():
            raise ConnectionError("The connection was lost.")
        reply: asyncio.Future[Frame] = asyncio.get_running_loop().create_future()
        self._waiting.append(reply)
        with suppress(ConnectionClosed):  # The reader notices too, and fails the reply.
            await self._socket.send(encoded, text=True)
        return await reply

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                async for message in self._socket:
                    self._receive(orjson.loads(message))
                    # Let the asker take its reply before the pushes that follow it are heard.
                    await asyncio.sleep(0)
        finally:
            for reply in self._waiting:
                if not reply.done():
                    reply.set_exception(ConnectionError("The connection was lost."))

    def _receive(self, frame: Frame) -> None:
        self._on_frame(frame)
        # Replies come in the order of the requests. One whose asker was cancelled still takes its turn.
        if not frame.get("push") and self._waiting and not (reply := self._waiting.popleft()).done():
            reply.set_result(frame)
