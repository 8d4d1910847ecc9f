"""What the benchmark needs of a server, whoever made it."""

import asyncio
from contextlib import AsyncExitStack

import psutil

from tests.bench.load import SEATS

SEATED_AT_ONCE = 25


class System:
    """A subclass gives `name`, `start()`, which sets `server`, and `seat_room()`, for four players."""

    redis = None

    async def __aenter__(self):
        self.sockets = []
        async with AsyncExitStack() as self._processes:
            await self.start()
            self._processes = self._processes.pop_all()
        return self

    async def __aexit__(self, *_):
        for socket in self.sockets:
            socket.close()
        await asyncio.sleep(0.1)
        await self._processes.aclose()

    def launch(self, process):
        return self._processes.enter_context(process)

    async def connect(self, socket, path):
        self.sockets.append(socket)
        await socket.open(self.server.port, path)
        return socket

    async def seat(self, players):
        """That many players, in rooms of four, with their games begun."""
        rooms = await several_at_once(self.seat_room, players // SEATS)
        return [player for room in rooms for player in room]

    def cpu_s(self):
        """User and system time so far, in all threads. Child processes, such as the solver, are left out."""
        processes = {"server": self.server, "redis": self.redis}
        return {name: sum(psutil.Process(it.pid).cpu_times()[:2]) for name, it in processes.items() if it}

    def memory(self):
        return psutil.Process(self.server.pid).memory_info().rss


async def several_at_once(job, count):
    """The results of awaiting `job()` that many times, a few at a time."""
    turns, results = iter(range(count)), []

    async def work():
        for _ in turns:
            results.append(await job())

    await asyncio.gather(*(work() for _ in range(SEATED_AT_ONCE)))
    return results
