"""Joining, watching, leaving and starting."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Annotated

from samedeal.bots.bots import Bots
from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.live.events import Events
from samedeal.live.hubs import Hubs
from samedeal.live.presence import Presence
from samedeal.live.spectators import MOST_TABLES
from samedeal.live.tables import Tables
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.model.room import State
from samedeal.protocol.base import Ok
from samedeal.protocol.rooms import RoomFrame
from samedeal.results.history import History
from samedeal.rooms.frames import room_frame
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import Code, Flag, PlayerId, expect, tidy_player
from samedeal.runtime.limits import NEW_SEATS, Limits
from samedeal.runtime.requests import request
from samedeal.store.store import Store
from samedeal.wire import encode_push

Watched = Annotated[
    list[str],
    expect(
        f"a list of up to {MOST_TABLES} players' ids",
        lambda ids: [*map(tidy_player, ids)],
        max_length=MOST_TABLES,
    ),
]

_COUNTED_AT_ONCE = 20
"""Beyond this many spectators, one more is counted within a second and not in the reply."""


@dataclass
class Seating:
    store: Store
    transactions: Transactions
    hubs: Hubs
    presence: Presence
    tables: Tables
    history: History
    bots: Bots
    limits: Limits
    events: Events

    async def check_space(self, connection: Connection) -> None:
        """Refuses if the sender could not sit down in one more room."""
        self.hubs.check_space(connection)
        await self.history.check_unfinished(connection.player)

    @request("join")
    async def join(self, connection: Connection, room: Code) -> RoomFrame:
        player = connection.player

        async def edit(draft: Draft) -> None:
            if player not in draft.seats:
                if has_watched or (draft.room.late_join and await self.store.rooms.has_watched(room, player)):
                    raise Refusal("has_watched")
                kind_of(draft.room).give_seat(draft, player, bot=connection.bot)
                await self.history.check_unfinished(player)
                await self.limits.spend(NEW_SEATS, connection.address)
                await self.events.seat_requested(draft.room, connection)
            self._mark_present(draft, player)

        async with self.hubs.following(connection, room) as (hub, follow):
            has_watched = hub.spectators is not None and hub.spectators.shows_tables_to(follow)
            self.presence.arrive(follow)
            draft = await self.transactions.change(room, edit, player)
            table = await self.tables.frame(connection, draft) if draft.seats[player].started else None
            heard = all(hub.standings.has_heard(each, draft.seats.get(each)) for each in draft.touched)
            await hub.listen(follow, caught_up=heard and draft.room.version == hub.room.version)
            if table:
                connection.push(encode_push(table))
            if follow.missed_move > draft.seats[player].rev:
                self.tables.push(follow)
            return room_frame(hub.room)

    async def attend(self, connection: Connection, room: str) -> RoomFrame:
        """A host with no seat gets the room's pushes, and no tables until they ask to watch."""
        async with self.hubs.following(connection, room) as (hub, follow):
            await self.transactions.change(
                room, lambda draft: self.presence.write_into(draft, connection.player)
            )
            await hub.listen(follow)
            return room_frame(hub.room)

    @request("watch")
    async def watch(
        self,
        connection: Connection,
        room: Code,
        player: PlayerId | None = None,
        players: Watched | None = None,
        tables: Flag = True,
        scenes: Flag = False,
    ) -> RoomFrame:
        sender, named = connection.player, (player,) if player else tuple(dict.fromkeys(players or ()))
        async with self.hubs.following(connection, room) as (hub, follow):
            draft = await self.transactions.read(room, sender, *named)
            own, over = draft.seats.get(sender), draft.room.finished
            racing = own is not None and own.active and not over
            if named and draft.room.sealed and not over:
                raise Refusal("sealed")
            if racing and tables and not draft.room.sealed:
                raise Refusal("still_playing")
            if not draft.seats.keys() >= set(named):
                raise Refusal("no_such_player")
            if racing and (follow.joined or not scenes):
                await hub.listen(follow)
            else:
                await hub.watch(follow, (named or None) if tables and not racing else (), scenes=scenes)
            if not racing and (hub.watchers <= _COUNTED_AT_ONCE or sender == hub.room.host):
                await self.transactions.change(room, lambda draft: self._mark_present(draft, sender), sender)
                await self.store.rooms.catch_up(room)
            self.presence.check_room(hub)
            return room_frame(hub.room)

    def _mark_present(self, draft: Draft, player: str) -> None:
        if player == draft.room.host:
            draft.room.host_left = False
        self.presence.write_into(draft, player)

    @request("leave")
    async def leave(self, connection: Connection, room: Code) -> Ok:
        player, was = connection.player, None

        def edit(draft: Draft) -> None:
            nonlocal was
            was = deepcopy(draft.room)
            self.presence.write_into(draft, player)
            kind_of(draft.room).leave(draft, player)

        if follow := connection.follows.get(room):
            self.hubs.unfollow(follow)
        connection.tables.pop(room, None)
        draft = await self.transactions.change(room, edit, player)
        await self.events.room_left(was or draft.room, draft)
        return Ok()

    @request("start")
    async def start(self, connection: Connection, room: Code) -> RoomFrame:
        player = connection.player

        async def edit(draft: Draft) -> None:
            kind, in_lobby = kind_of(draft.room), draft.room.state == State.LOBBY
            kind.start(draft, player)
            if in_lobby:
                await self.bots.reserve(draft.room.bots, player, connection.address)
            if kind.streak_day:
                await self.store.history.note_daily(player, draft.room.game, kind.streak_day)

        draft, follow = await self.transactions.change(room, edit, player), connection.follows.get(room)
        if follow and follow.joined and follow.listening and player in draft.event.get("tables", ()):
            await self.tables.push_with_reply(follow, draft)
        return room_frame(draft.room)
