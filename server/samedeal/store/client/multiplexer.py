"""One connection to one Redis, for the hot path: scripts out, replies and published events in.

Commands that are ready together leave in one write, and Redis syncs them to disk together. Events
share the connection (RESP3 allows that), so a node sees its own writes and everyone else's in the
order in which Redis ran them.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Any, cast

import hiredis
import structlog

from samedeal import metrics
from samedeal.errors import Unavailable

Command = tuple[str | bytes | int, ...]
OnReply = Callable[[Any], None]
"""Gets the reply, a `hiredis.ReplyError`, or an `Unavailable`."""

BATCH_S = 0.002
"""On a busy node, moves are batched for up to this long."""

log = structlog.get_logger()

_NOTHING_YET = object()
_pack = cast(Callable[[Command], bytes], hiredis.pack_command)  # Its stub allows tuples of one item only.


class Multiplexer(asyncio.Protocol):
    def __init__(self, on_push: Callable[["Multiplexer", list[Any]], None]) -> None:
        self.closed = False
        self.heard = True
        """Set whenever Redis sends anything. The shard's watchdog clears it."""
        self.paused = False
        self._on_push = on_push
        self._transport: asyncio.Transport | None = None
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader(notEnoughData=_NOTHING_YET)
        self._outbox: list[bytes] = []
        self._waiting: deque[OnReply] = deque()
        self._flush: asyncio.Handle | None = None
        self._batching = False
        self._flushed_at = 0.0
        self._timed: tuple[OnReply, float] | None = None

    def send(self, command: Command, on_reply: OnReply, *, batch: bool = False, write: bool = False) -> None:
        """With `batch`, the command may wait for a batch. With `write`, it is timed for the metrics."""
        if self.closed:
            self._loop.call_soon(on_reply, Unavailable())
            return
        self._outbox.append(_pack(command))
        self._waiting.append(on_reply)
        if write and self._timed is None:
            self._timed = (on_reply, monotonic())
        if self._flush is None or (self._batching and not batch):
            self._schedule_flush(batch)

    def ask(self, *command: str | bytes | int, write: bool = False) -> asyncio.Future[Any]:
        """The future holds what an `OnReply` would get, errors included."""
        future = self._loop.create_future()
        self.send(command, lambda reply: None if future.done() else future.set_result(reply), write=write)
        return future

    def pause(self) -> None:
        """Commands wait in the outbox until `resume`."""
        self.paused = True

    def resume(self) -> None:
        self.paused = False
        self._schedule_flush(batch=False)

    def close(self) -> None:
        if self._transport:
            self._transport.abort()
        self.connection_lost(None)

    def _schedule_flush(self, batch: bool) -> None:
        if self._flush:
            self._flush.cancel()
        wait = self._flushed_at + BATCH_S - monotonic() if batch else 0
        self._batching = wait > 0
        self._flush = (
            self._loop.call_later(wait, self._write) if wait > 0 else self._loop.call_soon(self._write)
        )

    def _write(self) -> None:
        self._flush = None
        self._flushed_at = monotonic()
        if self._transport and not self.closed and not self.paused:
            self._transport.write(b"".join(self._outbox))
            self._outbox.clear()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self.heard = True
        self._reader.feed(data)
        while not self.closed and (reply := self._reader.gets()) is not _NOTHING_YET:
            if type(reply) is hiredis.PushNotification:
                # SSUBSCRIBE is answered by a push. So is SUNSUBSCRIBE, which Redis also sends unasked.
                if reply[0] == b"ssubscribe":
                    _deliver(self._waiting.popleft(), reply)
                else:
                    self._on_push(self, reply)
                continue
            on_reply = self._waiting.popleft()
            if self._timed and self._timed[0] is on_reply:
                metrics.COMMIT.observe(monotonic() - self._timed[1])
                self._timed = None
            _deliver(on_reply, reply)

    def unsubscribe(self, channel: str) -> None:
        """SUNSUBSCRIBE has a reply only when it fails. The PING after it keeps the replies in step."""

        def skip_refusal(reply: Any) -> None:
            if isinstance(reply, hiredis.ReplyError):
                self._waiting.appendleft(lambda _: None)

        self._outbox.append(_pack(("SUNSUBSCRIBE", channel)))
        self.send(("PING",), skip_refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        if self.closed:
            return
        self.closed = True
        self._outbox.clear()
        self._on_push(self, [b"closed"])
        while self._waiting:
            _deliver(self._waiting.popleft(), Unavailable(exc or "the connection closed"))


def _deliver(on_reply: OnReply, reply: Any) -> None:
    """A callback that raises is called again with a failure, so that its request is not left waiting."""
    try:
        on_reply(reply)
    except Exception as error:
        log.exception("a reply's callback failed")
        if not isinstance(reply, Unavailable):
            _deliver(on_reply, Unavailable(error))
