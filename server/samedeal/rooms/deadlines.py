"""Makes sure that some node looks at a room once a deadline of its has passed."""

from samedeal.model.kinds import kind_of
from samedeal.rooms.transactions import Transactions
from samedeal.store.indexes import Queue


class Deadlines:
    def __init__(self, queue: Queue, transactions: Transactions) -> None:
        self._queue = queue
        self._transactions = transactions

    async def work(self) -> float:
        return await self._queue.work(self._settle)

    async def _settle(self, code: str) -> None:
        draft = await self._transactions.read_if_there(code)
        # A move puts off the end of an idle game, and writes to no index.
        if draft and draft.room.idle_from and (moments := kind_of(draft.room).seat_deadlines(draft.seats)):
            await self._queue.add({f"{code} {min(moments)}": min(moments)})
