"""One socket's requests, answered one at a time and in order, with pushes kept behind the reply."""

import asyncio
from collections import deque
from typing import Protocol

from websockets.frames import CloseCode

from samedeal.errors import Refusal
from samedeal.gateway.costs import CONNECTION_BUDGET, Account, Budget
from samedeal.gateway.router import Router, is_optional, may_wait, parse, refuse
from samedeal.live.connection import Connection, Job
from samedeal.live.connections import Connections
from samedeal.play.moves import Moves
from samedeal.protocol.base import Message
from samedeal.tasks import Tasks
from samedeal.wire import JsonObject, encode
from samedeal_rules import MalformedMove

REQUESTS_A_SECOND = 50
BURST = 400

_Received = tuple[bytes | None, int]
"""A frame's text, and how long its sender should have waited, in milliseconds."""


class SessionSocket(Protocol):
    """What a session needs of its socket."""

    address: str
    account: Account
    congested: bool

    def write(self, frames: bytes) -> None: ...
    def close(self, code: int) -> None: ...
    def count_waiting(self, message: bytes | None, step: int) -> None: ...
    def meter_next_read(self) -> None: ...
    def forget(self) -> None: ...


class Session(Connection):
    def __init__(
        self,
        router: Router,
        moves: Moves,
        connections: Connections,
        tasks: Tasks,
        limited: bool,
        socket: SessionSocket,
    ) -> None:
        super().__init__(socket.address)
        self._router = router
        self._moves = moves
        self._connections = connections
        self._tasks = tasks
        self._limited = limited
        self._socket = socket
        self._budget = Budget(CONNECTION_BUDGET)
        self._backlog: deque[_Received | Job] | None = None
        self._busy = self._closed = False
        self._request: JsonObject = {}
        self._held: list[bytes] | None = None
        self._dismissal: int | None = None
        self._full_at = 0.0
        """When the requests' token bucket will be full again."""

    @property
    def awaits_hello(self) -> bool:
        """A `hello` that waits its turn in a crowd has been said."""
        return not self.player and not (self._busy and self._request.get("type") == "hello")

    def receive(self, message: bytes | None, now: float) -> None:
        if self._dismissal:
            return
        wait_ms = 0
        if self._limited:
            full_at = max(self._full_at, now) + 1 / REQUESTS_A_SECOND
            wait_ms = max(0, round((full_at - now - BURST / REQUESTS_A_SECOND) * 1000))
            self._full_at = self._full_at if wait_ms else full_at
        if self._busy or self._backlog or self._socket.congested:
            self._queue((message, wait_ms))
        else:
            self._begin(message, wait_ms)

    def push(self, frames: bytes) -> None:
        if self._held is None:
            self._socket.write(frames)
        else:
            self._held.append(frames)

    def hold_pushes(self) -> None:
        self._held = self._held or []

    def enqueue(self, job: Job) -> None:
        self._queue(lambda: self._socket.account.run(_call(job), self._budget))
        self.proceed()

    def will_send(self, request_type: str) -> bool:
        quoted = f'"{request_type}"'.encode()
        return any(type(item) is tuple and quoted in (item[0] or b"") for item in self._backlog or ())

    @property
    def closed(self) -> bool:
        return self._closed

    def dismiss(self, code: int) -> None:
        self._dismissal = code
        self.proceed()

    def end(self, silent_ms: int) -> None:
        """The socket has closed. Requests that it had already delivered still count."""

        async def depart() -> None:
            self._connections.remove(self, silent_ms)
            self._socket.forget()

        self._closed = True
        self._queue(depart)
        self.proceed()

    def _queue(self, item: _Received | Job) -> None:
        if self._backlog is None:
            self._backlog = deque()
        self._backlog.append(item)
        if type(item) is tuple:
            self._socket.count_waiting(item[0], +1)

    def proceed(self) -> None:
        if self._dismissal and not self._busy:
            self._socket.close(self._dismissal)
        while self._backlog and not self._busy and not self._socket.congested:
            item = self._backlog.popleft()
            if isinstance(item, tuple):
                self._socket.count_waiting(item[0], -1)
                if not self._dismissal:
                    self._begin(*item)
            else:
                self._busy = True
                self._tasks.spawn(self._run(item))
        if not self._backlog:
            self._backlog = None

    def _begin(self, message: bytes | None, wait_ms: int) -> None:
        self._request = {}
        try:
            request = self._request = parse(message)
            if wait_ms:
                raise Refusal("too_fast", retry_ms=wait_ms)
            if is_move := request.get("type") == "move":
                self._socket.account.count_move()
        except Refusal as refusal:
            self._socket.meter_next_read()
            self._reply(refuse(refusal))
            return
        except UnicodeDecodeError:
            self.dismiss(CloseCode.INVALID_DATA)
            return
        self._busy = True
        if not (is_move and self._try_quick_move(request)):
            self._answer_slowly()

    def _try_quick_move(self, request: JsonObject) -> bool:
        room, seq, move = request.get("room"), request.get("seq"), request.get("move")
        if type(room) is not str or type(seq) is not int or type(move) is not str:
            return False
        try:
            # A sender with more moves waiting gains nothing by being batched.
            return self._moves.move_quickly(self, room, seq, move, self._quick_move_done, not self._backlog)
        except MalformedMove:
            return False

    def _quick_move_done(self, reply: Message | None) -> None:
        if reply is None:
            self._answer_slowly()
            return
        self._reply(reply)
        self._busy = False
        if self._backlog or self._dismissal:
            self.proceed()

    def _answer_slowly(self) -> None:
        self._tasks.spawn(self._run(self._answer_in_turn))

    async def _answer_in_turn(self) -> None:
        try:
            await self._socket.account.run(self._answer(), self._budget, optional=is_optional(self._request))
        except Refusal as refusal:
            self._reply(refuse(refusal))

    async def _answer(self) -> None:
        if not self._dismissal:  # A ban may have come while the request waited.
            self._held = None if may_wait(self._request) else []
            self._reply(await self._router.answer(self, self._request))

    async def _run(self, job: Job) -> None:
        try:
            await job()
        except asyncio.CancelledError:
            self._backlog = None
            raise
        finally:
            self._busy = False
            self.proceed()

    def _reply(self, reply: Message) -> None:
        if (request_id := self._request.get("id")) is not None:
            reply.id = request_id
        held, self._held = self._held, None
        self._socket.write(b"".join([encode(reply), *held]) if held else encode(reply))


async def _call(job: Job) -> None:
    await job()
