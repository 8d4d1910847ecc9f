"""Accepts connections, counts them, and ends those that have gone quiet."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable

from websockets.frames import CloseCode

from samedeal import metrics
from samedeal.gateway.http import HttpConnection
from samedeal.gateway.pages import Pages
from samedeal.gateway.session import Session
from samedeal.gateway.socket import Socket
from samedeal.settings import Settings
from samedeal.tasks import Tasks

SOCKETS_AN_ADDRESS = 300
_HTTP_AN_ADDRESS = 600
_SEND_BUFFER = 128 * 1024
"""Linux doubles it. Left alone, it would grow to megabytes for a client that does not read."""
_CHECK_S = 1
_CHECKS_A_SLICE = 500


class Listener:
    def __init__(
        self, settings: Settings, pages: Pages, new_session: Callable[[Socket, str], Session], tasks: Tasks
    ) -> None:
        self.settings = settings
        self.pages = pages
        self.new_session = new_session
        self.tasks = tasks
        self.clock = asyncio.get_running_loop().time
        self._http: set[HttpConnection] = set()
        self._sockets: set[Socket] = set()
        self._http_from: Counter[str | None] = Counter()
        self._sockets_from: Counter[str | None] = Counter()
        self._server: asyncio.Server | None = None

    async def start(self, listening: socket.socket) -> None:
        listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(lambda: HttpConnection(self), sock=listening)
        self.tasks.repeat(self._check_lives)

    async def drain(self) -> None:
        """Tells every client to reconnect, each once its request in hand has been answered."""
        if self._server:
            self._server.close()
        for connection in self._connections():
            connection.dismiss(CloseCode.SERVICE_RESTART)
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
        return True

    def admit_socket(self, connection: HttpConnection, upgraded: Socket) -> tuple[int, str] | None:
        """Gives the HTTP status and the reason, if there is no room."""
        settings = self.settings
        if len(self._sockets) >= settings.max_connections:
            metrics.DROPPED.labels("full").inc()
            return 503, "This server is full. Try again soon."
        if settings.rate_limits and self._sockets_from[upgraded.address] >= SOCKETS_AN_ADDRESS:
            metrics.DROPPED.labels("crowded").inc()
            return 429, f"One address may hold at most {SOCKETS_AN_ADDRESS} sockets."
        self.release(connection)
        self._sockets.add(upgraded)
        self._sockets_from[upgraded.address] += 1
        metrics.CONNECTIONS.inc()
        return None

    def release(self, connection: HttpConnection | Socket) -> None:
        if isinstance(connection, Socket):
            self._sockets.remove(connection)
            _count_down(self._sockets_from, connection.address)
            metrics.CONNECTIONS.dec()
        elif connection in self._http:
            self._http.remove(connection)
            _count_down(self._http_from, connection.address)

    def _connections(self) -> list[HttpConnection | Socket]:
        return [*self._http, *self._sockets]

    async def _check_lives(self) -> float:
        connections = self._connections()
        for start in range(0, len(connections), _CHECKS_A_SLICE):
            now = self.clock()
            for connection in connections[start : start + _CHECKS_A_SLICE]:
                if connection in self._sockets or connection in self._http:
                    connection.check_life(now)
            await asyncio.sleep(0)
        return _CHECK_S


def _count_down(counts: Counter[str | None], address: str | None) -> None:
    counts[address] -= 1
    if not counts[address]:
        del counts[address]
