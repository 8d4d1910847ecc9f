"""Finding rooms, inviting people to them, and reacting in them."""

import asyncio

import segno

from samedeal.rooms.frames import ok, room_frame
from samedeal.rooms.house import House
from samedeal.rooms.limits import QR_CODES, REACTIONS
from samedeal.rooms.visitor import Visitor
from samedeal.store.indexes import INDEXED_EARLY_MS
from samedeal.wire import Frame

REACTION_NAMES = ("wave", "clap", "wow", "oops", "fire", "gg")
_LISTED = 50


async def lookup(house: House, visitor: Visitor, room: str) -> Frame:
    draft = await house.ledger.read(room, visitor.player)
    seat, host = draft.seats.get(visitor.player), draft.room.host
    host_name = (await house.store.players.names([host]))[host] if host else ""
    return room_frame(draft.room) | {
        "you": seat and seat.status,
        "players": draft.total,
        "host_name": host_name,
    }


async def public_rooms(house: House, visitor: Visitor) -> Frame:
    store = house.store
    indexed = await store.public.newest(2 * _LISTED)
    boards = await asyncio.gather(*(store.rooms.board(code) for code in indexed))
    listed = []
    for (code, at), board in zip(indexed.items(), boards, strict=True):
        if board and board.room.public and board.room.state != "finished":
            listed.append(board)
        elif store.db.now() - at > INDEXED_EARLY_MS:
            await store.public.remove(code)
    names = await store.players.names({board.room.host or "" for board in listed[:_LISTED]})
    rooms = [
        room_frame(board.room) | {"players": board.seated, "host_name": names[board.room.host or ""]}
        for board in listed[:_LISTED]
    ]
    return {"type": "rooms", "rooms": rooms}


async def react(house: House, visitor: Visitor, room: str, reaction: str) -> Frame:
    (await house.ledger.read(room, visitor.player)).seat_of(visitor.player)
    await house.limits.spend(REACTIONS, visitor.player)
    await house.store.rooms.announce(room, {"player": visitor.player, "reaction": reaction})
    return ok()


async def qr(house: House, visitor: Visitor, text: str) -> Frame:
    await house.limits.spend(QR_CODES, visitor.address)
    # Choosing the best of the eight masks would take five times as long.
    code = segno.make_qr(text, error="m", mask=4)
    return {"type": "qr", "rows": ["".join(map(str, row)) for row in code.matrix]}
