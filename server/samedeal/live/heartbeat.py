"""A node's heartbeat, and clearing up after nodes that died."""

from samedeal.errors import Unavailable
from samedeal.rooms.transactions import Transactions
from samedeal.store.indexes import Nodes

_BEAT_S = 2
_BEATS_BEFORE_JUDGING = 3


class Heartbeat:
    def __init__(self, node: str, nodes: Nodes, transactions: Transactions) -> None:
        self._node = node
        self._nodes = nodes
        self._transactions = transactions
        self._beats_in_a_row = 0

    async def start(self) -> None:
        """After a power cut, clocks must stop at the old node's last beat before any deadline is applied."""
        self._nodes.dead = await self._nodes.beat(self._node)

    async def sign_off(self, now: int) -> None:
        """Once every socket has gone. Whatever is left undone, another node clears up."""
        self._nodes.dead = {self._node: now}
        await self.clean_up_dead_nodes()

    async def beat(self) -> float:
        try:
            quiet = await self._nodes.beat(self._node)
        except Unavailable:
            self._beats_in_a_row = 0
            raise
        self._beats_in_a_row += 1
        # After an outage of Redis every node looks dead, until each has had time to beat again.
        if self._beats_in_a_row <= _BEATS_BEFORE_JUDGING:
            quiet = {node: at for node, at in quiet.items() if node in self._nodes.dead}
        self._nodes.dead = quiet
        return _BEAT_S

    async def clean_up_dead_nodes(self) -> float:
        transactions, nodes = self._transactions, self._nodes
        for node in list(nodes.dead):
            while node in nodes.dead and (marks := await nodes.some_marks(node)):
                for code, player in marks:
                    await transactions.read_if_there(code, player)
                    await nodes.mark(node, code, player, False)
            if node in nodes.dead:
                await nodes.forget(node)
        return _BEAT_S
