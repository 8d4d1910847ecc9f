"""Background work that is logged when it fails and stopped with its owner, and long work that yields."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import structlog

from samedeal.errors import Unavailable

log = structlog.get_logger()

T = TypeVar("T")

RETRY_S = 0.25
_ITEMS_A_SLICE = 1000


async def list_in_slices(items: Iterable[T]) -> list[T]:
    """As `list`, but moves are served while a long one is worked out."""
    rest, found = iter(items), list[T]()
    while len(some := list(islice(rest, _ITEMS_A_SLICE))) == _ITEMS_A_SLICE:
        found += some
        await asyncio.sleep(0)
    return found + some


async def once_available(attempt: Callable[[], Awaitable[T]]) -> T:
    """Tries again for as long as the store is away."""
    while True:
        with suppress(Unavailable):
            return await attempt()
        await asyncio.sleep(RETRY_S)


class Locks(WeakValueDictionary[str, asyncio.Lock]):
    """A lock for each name, which exists while it is held or waited for."""

    def of(self, name: str) -> asyncio.Lock:
        return self.setdefault(name, asyncio.Lock())


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def repeat(self, step: Callable[[], Awaitable[float]]) -> None:
        """Runs `step` for ever, waiting for the seconds that it returns. No failure ends it."""
        self.spawn(_repeat(step))

    async def stop(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=RETRY_S)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Unavailable):
            log.error("background task failed", exc_info=error)


async def _repeat(step: Callable[[], Awaitable[float]]) -> None:
    while True:
        try:
            pause = await step()
        except Unavailable:
            pause = RETRY_S
        except Exception:
            log.exception("background step failed")
            pause = 1
        await asyncio.sleep(pause)
