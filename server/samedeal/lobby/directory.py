"""Finding rooms, inviting people to them, and reacting in them."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from typing import Annotated

import segno

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.lobby.recent import Recent
from samedeal.model.kinds import kind_of
from samedeal.model.room import SEATS
from samedeal.protocol.base import Ok, extend
from samedeal.protocol.directory import CodeKind, PublicRooms, Qr
from samedeal.protocol.rooms import REACTION_NAMES, ListedRoom, LookedUpRoom
from samedeal.rooms.frames import listed_room, listed_rooms
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import (
    Code,
    expect,
    one_of,
)
from samedeal.runtime.limits import QR_CODES, REACTIONS, Limits
from samedeal.runtime.requests import request
from samedeal.series.lists import SeriesLists
from samedeal.store.indexes import INDEXED_EARLY_MS
from samedeal.store.store import Store

Reaction = Annotated[str, one_of(REACTION_NAMES)]
QrText = Annotated[str, expect("text of 1 to 300 characters", min_length=1, max_length=300)]
_REACTIONS_A_SECOND = 5
_SECOND_MS = 1050
"""A little over, so that uneven delivery does not put one more into a receiver's second."""
_LISTED = 50
_LISTED_FOR_A_HOST = 5


@dataclass
class Directory:
    store: Store
    transactions: Transactions
    limits: Limits
    series: SeriesLists
    recent: Recent

    @request("lookup")
    async def lookup(self, connection: Connection, room: Code) -> LookedUpRoom:
        draft = await self.transactions.read(room, connection.player)
        seat = draft.seats.get(connection.player)
        listed = listed_room(draft.room, draft.total, await self.store.players.name(draft.room.host))
        return extend(listed, LookedUpRoom, you=seat and seat.status)

    @request("rooms")
    async def public_rooms(self, connection: Connection) -> PublicRooms:
        recent = await self.recent.listed(connection.player)
        return PublicRooms(await self.list_public(), await self.series.public(), recent)

    async def list_public(self) -> list[ListedRoom]:
        """Rooms to join come first, newest first, and then solo games that are under way."""
        store = self.store
        indexed = await store.public.newest(2 * _LISTED)
        boards = await asyncio.gather(*(store.rooms.board(code, 0, 1) for code in indexed))
        listed, hosted = [], Counter[str | None]()
        for (code, at), board in zip(indexed.items(), boards, strict=True):
            if not board or not board.room.public or board.room.finished:
                if store.now() - abs(at) > INDEXED_EARLY_MS:
                    await store.public.remove(code)
            elif kind_of(board.room).open_to_join or any(row.seat.moves for row in board.page):
                hosted[board.room.host] += 1
                listed += [board] if hosted[board.room.host] <= _LISTED_FOR_A_HOST else []
        return await listed_rooms(store, listed[:_LISTED])

    @request("lookup_code")
    async def lookup_code(self, connection: Connection, code: Code) -> CodeKind:
        if await self.store.rooms.exists(code):
            return CodeKind(code, "room")
        if await self.store.series.exists(code):
            return CodeKind(code, "series")
        if await self.store.clubs.exists(code):
            return CodeKind(code, "club")
        raise Refusal("no_such_code")

    @request("react")
    async def react(self, connection: Connection, room: Code, reaction: Reaction) -> Ok:
        draft = await self.transactions.read(room, connection.player)
        if room not in connection.follows or connection.player in draft.room.kicked:
            draft.seat_of(connection.player)
        await self.limits.spend(REACTIONS, connection.player)
        most = _REACTIONS_A_SECOND if draft.total <= SEATS else 1  # Each goes to every socket in the room.
        if await self.store.within_rate("reactions", room, most, _SECOND_MS):
            await self.store.rooms.announce(room, {"player": connection.player, "reaction": reaction})
        return Ok()

    @request("qr")
    async def qr(self, connection: Connection, text: QrText) -> Qr:
        await self.limits.spend(QR_CODES, connection.address)
        # Choosing the best of the eight masks would take five times as long.
        code = segno.make_qr(text, error="m", mask=4)
        return Qr(["".join(map(str, row)) for row in code.matrix])
