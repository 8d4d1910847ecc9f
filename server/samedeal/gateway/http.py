"""An HTTP connection on h11, kept alive between requests, until it closes or becomes a WebSocket."""

import asyncio
import socket
import struct
from collections.abc import AsyncIterator
from contextlib import suppress
from email.utils import formatdate
from http import HTTPStatus
from time import monotonic
from typing import Protocol, cast
from urllib.parse import urlsplit

import h11
from websockets.datastructures import Headers
from websockets.exceptions import InvalidHeaderValue

from samedeal.gateway.clients import client_address, is_trusted, limit_key
from samedeal.gateway.costs import CONNECTION_BUDGET, Accounts, Budget
from samedeal.gateway.messages import Request, Response, plain
from samedeal.settings import Settings

IDLE_S = 15
"""For a whole request to arrive, or a piece of a response to be read."""
_LONGEST_LINE = 8 * 1024
_MOST_INPUT = 64 * 1024
"""Browsers send the cookies of sibling sites too, which can be many."""
_LONGEST_BODY = 1024
_RESET_ON_CLOSE = socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)


class Server(Protocol):
    settings: Settings
    accounts: Accounts

    def admit(self, connection: "HttpConnection") -> bool:
        """Starts its `serve`, if there is room."""

    def release(self, connection: "HttpConnection") -> None: ...

    def upgrade(self, connection: "HttpConnection", request: Request) -> Response | None:
        """Hands the transport to a socket, or gives the reason not to."""

    async def respond(self, request: Request, budget: Budget) -> Response: ...


