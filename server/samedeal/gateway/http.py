"""An HTTP connection, kept alive between requests, until it closes or becomes a WebSocket."""

import asyncio
from collections.abc import Generator
from http import HTTPStatus
from typing import TYPE_CHECKING, cast

from websockets.exceptions import WebSocketException
from websockets.http11 import Request
from websockets.server import ServerProtocol
from websockets.streams import StreamReader

from samedeal.gateway.clients import client_address, is_trusted, limit_key, origin_allowed
from samedeal.gateway.pages import Response, plain
from samedeal.gateway.socket import Socket

if TYPE_CHECKING:
    from samedeal.gateway.listener import Listener

IDLE_S = 15
"""For a whole request to arrive, or a piece of a response to be read."""
_MOST_INPUT = 32 * 1024
_HANDSHAKE = ServerProtocol()


class HttpConnection(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, listener: "Listener") -> None:
        self.address: str | None = None
        """Whom it counts against. A trusted proxy's connections carry many clients."""
        self._listener = listener
        self._settings = listener.settings
        self._peer = ""
        self._reader = StreamReader()
        self._parser: Generator[None, None, Request] | None = Request.parse(self._reader.read_line)
        self._received = 0
        self._active_at = listener.clock()
        self._writable = asyncio.Event()
        self._writable.set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._peer = (transport.get_extra_info("peername") or ("",))[0]
        self.address = None if is_trusted(self._peer, self._settings) else limit_key(self._peer)
        if not self._listener.admit(self):
            self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > _MOST_INPUT:
            self._refuse(plain(431, f"A request may have at most {_MOST_INPUT} bytes."))
            return
        self._reader.feed_data(data)
        self._parse()

    def _parse(self) -> None:
        if self._parser is None:
            return
        try:
            next(self._parser)
        except StopIteration as parsed:
            self._parser, self._received = None, len(self._reader.buffer)
            request: Request = parsed.value
            address = client_address(self._peer, request.headers, self._settings)
            if request.path.partition("?")[0] == "/ws":
                self._upgrade(request, address)
            else:
                self._listener.tasks.spawn(self._serve(request, address))
        except (ValueError, NotImplementedError, WebSocketException):
            self._refuse(plain(400, "This is not an HTTP GET request without a body."))

    def _upgrade(self, request: Request, address: str) -> None:
        if not origin_allowed(self._peer, request.headers, self._settings):
            self._refuse(
                plain(403, "The page's Origin is not this server. Behind a proxy, set --public-url.")
            )
            return
        handshake = _HANDSHAKE.accept(request)
        if handshake.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._transport.write(handshake.serialize())
            self._transport.close()
            return
        socket = Socket(self._listener, self._transport, address)
        if trouble := self._listener.admit_socket(self, socket):
            self._refuse(plain(*trouble))
            return
        self._transport.write(handshake.serialize())
        self._transport.set_protocol(socket)
        if self._reader.buffer:
            socket.data_received(bytes(self._reader.buffer))

    async def _serve(self, request: Request, address: str) -> None:
        last = (
            request.protocol != "HTTP/1.1"
            or "close" in ",".join(request.headers.get_all("Connection")).lower()
        )
        try:
            response = await self._listener.pages.respond(request, address)
            last = last or response.rest is not None
            await self._send(_head(response, last) + (response.body if request.method != "HEAD" else b""))
            if response.rest and request.method != "HEAD":
                async for piece in response.rest:
                    await self._send(piece)
        except ConnectionError:
            return
        except BaseException:
            self._transport.abort()
            raise
        if last:
            self._transport.close()
        else:
            self._parser = Request.parse(self._reader.read_line)
            self._parse()

    async def _send(self, data: bytes) -> None:
        if self._transport.is_closing():
            raise ConnectionError
        self._transport.write(data)
        self._active_at = self._listener.clock()
        await self._writable.wait()

    def _refuse(self, response: Response) -> None:
        self._parser = None
        self._transport.write(_head(response, last=True) + response.body)
        self._transport.close()

    def pause_writing(self) -> None:
        self._writable.clear()

    def resume_writing(self) -> None:
        self._writable.set()

    def check_life(self, now: float) -> None:
        if now - self._active_at > IDLE_S:
            self._transport.abort()

    def dismiss(self, code: int) -> None:
        self._transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._writable.set()
        self._listener.release(self)


def _head(response: Response, last: bool) -> bytes:
    headers = [("Content-Type", response.content_type), *response.headers]
    if response.rest is None:
        headers.append(("Content-Length", str(len(response.body))))
    if last:
        headers.append(("Connection", "close"))
    status = f"HTTP/1.1 {response.status} {HTTPStatus(response.status).phrase}"
    return "\r\n".join([status, *(f"{name}: {value}" for name, value in headers), "", ""]).encode()
