"""Accepts connections, counts them, makes sockets of them, and ends those that have gone quiet."""

import asyncio
import socket
from collections import Counter
from time import monotonic
from urllib.parse import parse_qsl

from websockets import http11
from websockets.frames import CloseCode
from websockets.server import ServerProtocol

from samedeal import metrics
from samedeal.gateway import cookie
from samedeal.gateway.advice import WRONG_ORIGIN, Advice
from samedeal.gateway.clients import is_our_origin
from samedeal.gateway.costs import Accounts, Budget
from samedeal.gateway.http import HttpConnection
from samedeal.gateway.messages import Request, Response, plain
from samedeal.gateway.pages import Pages, Trouble
from samedeal.gateway.socket import NewSession, Socket
from samedeal.settings import Settings
from samedeal.tasks import Tasks

SOCKETS_AN_ADDRESS = 300
_HTTP_AN_ADDRESS = 600
_SEND_BUFFER = 128 * 1024
"""Linux doubles it. Left alone, it would grow to megabytes for a client that does not read."""
_CHECK_S = 1
_CHECKS_A_SLICE = 500
_HANDSHAKE = ServerProtocol()


class Listener:
    def __init__(self, settings: Settings, pages: Pages, new_session: NewSession, tasks: Tasks) -> None:
        self.settings = settings
        self.accounts = Accounts(enabled=settings.rate_limits)
        self._pages = pages
        self._new_session = new_session
        self._tasks = tasks
        self._advice = Advice(settings)
        self._http: set[HttpConnection] = set()
        self._sockets: set[Socket] = set()
        self._http_from: Counter[str | None] = Counter()
        self._sockets_from: Counter[str | None] = Counter()
        self._server: asyncio.Server | None = None

    async def start(self, listening: socket.socket) -> None:
        listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(lambda: HttpConnection(self), sock=listening)
        self._tasks.repeat(self._check_timeouts)

    async def drain(self) -> None:
        """Tells every client to reconnect, each once its request in hand has been answered."""
        if self._server:
            self._server.close()
        for connection in list(self._http):
            connection.abort()
        for each in list(self._sockets):
            each.dismiss(CloseCode.SERVICE_RESTART)
        while self._sockets:
            await asyncio.sleep(0.01)

    def admit(self, connection: HttpConnection) -> bool:
        settings, address = self.settings, connection.address
        crowded = settings.rate_limits and address and self._http_from[address] >= _HTTP_AN_ADDRESS
        if crowded or len(self._http) >= settings.max_connections + _HTTP_AN_ADDRESS:
            metrics.DROPPED.labels("crowded").inc()
            return False
        self._http.add(connection)
        self._http_from[address] += 1
        self._tasks.spawn(connection.serve())
        return True

    def release(self, connection: HttpConnection) -> None:
        if connection in self._http:
            self._http.remove(connection)
            _count_down(self._http_from, connection.address)

    async def respond(self, request: Request, budget: Budget) -> Response:
        if request.path == "/api/status":
            origin = dict(parse_qsl(request.query)).get("origin", "")
            work = self._pages.status(self._socket_trouble(request, origin))
            return await self.accounts.of(request.address).run(work, budget)
        return await self._pages.respond(request, self.accounts.of(request.address), budget)

    def upgrade(self, connection: HttpConnection, request: Request) -> Response | None:
        if trouble := self._socket_trouble(request, request.header("Origin")):
            metrics.DROPPED.labels(trouble.name.removeprefix("server_")).inc()
            return plain(trouble.status, trouble.message)
        self._advice.check_handshake(request)
        protocol = f"HTTP/{request.version}"
        handshake = _HANDSHAKE.accept(http11.Request(request.path, request.headers, request.method, protocol))
        if handshake.status_code != 101:
            needs = tuple(item for item in handshake.headers.raw_items() if item[0] in ("Allow", "Upgrade"))
            return plain(handshake.status_code, handshake.body.decode().strip())._replace(headers=needs)
        self.release(connection)
        transport, account = connection.transport, self.accounts.of(request.address)
        upgraded = Socket(transport, request.address, account, self._new_session, self._release_socket)
        upgraded.session.cookie_token = cookie.token_of(request)
        self._sockets.add(upgraded)
        self._sockets_from[request.address] += 1
        metrics.CONNECTIONS.inc()
        transport.write(handshake.serialize())
        transport.set_protocol(upgraded)
        transport.resume_reading()
        if early_data := connection.early_data:
            upgraded.data_received(early_data)
        return None

    def _socket_trouble(self, request: Request, origin: str) -> Trouble | None:
        """Why a socket would be refused. Programs send no origin."""
        if origin and not is_our_origin(origin, request, self.settings):
            self._advice.wrong_origin(request, origin)
            return Trouble("origin", WRONG_ORIGIN, 403)
        if len(self._sockets) >= self.settings.max_connections:
            return Trouble("server_full", "This server is full. Try again soon.")
        if self.settings.rate_limits and self._sockets_from[request.address] >= SOCKETS_AN_ADDRESS:
            return Trouble("crowded", f"One address may hold at most {SOCKETS_AN_ADDRESS} sockets.", 429)
        return None

    def _release_socket(self, gone: Socket) -> None:
        self._sockets.remove(gone)
        _count_down(self._sockets_from, gone.address)
        metrics.CONNECTIONS.dec()

    async def _check_timeouts(self) -> float:
        connections: list[HttpConnection | Socket] = [*self._http, *self._sockets]
        for start in range(0, len(connections), _CHECKS_A_SLICE):
            now = monotonic()
            for connection in connections[start : start + _CHECKS_A_SLICE]:
                if connection in self._sockets or connection in self._http:
                    connection.check_timeouts(now)
            await asyncio.sleep(0)
        self.accounts.forget_idle(self._sockets_from)
        return _CHECK_S


def _count_down(counts: Counter[str | None], address: str | None) -> None:
    counts[address] -= 1
    if not counts[address]:
        del counts[address]