class HttpConnection(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, server: Server) -> None:
        self.address: str | None = None
        """Whom it counts against. A trusted proxy's connections carry many clients."""
        self._server = server
        self._peer = ""
        self._http = h11.Connection(h11.SERVER, max_incomplete_event_size=_MOST_INPUT)
        self._budget = Budget(CONNECTION_BUDGET)
        self._unread = 0
        """At least as many bytes as h11 holds. It is brought up to date only when it grows large."""
        self._active_at = monotonic()
        self._readable = asyncio.Event()
        self._writable = asyncio.Event()
        self._writable.set()

    @property
    def early_data(self) -> bytes:
        """What the client sent after its request, without waiting for the answer."""
        return self._http.trailing_data[0]

    async def serve(self) -> None:
        try:
            while await self._serve_one():
                self._http.start_next_cycle()
        except h11.RemoteProtocolError as error:
            status = 400 if error.error_status_hint == 501 else error.error_status_hint
            with suppress(ConnectionError):
                await self._send(plain(status, f"{HTTPStatus(status).phrase}."), last=True)
            self.transport.close()
        except ConnectionError:
            self.transport.close()
        except BaseException:
            self.abort()
            raise

    async def _serve_one(self) -> bool:
        request = await self._read_request()
        if request.path != "/ws":
            response = await self._server.respond(request, self._budget)
        elif self._http.trailing_data[1] or self.transport.is_closing():
            raise ConnectionError
        elif (refusal := self._server.upgrade(self, request)) is None:
            return False
        else:
            response = refusal
        await self._send(response, request, last=request.path == "/ws")
        if self._http.our_state is not h11.DONE:
            raise ConnectionError
        return True

    async def _read_request(self) -> Request:
        head, body = await self._next_event(), b""
        if not isinstance(head, h11.Request):
            raise ConnectionError
        while isinstance(piece := await self._next_event(), h11.Data):
            if len(body := body + piece.data) > _LONGEST_BODY:
                raise h11.RemoteProtocolError("a long body", 413)
        try:
            headers = Headers([(name.decode(), value.decode("latin-1")) for name, value in head.headers])
            path, _, query = (target := head.target.decode()).partition("?")
            if not path.startswith("/") and (url := urlsplit(target)).netloc:
                path, headers = url.path or "/", _with_host(headers, url.netloc)
        except (ValueError, InvalidHeaderValue):
            raise h11.RemoteProtocolError("a bad header or target") from None
        address = client_address(self._peer, headers, self._server.settings)
        version = head.http_version.decode()
        return Request(head.method.decode(), path, query, version, headers, body, self._peer, address)

    async def _next_event(self) -> object:
        accounts = self._server.accounts
        while (event := await accounts.of(self.address).run(self._parse(), self._budget)) is h11.NEED_DATA:
            if self.transport.is_closing():
                raise ConnectionError
            await self._readable.wait()
        return event

    async def _parse(self) -> object:
        self._readable.clear()
        event = self._http.next_event()
        if event is h11.NEED_DATA:
            if len(begun := self.early_data) > _LONGEST_LINE and b"\n" not in begun[:_LONGEST_LINE]:
                raise h11.RemoteProtocolError("a long first line")
            self.transport.resume_reading()
        elif self._unread > _LONGEST_LINE:
            read, self._unread = self._unread, len(self.early_data)
            if read - self._unread > _MOST_INPUT:
                raise h11.RemoteProtocolError("long headers", 431)
        return event

    async def _send(self, response: Response, request: Request | None = None, *, last: bool) -> None:
        """A body of unknown length goes in chunks, so that a client can tell if it is cut short."""
        headers = [("Date", formatdate(usegmt=True)), *response.headers, *[("Connection", "close")] * last]
        if response.content_type:
            headers.append(("Content-Type", response.content_type))
            headers += [] if response.rest else [("Content-Length", str(len(response.body)))]
        head = h11.Response(
            status_code=response.status, reason=HTTPStatus(response.status).phrase, headers=headers
        )
        if request is None or request.method == "HEAD" or not response.body:
            # What could not be read may have been a HEAD, for which h11 would refuse to send a body.
            await self._write(self._http.send(head) + (b"" if request else response.body))
        else:
            await self._write(self._http.send(head) + self._http.send(h11.Data(response.body)))
            if response.rest:
                await self._send_rest(response.rest, request.address)
        if request:
            await self._write(self._http.send(h11.EndOfMessage()))

    async def _send_rest(self, pieces: AsyncIterator[bytes], address: str) -> None:
        while piece := await self._server.accounts.of(address).run(_next_piece(pieces), self._budget):
            await self._write(self._http.send(h11.Data(piece)))

    async def _write(self, data: bytes) -> None:
        if self.transport.is_closing():
            raise ConnectionError
        self.transport.write(data)
        self._active_at = monotonic()
        await self._writable.wait()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._peer = (transport.get_extra_info("peername") or ("",))[0]
        self.address = None if is_trusted(self._peer, self._server.settings) else limit_key(self._peer)
        if not self._server.admit(self):
            self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._http.receive_data(data)
        self._readable.set()
        self._unread += len(data)
        if self._unread > _MOST_INPUT:
            self.transport.pause_reading()

    def eof_received(self) -> bool:
        """A client that has finished sending may still be reading."""
        self.data_received(b"")
        return True

    def pause_writing(self) -> None:
        self._writable.clear()

    def resume_writing(self) -> None:
        self._writable.set()

    def check_timeouts(self, now: float) -> None:
        if now - self._active_at > IDLE_S:
            self.abort()

    def abort(self) -> None:
        """In mid-response it resets the connection, which is how an HTTP/1.0 client can tell."""
        if self._http.our_state is h11.SEND_BODY and not self.transport.is_closing():
            self.transport.get_extra_info("socket").setsockopt(*_RESET_ON_CLOSE)
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._readable.set()
        self._writable.set()
        self._server.release(self)


def _with_host(headers: Headers, host: str) -> Headers:
    """The host in an absolute target overrides the header."""
    return Headers([*(item for item in headers.raw_items() if item[0] != "host"), ("host", host)])


async def _next_piece(pieces: AsyncIterator[bytes]) -> bytes:
    return await anext(pieces, b"")
