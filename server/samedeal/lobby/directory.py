"""Finding rooms, inviting people to them, and reacting in them."""

import asyncio
from dataclasses import dataclass
from typing import Annotated

import segno

from samedeal.live.connection import Connection
from samedeal.rooms.frames import ok, room_frame
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import (
    Code,
    expect,
    one_of,
)
from samedeal.runtime.limits import QR_CODES, REACTIONS, Limits
from samedeal.runtime.requests import request
from samedeal.store.indexes import INDEXED_EARLY_MS
from samedeal.store.store import Store
from samedeal.wire import Frame

Reaction = Annotated[str, one_of(("wave", "clap", "wow", "oops", "fire", "gg"))]
QrText = Annotated[str, expect("text of 1 to 300 characters", min_length=1, max_length=300)]
_LISTED = 50


@dataclass
class Directory:
    store: Store
    transactions: Transactions
    limits: Limits

    @request("lookup")
    async def lookup(self, connection: Connection, room: Code) -> Frame:
        draft = await self.transactions.read(room, connection.player)
        seat, host = draft.seats.get(connection.player), draft.room.host
        host_name = (await self.store.players.names([host]))[host] if host else ""
        return room_frame(draft.room) | {
            "you": seat and seat.status,
            "players": draft.total,
            "host_name": host_name,
        }

    @request("rooms")
    async def public_rooms(self, connection: Connection) -> Frame:
        store = self.store
        indexed = await store.public.newest(2 * _LISTED)
        boards = await asyncio.gather(*(store.rooms.board(code) for code in indexed))
        listed = []
        for (code, at), board in zip(indexed.items(), boards, strict=True):
            if board and board.room.public and not board.room.finished:
                listed.append(board)
            elif store.db.now() - at > INDEXED_EARLY_MS:
                await store.public.remove(code)
        names = await store.players.names({board.room.host or "" for board in listed[:_LISTED]})
        rooms = [
            room_frame(board.room) | {"players": board.seated, "host_name": names[board.room.host or ""]}
            for board in listed[:_LISTED]
        ]
        return {"type": "rooms", "rooms": rooms}

    @request("react")
    async def react(self, connection: Connection, room: Code, reaction: Reaction) -> Frame:
        (await self.transactions.read(room, connection.player)).seat_of(connection.player)
        await self.limits.spend(REACTIONS, connection.player)
        await self.store.rooms.announce(room, {"player": connection.player, "reaction": reaction})
        return ok()

    @request("qr")
    async def qr(self, connection: Connection, text: QrText) -> Frame:
        await self.limits.spend(QR_CODES, connection.address)
        # Choosing the best of the eight masks would take five times as long.
        code = segno.make_qr(text, error="m", mask=4)
        return {"type": "qr", "rows": ["".join(map(str, row)) for row in code.matrix]}
