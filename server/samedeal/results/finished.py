"""The finished job: what must happen, whichever node dies, once a game or a room has ended.

The write that ends one also marks it in the room's own slot, and a queue makes sure that some node looks.
The mark is cleared last. So a handler may run twice, even on two nodes at once, and must count once.
"""

import asyncio
from weakref import WeakValueDictionary

from samedeal.live.events import Events
from samedeal.store.indexes import Queue
from samedeal.store.rooms.rooms import WHOLE_ROOM, Rooms
from samedeal.tasks import Tasks


class FinishedJob:
    def __init__(self, rooms: Rooms, queue: Queue, events: Events, tasks: Tasks) -> None:
        self._events = events
        self._rooms = rooms
        self._queue = queue
        self._tasks = tasks
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def start(self, job: str) -> None:
        """Runs a job that this node has just queued, without waiting for it to fall due."""
        self._tasks.spawn(self._queue.run([job], self._run))

    async def work(self) -> float:
        return await self._queue.work(self._run)

    async def _run(self, code: str) -> None:
        async with self._turns.setdefault(code, asyncio.Lock()):
            while marks := await self._rooms.ended(code):
                players = [mark for mark in marks if mark != WHOLE_ROOM]
                if snapshot := await self._rooms.read(code, *players):
                    room, seats = snapshot.room(), snapshot.seats
                    ended = (self._events.game_ended(room, p, seats[p]) for p in players if p in seats)
                    await asyncio.gather(*ended)
                    if not players:
                        await self._events.room_finished(room)
                await self._rooms.clear_ended(code, players or marks)
