"""The finished job: what must happen, whichever node dies, once a game ends or is struck, or a room finishes.

The write that ends one also marks it in the room's own slot, and a queue makes sure that some node looks.
The mark is cleared last. So a handler may run twice, even on two nodes at once, and must be idempotent.
"""

import asyncio

from samedeal.live.events import Events
from samedeal.store.indexes import Queue
from samedeal.store.rooms.rooms import STRUCK, WHOLE_ROOM, Rooms
from samedeal.tasks import Locks, Tasks


class FinishedJob:
    def __init__(self, rooms: Rooms, queue: Queue, events: Events, tasks: Tasks) -> None:
        self._events = events
        self._rooms = rooms
        self._queue = queue
        self._tasks = tasks
        self._locks = Locks()

    def start(self, job: str) -> None:
        """Runs a job that this node has just queued, without waiting for it to fall due."""
        self._tasks.spawn(self._queue.run([job], self._run))

    async def work(self) -> float:
        return await self._queue.work(self._run)

    async def _run(self, code: str) -> None:
        async with self._locks.of(code):
            while marks := await self._rooms.ended(code):
                await self._rooms.clear_ended(code, await self._handle_some(code, marks))

    async def _handle_some(self, code: str, marks: list[str]) -> list[str]:
        """Games come first, then the room, and then strikes. Returns the marks that it has handled."""
        struck = [mark for mark in marks if mark.startswith(STRUCK)]
        players = [mark for mark in marks if mark != WHOLE_ROOM and mark not in struck]
        snapshot = await self._rooms.read(code, *players)
        if snapshot is None:
            return marks
        room, seats = snapshot.room(), snapshot.seats
        if players:
            await asyncio.gather(*(self._events.game_ended(room, p, seats[p]) for p in players if p in seats))
            return players
        if WHOLE_ROOM in marks:
            await self._events.room_finished(room)
            return [WHOLE_ROOM]
        for mark in struck:
            await self._events.game_struck(room, mark.removeprefix(STRUCK))
        return struck
