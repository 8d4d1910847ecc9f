"""A connection's tables. Each is a cache of a log, and is checked against the stored seat."""

from samedeal.errors import Refusal, Unavailable
from samedeal.live.connection import Connection, Follow
from samedeal.model.draft import Draft
from samedeal.model.seat import Seat
from samedeal.protocol.play import TableFrame
from samedeal.rooms.frames import table_frame
from samedeal.rooms.tables import Table, replayed
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.ticker import Ticker
from samedeal.store.store import Store
from samedeal.tasks import RETRY_S
from samedeal.wire import encode_push

_KEPT = 4


class Tables:
    def __init__(self, store: Store, transactions: Transactions, ticker: Ticker) -> None:
        self._store = store
        self._transactions = transactions
        self._ticker = ticker

    async def of(self, connection: Connection, draft: Draft, next_move: str | None = None) -> Table:
        """The player's table, as of the draft. It may be one move ahead only if that move is `next_move`."""
        room, player, kept = draft.room, connection.player, connection.tables
        seat = draft.seat_of(player)
        if not seat.started:
            raise Refusal("not_started")
        table = kept.pop(room.code, None)
        if table is None or not table.fits(seat, next_move):
            _, moves = await self._store.rooms.log(room.code, player, seat)
            table = Table(room, seat, await replayed(room, moves), self._store.move_writer(room, player))
        table.seat = seat
        kept[room.code] = table
        if len(kept) > _KEPT:
            del kept[next(iter(kept))]
        return table

    async def frame(self, connection: Connection, draft: Draft) -> TableFrame:
        game, player = (await self.of(connection, draft)).game, connection.player
        return table_frame(draft.room, player, draft.seats[player], game.view(), game.undos, draft.now)

    async def push_with_reply(self, follow: Follow, draft: Draft) -> None:
        """From the draft of the request that is being answered, which saves reading the room again."""
        connection = follow.connection
        connection.push(encode_push(await self.frame(connection, draft)))
        follow.seat_shown = draft.seats[connection.player]

    def push(self, follow: Follow, written: Seat | None = None) -> None:
        """Sends the player's table as it stands when the socket's turn comes. `written` is the cause."""
        connection = follow.connection

        async def job() -> None:
            if not follow.listening or (written and written == follow.seat_shown):
                return
            try:
                draft = await self._transactions.read(follow.code, connection.player)
                connection.push(encode_push(await self.frame(connection, draft)))
            except Unavailable:
                self._ticker.call_at(self._ticker.now() + RETRY_S, lambda: connection.enqueue(job))
            except Refusal:
                pass  # There is no table to show: the game has not begun, or the seat is gone.

        connection.enqueue(job)
