"""Changes a series: read it, work out the change in Python, and write it only if nothing came between."""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

import msgspec

from samedeal.errors import Refusal, Unavailable
from samedeal.series.frames import summary
from samedeal.series.series import Series, SeriesState
from samedeal.store.contests.series import SeriesStore, StoredSeries

Edit = Callable[[Series, int], Awaitable[None] | None]
"""Given the series and the time. It changes the series or refuses, and is called again after a conflict."""

_MOST_CONFLICTS = 100
_SOON_MS = 400
_UNUSED_S = 30 * 86_400
_LISTED_MS = 6 * 3_600_000
"""For how long a public series stays listed after its last change, or after the time set for its start."""

_decode = msgspec.json.Decoder(Series).decode


class SeriesTransactions:
    def __init__(self, node: str, store: SeriesStore, dead_nodes: Callable[[], dict[str, int]]) -> None:
        self.joined_here: Callable[[str], set[str]] = lambda code: set()
        """The players who have a socket on this node in that series. Every change stores them."""
        self._node = node
        self._store = store
        self._dead_nodes = dead_nodes
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(self, code: str) -> Series:
        return await self.change(code, lambda series, now: None)

    async def change(self, code: str, edit: Edit) -> Series:
        async with self._turns.setdefault(code, asyncio.Lock()):
            for _ in range(_MOST_CONFLICTS):
                stored = await self._store.read(code)
                if stored is None:
                    raise Refusal("no_such_series")
                was, series = _decode(stored.doc), _decode(stored.doc)
                alive = await self._store.known_nodes(
                    series.sockets.keys() - {self._node, *self._dead_nodes()}
                )
                series.sockets = {node: players for node, players in series.sockets.items() if node in alive}
                self._settle(series, stored.now)
                if editing := edit(series, stored.now):
                    await editing
                self._settle(series, stored.now)
                if series == was or await self._write(stored, was, series):
                    return series
        raise Unavailable("the series keeps changing")

    async def change_if_there(self, code: str, edit: Edit) -> Series | None:
        """For background work, to which a series that has expired is no fault."""
        try:
            return await self.change(code, edit)
        except Refusal as refusal:
            if refusal.reason != "no_such_series":
                raise
            return None

    async def create(self, series: Series, now: int) -> None:
        """Does nothing if the series exists."""
        await self._write(StoredSeries(now, b"", b""), None, series)

    def _settle(self, series: Series, now: int) -> None:
        series.sockets[self._node] = sorted(self.joined_here(series.code))
        series.settle(now)

    async def _write(self, stored: StoredSeries, was: Series | None, series: Series) -> bool:
        """A deadline is indexed first, and the write lapses when it falls due, so no node looks too early."""
        code, now = series.code, stored.now
        known = was.deadlines(0) if was else set()
        deadlines = {max(at, now + _SOON_MS) for at in series.deadlines(now) if at not in known or at <= now}
        await self._store.deadlines.add({f"{code} {at}": at for at in deadlines})
        starts_at = max(now, series.starts_at or 0) if series.scheduled else now
        if _is_listed(series):
            await self._store.list_until(code, starts_at + _LISTED_MS)
        series.rev += 1
        written = await self._store.write(
            code,
            stored.stamp,
            msgspec.json.encode(series),
            summary(series),
            valid_until=min(deadlines, default=None),
            lifetime_s=None if series.room or series.next_round else _UNUSED_S + (starts_at - now) // 1000,
        )
        if written and was and _is_listed(was) and not _is_listed(series):
            await self._store.unlist(code)
        return written


def _is_listed(series: Series) -> bool:
    return bool(series.chosen.get("public")) and (series.state != SeriesState.FINISHED or series.scheduled)
