"""One room on one node: it hears the room's events, and passes them on to the sockets that follow it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import orjson

from samedeal.errors import Refusal, Unavailable
from samedeal.rooms.frames import moved_frame, room_frame
from samedeal.rooms.gallery import Gallery
from samedeal.rooms.roster import Roster, read_top
from samedeal.rooms.visitor import Visitor
from samedeal.store.model import Room, Seat, seat_from
from samedeal.tasks import RETRY_S
from samedeal.wire import encode, encode_push
from samedeal_rules import View

if TYPE_CHECKING:
    from samedeal.rooms.house import House

STANDINGS_EVERY_S = 0.101


@dataclass(slots=True, eq=False)
class Follow:
    """One socket's interest in one room."""

    visitor: Visitor
    hub: "Hub"
    joined: bool = False
    """It came to play, and so counts as the player's presence."""
    listening: bool = False
    """It gets pushes straight from the hub. A spectator gets them from the gallery."""
    standings_seen: int = -1
    missed_move: int = 0
    """The seat's `rev` at the last move that another socket made while this one was not listening."""


class Hub:
    room: Room

    def __init__(self, house: "House", code: str) -> None:
        self.house = house
        self.code = code
        self.follows: dict[str, list[Follow]] = {}
        """By player."""
        self.roster = Roster()
        self.gallery: Gallery | None = None
        self._own_events = b'{"quick":"%b"' % house.node.encode()
        self._backlog: list[Callable[[], None]] | None = []
        """What was heard while the room was being read, or None when it is not being read."""
        self._reading = asyncio.Lock()
        self.opened = False
        self._tick_wanted = False
        self._ticked_at = 0.0

    async def open(self) -> None:
        async with self._reading:
            if not self.opened:
                await self.house.store.rooms.listen(self.code, self._hear, self._recover)
                await self._read()
                self.opened = True

    def close(self) -> None:
        self.house.store.rooms.stop_listening(self.code)

    async def _read(self) -> None:
        self._backlog = []
        board = await read_top(self.house.store, self.code)
        if board is None:
            raise Refusal("no_such_room")
        self.room = board.room
        self.roster.replace(board)
        backlog, self._backlog = self._backlog, None
        for step in backlog:
            step()

    async def _recover(self) -> None:
        """Events were missed, and after a failover the room may even be older than it was."""
        async with self._reading:
            if not self.opened:
                return
            try:
                await self._read()
            except Refusal as refusal:
                if refusal.reason != "no_such_room":
                    raise
                self._backlog = None
                return
        self._set_room(self.room, announce=True)
        self._want_tick()
        for player in self.follows:
            self.house.presence.touch(self.code, player)
            self._refresh_tables(player)
        if self.gallery:
            self.gallery.recover()

    def _hear(self, data: bytes) -> None:
        if not data.startswith(self._own_events):
            self._apply(orjson.loads(data))

    def hear_own_move(self, mover: Visitor, seat: Seat, move: str, piles: View, at: int) -> None:
        """A move that this node stored, taken from the reply to save parsing its event."""
        if self._backlog is not None:
            self._backlog.append(partial(self.hear_own_move, mover, seat, move, piles, at))
            return
        if self.roster.put(self.room, mover.player, seat):
            self._want_tick()
        if self.gallery or len(self.follows.get(mover.player, ())) != 1 or self.code not in mover.follows:
            self._pass_on_move(mover.player, seat, move, piles, at, f"{self.house.node}:{id(mover)}")

    def _apply(self, event: dict[str, Any]) -> None:
        if self._backlog is not None:
            self._backlog.append(partial(self._apply, event))
            return
        if "reaction" in event:
            self._broadcast(encode_push({"type": "reaction", "room": self.code, **event}))
            return
        seats = {player: values and seat_from(values) for player, values in event["seats"].items()}
        for player, seat in seats.items():
            self._set_seat(player, seat)
        if "room" in event and (room := Room(**event["room"])).version > self.room.version:
            self._set_room(room, announce=room.rev != self.room.rev)
        if "move" in event:
            player, move, piles = event["move"]
            self._pass_on_move(player, seats[player], move, piles, event["at"], event.get("by"))
        for player in event.get("tables", ()):
            self._refresh_tables(player)
            if self.gallery and (seat := seats[player]):
                if seat.active:
                    self.gallery.hear_start(player)
                else:
                    self.gallery.hear(player, seat.ended_at, seat, None, {})

    def _set_seat(self, player: str, seat: Seat | None) -> None:
        if self.roster.put(self.room, player, seat):
            self._want_tick()
        if seat and player in self.follows:
            # Another node may have taken this one for dead.
            if self.house.node not in seat.nodes and self.is_joined(player):
                self.house.presence.touch(self.code, player)
            if self.gallery and seat.active:
                self.gallery.bar(player)

    def _set_room(self, room: Room, *, announce: bool) -> None:
        was, self.room = self.room, room
        if was.game != room.game:
            for player in self.roster.seats:
                self.roster.touch(player)
            self._want_tick()
        for player in self.follows.keys() & room.kicked:
            for follow in [follow for follow in self.follows[player] if follow.joined]:
                follow.visitor.push(encode_push({"type": "kicked", "room": self.code}))
                self.house.hubs.unfollow(follow)
        if announce:
            self._broadcast(encode_push(room_frame(room)))
        self.house.presence.check_room(self)
        if self.gallery:
            self.gallery.offer_tables()

    def _pass_on_move(self, player: str, seat: Seat, move: str, piles: View, at: int, by: str | None) -> None:
        for follow in self.follows.get(player, ()):
            if not follow.listening:
                follow.missed_move = seat.rev
            elif follow.joined and by != f"{self.house.node}:{id(follow.visitor)}":
                follow.visitor.push(encode_push(moved_frame(self.room, player, seat, move, piles)))
        if self.gallery:
            self.gallery.hear(player, at, seat, move, piles)

    def _refresh_tables(self, player: str) -> None:
        for follow in self.follows.get(player, ()):
            if follow.joined:
                self.house.hubs.push_table(follow)

    def _broadcast(self, frames: bytes) -> None:
        for follows in self.follows.values():
            for follow in follows:
                if follow.listening:
                    follow.visitor.push(frames)
        if self.gallery:
            self.gallery.post(frames)

    def is_joined(self, player: str) -> bool:
        return any(follow.joined for follow in self.follows.get(player, ()))

    def rename(self, player: str, name: str) -> None:
        if player in self.roster.seats and self.roster.names.get(player) != name:
            self.roster.names[player] = name
            self.roster.touch(player)
            self._want_tick()

    async def standings(self) -> bytes:
        """All the rows. Nothing may be awaited between this and the socket's starting to listen."""
        await self.roster.read_missing(self.house.store, self.code)
        return encode(self.roster.everything(self.room))

    def _want_tick(self) -> None:
        if not self._tick_wanted:
            self._tick_wanted = True
            self.house.ticker.call_at(self._ticked_at + STANDINGS_EVERY_S, self._tick)

    def _tick(self) -> None:
        if self.follows and self.roster.needs_reading:
            self.house.tasks.spawn(self._read_and_send())
        elif self.follows:
            self._send_standings()

    async def _read_and_send(self) -> None:
        try:
            await self.roster.read_missing(self.house.store, self.code)
        except Unavailable:
            self.house.ticker.call_at(self.house.ticker.now() + RETRY_S, self._tick)
            return
        self._send_standings()
        if self.roster.needs_reading:
            self._want_tick()

    def _send_standings(self) -> None:
        self._tick_wanted = False
        self._ticked_at = self.house.ticker.now()
        if changes := self.roster.take_changes(self.room):
            frames, serial = encode(changes), self.roster.serial
            for follows in self.follows.values():
                for follow in follows:
                    if follow.listening and follow.standings_seen != serial:
                        follow.visitor.push(frames)
            if self.gallery:
                self.gallery.post(frames)
