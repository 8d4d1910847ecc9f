"""The finished job: what must happen, whichever node dies, once a game or a room has ended.

The write that ends one also marks it in the room's own slot, and a queue makes sure that some node looks.
The mark is cleared last. So a handler may run twice, even on two nodes at once, and must count once.
"""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store.indexes import Queue
from samedeal.store.rooms.rooms import WHOLE_ROOM, Rooms
from samedeal.tasks import Tasks


class FinishedJob:
    def __init__(self, rooms: Rooms, queue: Queue, tasks: Tasks) -> None:
        self.on_game: list[Callable[[Room, str, Seat], Awaitable[None]]] = []
        self.on_room: list[Callable[[Room], Awaitable[None]]] = []
        """These run in order, once every game of the room has been handled."""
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
                    for on_game in self.on_game:
                        await asyncio.gather(*(on_game(room, p, seats[p]) for p in players if p in seats))
                    for on_room in [] if players else self.on_room:
                        await on_room(room)
                await self._rooms.clear_ended(code, players or marks)
