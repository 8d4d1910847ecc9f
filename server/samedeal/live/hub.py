"""One room on one node: it hears the room's events, and passes them on to the sockets that follow it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

import orjson

from samedeal.errors import Refusal
from samedeal.live.connection import Connection, Follow
from samedeal.live.presence import Presence
from samedeal.live.spectators import Spectators
from samedeal.live.standings import Standings, read_top
from samedeal.live.standings_pusher import StandingsPusher
from samedeal.live.tables import Tables
from samedeal.model.kinds import kind_of
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.protocol.rooms import Kicked, OutageFrame, ReactionFrame
from samedeal.rooms.frames import moved_frame, room_frame
from samedeal.runtime.ticker import Ticker
from samedeal.store.rooms.encoding import room_from, seat_from
from samedeal.store.store import Store
from samedeal.tasks import Tasks
from samedeal.wire import encode_push
from samedeal_rules import View

_WRITES_A_SLICE = 20
_REST_S = 0.003


class Hub:
    def __init__(
        self,
        node: str,
        store: Store,
        presence: Presence,
        tables: Tables,
        ticker: Ticker,
        tasks: Tasks,
        code: str,
        unfollow: Callable[[Follow], None],
    ) -> None:
        self._node = node
        self._store = store
        self._presence = presence
        self._tables = tables
        self._tasks = tasks
        self._unfollow = unfollow
        self.code = code
        self.follows: dict[str, list[Follow]] = {}
        """By player."""
        self.standings = Standings()
        self._pusher = StandingsPusher(self.standings, store, ticker, tasks, self._send_standings)
        self.spectators: Spectators | None = None
        self._own_events = b'{"quick":"%b"' % node.encode()
        self._backlog: list[Callable[[], None]] | None = []
        """What was heard while the room was being read, or None when it is not being read."""
        self._reading = asyncio.Lock()
        self.opened = False

    @property
    def room(self) -> Room:
        return self.standings.room

    @property
    def watchers(self) -> int:
        return self.spectators.size if self.spectators else 0

    async def open(self) -> None:
        async with self._reading:
            if not self.opened:
                await self._store.rooms.listen(self.code, self._hear, self._recover)
                await self._read()
                self.opened = True

    def close(self) -> None:
        self._store.rooms.stop_listening(self.code)
        self._pusher.close()

    async def listen(self, follow: Follow, *, caught_up: bool = False) -> None:
        """Starts a socket's pushes, with the standings. `caught_up`: the room has just been read."""
        connection = follow.connection
        if not caught_up:
            await self._store.rooms.catch_up(self.code)
        if connection.player in self.standings.seats:
            self.standings.names.setdefault(connection.player, connection.name)
        connection.push(await self._pusher.snapshot(compact=connection.compact))
        self.stop_watching(follow)
        follow.listening = True
        follow.compact = connection.compact
        follow.standings_seen = self.standings.serial
        self._presence.check_room(self)

    async def watch(self, follow: Follow, players: tuple[str, ...] | None, *, scenes: bool) -> None:
        await self._store.rooms.catch_up(self.code)
        self.spectators = self.spectators or Spectators(
            self.standings, self._pusher, self._store, self._tasks
        )
        await self.spectators.admit(follow, players, scenes=scenes)

    def stop_watching(self, follow: Follow) -> None:
        if self.spectators:
            self.spectators.remove(follow)
            self.spectators = self.spectators if self.spectators.size else None

    async def _read(self) -> None:
        self._backlog = []
        board = await read_top(self._store, self.code)
        if board is None:
            raise Refusal("no_such_room")
        self.standings.room = board.room
        self.standings.replace(board)
        backlog, self._backlog = self._backlog, None
        for step in backlog:
            step()

    async def _recover(self) -> None:
        """Events were missed, and after a failover the room may even be older than it was."""
        async with self._reading:
            if not self.opened:
                return
            shown = self.room
            try:
                await self._read()
            except Refusal as refusal:
                if refusal.reason != "no_such_room":
                    raise
                self._backlog = None
                return
        if self.room.rev <= shown.rev and room_frame(self.room) != room_frame(shown):
            self._presence.raise_rev(self.code, above=shown.rev)
        self._pusher.changed()
        self.resume()
        if self.spectators:
            self.spectators.recover()

    def announce_outage(self) -> None:
        self._broadcast(encode_push(OutageFrame(self.code)))

    def resume(self) -> None:
        """Sends the room and the tables afresh. Reading a seat also moves its clock past any outage."""
        self._set_room(self.room, announce=True)
        for player in self.follows:
            self._presence.touch(self.code, player)
            self._refresh_tables(player)

    def _hear(self, data: bytes) -> None:
        if not data.startswith(self._own_events):
            self._apply(orjson.loads(data))

    def hear_own_move(self, mover: Connection, seat: Seat, move: str, piles: View, at: int) -> None:
        """A move that this node stored, taken from the reply to save parsing its event."""
        if self._backlog is not None:
            self._backlog.append(partial(self.hear_own_move, mover, seat, move, piles, at))
            return
        changed = self.standings.put(mover.player, seat)
        if self.spectators or len(self.follows.get(mover.player, ())) != 1 or self.code not in mover.follows:
            self._pass_on_move(mover.player, seat, move, piles, at, f"{self._node}:{id(mover)}")
        if changed:
            self._pusher.moved()

    def _apply(self, event: dict[str, Any]) -> None:
        if self._backlog is not None:
            self._backlog.append(partial(self._apply, event))
            return
        if "reaction" in event:
            self._tasks.spawn(self._broadcast_slowly(encode_push(ReactionFrame(self.code, **event))))
            return
        seats = {player: values and seat_from(values) for player, values in event["seats"].items()}
        for player, seat in seats.items():
            self._set_seat(player, seat, moved="move" in event)
        if "room" in event and (room := room_from(event["room"])).version > self.room.version:
            self._set_room(room, announce=room.rev != self.room.rev)
        if "move" in event:
            player, move, piles = event["move"]
            self._pass_on_move(player, seats[player], move, piles, event["at"], event.get("by"))
        for player in event.get("tables", ()):
            self._refresh_tables(player, seats[player])
            if self.spectators and (seat := seats[player]):
                if seat.active:
                    self.spectators.hear_start(player)
                else:
                    self.spectators.hear(player, seat.ended_at, seat, None, {})

    def _set_seat(self, player: str, seat: Seat | None, *, moved: bool) -> None:
        if self.standings.put(player, seat):
            if moved and seat and seat.active:
                self._pusher.moved()
            else:
                self._pusher.changed()
        if seat and player in self.follows:
            # Another node may have taken this one for dead.
            if self._node not in seat.nodes and self.is_joined(player):
                self._presence.touch(self.code, player)
            if self.spectators and seat.active:
                self.spectators.bar(self.follows[player])

    def _set_room(self, room: Room, *, announce: bool) -> None:
        was, self.standings.room = self.room, room
        if was.game != room.game or kind_of(was).room_fields() != kind_of(room).room_fields():
            self.standings.touch_all()
            self._pusher.changed()
        for player in self.follows.keys() & room.kicked:
            for follow in [follow for follow in self.follows[player] if follow.joined]:
                follow.connection.push(encode_push(Kicked(self.code)))
                self._unfollow(follow)
        if announce:
            self._broadcast(encode_push(room_frame(room)))
        self._presence.check_room(self)
        if self.spectators:
            self.spectators.offer_tables()

    def _pass_on_move(self, player: str, seat: Seat, move: str, piles: View, at: int, by: str | None) -> None:
        for follow in self.follows.get(player, ()):
            if not follow.listening:
                follow.missed_move = seat.rev
            elif follow.joined and by != f"{self._node}:{id(follow.connection)}":
                follow.connection.push(encode_push(moved_frame(self.room, player, seat, move, piles)))
        if self.spectators:
            self.spectators.hear(player, at, seat, move, piles)

    def _refresh_tables(self, player: str, written: Seat | None = None) -> None:
        for follow in self.follows.get(player, ()):
            if follow.joined:
                self._tables.push(follow, written)

    def _broadcast(self, frames: bytes) -> None:
        for follows in self.follows.values():
            for follow in follows:
                if follow.listening:
                    follow.connection.push(frames)
        if self.spectators:
            self.spectators.post(frames)

    async def _broadcast_slowly(self, frames: bytes) -> None:
        """For a push whose order does not matter. The rests keep a large room from holding up moves."""
        if self.spectators:
            self.spectators.post(frames)
        everyone = [follow for follows in self.follows.values() for follow in follows]
        for count, follow in enumerate(everyone, start=1):
            if follow.listening and self.code in follow.connection.follows:
                follow.connection.push(frames)
            if count % _WRITES_A_SLICE == 0:
                await asyncio.sleep(_REST_S)

    def is_joined(self, player: str) -> bool:
        return any(follow.joined for follow in self.follows.get(player, ()))

    def rename(self, player: str, name: str) -> None:
        if player in self.standings.seats and self.standings.names.get(player) != name:
            self.standings.names[player] = name
            self.standings.touch(player)
            self._pusher.changed()

    def _send_standings(self, frames: bytes, compact: bool) -> None:
        serial = self.standings.serial
        for follows in self.follows.values():
            for follow in follows:
                if follow.listening and follow.compact == compact and follow.standings_seen != serial:
                    follow.connection.push(frames)
        if self.spectators:
            self.spectators.post(frames, compact=compact)
