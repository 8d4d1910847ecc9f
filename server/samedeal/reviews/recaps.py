"""The `recap` request: a finished room, to be played again as a race."""

from math import inf

from msgspec import msgpack

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.model.room import SEATS, Room
from samedeal.moments.race import Race
from samedeal.moments.recap import recap_scenes
from samedeal.protocol.broadcast import Recap, Scene
from samedeal.rooms.frames import ranked_row
from samedeal.rooms.game_logs import collect_in_slices, deal_of, read_log
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import Code
from samedeal.runtime.limits import Limits, RateLimit
from samedeal.runtime.requests import request
from samedeal.store.rooms.boards import Ranked
from samedeal.store.store import Store
from samedeal.tasks import Locks

NEW_RECAPS = RateLimit("too_many_recaps", 120, 600)
"""For an address."""
MOST_MOVES = 100_000
"""A recap holds as many of the best games as fit in this."""


class Recaps:
    def __init__(self, store: Store, transactions: Transactions, limits: Limits) -> None:
        self._store = store
        self._transactions = transactions
        self._limits = limits
        self._locks = Locks()

    @request("recap")
    async def recap(self, connection: Connection, room: Code) -> Recap:
        finished = (await self._transactions.read(room)).room.finished
        if not finished or (board := await self._store.rooms.board(room, 0, SEATS)) is None:
            raise Refusal("not_finished")
        rows, moves = [], 0
        for row in board.page:
            moves += row.seat.moves
            rows += [row] if moves <= MOST_MOVES else []
        # A strike changes who is in it, and so the name under which it is kept.
        name = " ".join([room, *(row.player for row in rows)])
        # All who watched a race ask at the same moment. One makes it, and the others then find it.
        async with self._locks.of(name):
            if (packed := await self._store.recaps.get(name)) is None:
                await self._limits.spend(NEW_RECAPS, connection.address)
                packed = msgpack.encode(await self._make(board.room, rows))
                await self._store.recaps.keep(name, packed)
        scenes = msgpack.decode(packed, type=list[tuple[int, Scene]])
        names = await self._store.players.names(row.player for row in rows)
        players = [ranked_row(board.room, row, names[row.player]) for row in rows]
        return Recap(room, board.total, players, scenes)

    async def _make(self, room: Room, rows: list[Ranked]) -> list[tuple[int, Scene]]:
        logs = {
            row.player: await read_log(self._store.rooms, room.code, row.player, row.seat) for row in rows
        }
        found = await collect_in_slices(Race(deal_of(room)).read(logs, inf))
        return await collect_in_slices([scene] for scene in recap_scenes(room.rank_by, logs, found))
