"""A node's chores: deadlines, its heartbeat, and clearing up after nodes that died."""

import asyncio
from time import monotonic

from samedeal import metrics
from samedeal.errors import Unavailable
from samedeal.rooms.house import House

_BEAT_S = 2
_BEATS_BEFORE_JUDGING = 3
_LOOK_FOR_DEADLINES_S = 0.25
_LAG_EVERY_S = 0.25


class Upkeep:
    def __init__(self, house: House) -> None:
        self._house = house
        self._beats_in_a_row = 0

    async def start(self) -> None:
        house = self._house
        # After a power cut, clocks must stop at the old node's last beat before any deadline is applied.
        house.ledger.dead_nodes = await house.store.nodes.beat(house.node)
        await house.guests.listen()
        chores = (
            self._beat,
            self._reap,
            self._apply_deadlines,
            self._measure,
            house.guests.clear_tables,
            house.dealer.work,
            house.bots.work,
        )
        for chore in chores:
            house.tasks.repeat(chore)

    async def sign_off(self) -> None:
        """Once every socket has gone. Whatever is left undone, another node reaps."""
        house = self._house
        await house.presence.flush()
        house.ledger.dead_nodes = {house.node: house.store.db.now()}
        await self._reap()

    async def _beat(self) -> float:
        house = self._house
        try:
            quiet = await house.store.nodes.beat(house.node)
        except Unavailable:
            self._beats_in_a_row = 0
            raise
        self._beats_in_a_row += 1
        # After an outage of Redis every node looks dead, until each has had time to beat again.
        if self._beats_in_a_row <= _BEATS_BEFORE_JUDGING:
            quiet = {node: at for node, at in quiet.items() if node in house.ledger.dead_nodes}
        house.ledger.dead_nodes = quiet
        return _BEAT_S

    async def _reap(self) -> float:
        ledger, nodes = self._house.ledger, self._house.store.nodes
        for node in list(ledger.dead_nodes):
            while node in ledger.dead_nodes and (marks := await nodes.some_marks(node)):
                for code, player in marks:
                    await self._settle(code, player)
                    await nodes.mark(node, code, player, False)
            if node in ledger.dead_nodes:
                await nodes.forget(node)
        return _BEAT_S

    async def _apply_deadlines(self) -> float:
        deadlines = self._house.store.deadlines
        jobs, wait_ms = await deadlines.take(50)
        codes = {job.split()[0] for job in jobs}
        results = await asyncio.gather(*map(self._settle, codes), return_exceptions=True)
        failed = {code: result for code, result in zip(codes, results, strict=True) if result is not None}
        await deadlines.finish([job for job in jobs if job.split()[0] not in failed])
        for error in failed.values():
            raise error
        return _LOOK_FOR_DEADLINES_S if wait_ms is None else min(_LOOK_FOR_DEADLINES_S, wait_ms / 1000)

    async def _settle(self, code: str, *players: str) -> None:
        await self._house.ledger.change_if_there(code, lambda _: None, *players)

    async def _measure(self) -> float:
        began = monotonic()
        await asyncio.sleep(_LAG_EVERY_S)
        metrics.LOOP_LAG.observe(max(0, monotonic() - began - _LAG_EVERY_S))
        self._house.count_moves()
        return 0
