"""Decides when a room's standings are pushed: soon after a change, yet never too often."""

from collections.abc import Callable
from functools import partial
from math import inf

from samedeal.errors import Unavailable
from samedeal.live.standings import Standings
from samedeal.live.streams import EVERY_S, QUIET_S, CompactStream, PlainStream
from samedeal.runtime.ticker import Ticker
from samedeal.store.store import Store
from samedeal.tasks import RETRY_S, Tasks

_UNDER_WAY = -inf


class StandingsPusher:
    __slots__ = ("_looking_again", "_send", "_standings", "_store", "_streams", "_tasks", "_ticker")

    def __init__(
        self,
        standings: Standings,
        store: Store,
        ticker: Ticker,
        tasks: Tasks,
        send: Callable[[bytes, bool], None],
    ) -> None:
        """`send` is given frames, and whether they are for compact sockets."""
        self._standings = standings
        self._store = store
        self._ticker = ticker
        self._tasks = tasks
        self._send = send
        self._streams: dict[bool, PlainStream] = {}
        self._looking_again = False

    async def snapshot(self, *, compact: bool) -> bytes:
        """All the rows. Nothing may be awaited between this and the socket's starting to listen."""
        await self._standings.read_missing(self._store)
        if compact not in self._streams:
            self._streams[compact] = (CompactStream if compact else PlainStream)(self._standings)
        if self._standings.needs_reading:
            self.changed()
        return self._streams[compact].snapshot()

    def changed(self) -> None:
        """For any change but a move, such as a win or an arrival."""
        for compact, stream in self._streams.items():
            self._schedule(compact, stream.sent_at + EVERY_S)

    def moved(self) -> None:
        """A room that has been quiet hears at once, with no timer. In a large room, moves wait longer."""
        now = self._ticker.now()
        for compact, stream in self._streams.items():
            quiet = stream.due_at == inf and now >= stream.sent_at + stream.moves_every_s
            if quiet and not self._standings.needs_reading:
                self._push(compact)
            else:
                self._schedule(compact, stream.sent_at + stream.moves_every_s)

    def _schedule(self, compact: bool, due_at: float) -> None:
        if due_at < self._streams[compact].due_at:
            self._streams[compact].due_at = due_at
            self._ticker.call_at(due_at, partial(self._tick, compact, due_at))

    def close(self) -> None:
        self._streams.clear()

    def _tick(self, compact: bool, due_at: float) -> None:
        stream = self._streams.get(compact)
        if stream is None or stream.due_at != due_at:
            return
        if self._standings.needs_reading:
            stream.due_at = _UNDER_WAY
            self._tasks.spawn(self._read_and_push(compact))
        else:
            self._push(compact)

    async def _read_and_push(self, compact: bool) -> None:
        try:
            await self._standings.read_missing(self._store)
        except Unavailable:
            self._ticker.call_at(self._ticker.now() + RETRY_S, partial(self._tick, compact, _UNDER_WAY))
            return
        self._push(compact)
        if self._standings.needs_reading:
            self.moved()

    def _push(self, compact: bool) -> None:
        if (stream := self._streams.get(compact)) is None:
            return
        stream.due_at, now = inf, self._ticker.now()
        if frames := stream.take(now):
            stream.sent_at = now
            self._send(frames, compact)
        if stream.holds_back and not self._looking_again:
            self._looking_again = True
            self._ticker.call_at(now + QUIET_S, self._look_again)

    def _look_again(self) -> None:
        self._looking_again = False
        self.moved()
