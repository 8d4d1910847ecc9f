"""Packs a finished room. Each step is atomic and idempotent, and the room is served between any two."""

from collections.abc import Mapping

from samedeal.errors import Unavailable
from samedeal.model.room import SEATS, Room
from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.rooms.encoding import decode_seat
from samedeal.store.rooms.logs import plain_logs
from samedeal.store.rooms.packed import PackedRoom, pack_log, pack_room
from samedeal.store.rooms.rooms import Rooms
from samedeal.store.rooms.seat_upgrade import in_format_1, upgrade_seats

_DROPPED = ("seats", "board", "clean", "waiting", "running", "watched")
_MOST_CONFLICTS = 100


class Packing:
    def __init__(self, db: Database, rooms: Rooms) -> None:
        self._db = db
        self._rooms = rooms

    async def pack(self, room: Room) -> None:
        """A large room keeps its seats and boards as they are, so that a page of them stays cheap."""
        code = room.code
        async for stored in self._db.scan_hash(keys.room(code, "seats")):
            await upgrade_seats(self._db, code, in_format_1(stored))  # It counts undos in the plain logs.
            seats = {player: decode_seat(seat) for player, seat in stored.items()}
            async for logs in plain_logs(self._db, code, seats):
                await self._pack_logs(code, {player: pack_log(log) for player, log in logs.items() if log})
        for _ in range(_MOST_CONFLICTS):
            if await self._pack_small_room(code):
                return
        raise Unavailable("the room keeps changing")

    async def _pack_logs(self, code: str, packed: dict[str, bytes]) -> None:
        if packed:
            names = [keys.room(code), keys.room(code, "logs"), *(keys.log(code, player) for player in packed)]
            await self._db.run("pack_logs", names, *_flat(packed))

    async def _pack_small_room(self, code: str) -> bool:
        read = await self._rooms.read(code)
        if read is None or read.packed or read.total > SEATS:
            return True
        proof = " ".join(await self._rooms.proof(code))
        packed = pack_room(PackedRoom(read.doc, read.seats, proof))
        seats = _flat(read.stored_seats)
        names = [keys.room(code, part) for part in ("room", *_DROPPED)]
        return bool(await self._db.run("pack_room", names, packed, read.doc, proof, *seats))


def _flat(values: Mapping[str, bytes]) -> list[bytes]:
    return [each for player, value in values.items() for each in (player.encode(), value)]
