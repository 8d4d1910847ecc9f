"""Reads the logs of games, packed or not, and keeps the long ones off the multiplexer that carries moves."""

import asyncio
from collections.abc import AsyncIterator

from samedeal.errors import Unavailable
from samedeal.model.seat import Seat, chain_of
from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.rooms.packed import unpack_log
from samedeal.tasks import list_in_slices

_SHORT_LOG = 500
"""In moves, of about 32 bytes each."""
_MOVES_A_BATCH = 5000


class LogMismatch(Unavailable):
    """The moves that were read are not those that the seat has counted."""


class Logs:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._long_turn = asyncio.Lock()

    async def read(self, code: str, player: str, seat: Seat) -> tuple[list[str], list[str]]:
        if not seat.moves:
            return [], []
        if seat.moves <= _SHORT_LOG:
            return await self._read(code, player, seat)
        # One at a time, so that few are in memory at once.
        async with self._long_turn:
            return await self._read(code, player, seat)

    async def _read(self, code: str, player: str, seat: Seat) -> tuple[list[str], list[str]]:
        call = self._db.call if seat.moves <= _SHORT_LOG else self._db.call_bulk
        # In this order, as packing may move it from the first key to the second meanwhile.
        if plain := await call("GET", keys.log(code, player)):
            lines = plain.decode().splitlines()
        elif packed := await call("HGET", keys.room(code, "logs"), player):
            lines = await list_in_slices(unpack_log(packed))
        else:
            lines = []
        del lines[seat.moves :]
        moves = await list_in_slices(line.rpartition(" ")[2] for line in lines)
        if chain_of(moves) != seat.chain:
            raise LogMismatch("the log changed while it was read")
        return lines, moves


async def plain_logs(db: Database, code: str, seats: dict[str, Seat]) -> AsyncIterator[dict[str, bytes]]:
    """Each player's log in batches of a bounded size. It is empty if it is packed, or has no move."""
    batch, moves = [], 0
    for count, (player, seat) in enumerate(seats.items(), start=1):
        batch.append(player)
        moves += seat.moves
        if moves >= _MOVES_A_BATCH or count == len(seats):
            call = db.call if moves <= _SHORT_LOG else db.call_bulk
            found = await call("MGET", *(keys.log(code, each) for each in batch))
            yield {each: log or b"" for each, log in zip(batch, found, strict=True)}
            batch, moves = [], 0
