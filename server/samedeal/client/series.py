"""A player's membership of one series."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from samedeal.client.seat import LOBBY_CHECK_S, Seat
from samedeal.client.wire import Frame, Refused


class Series:
    """Made by `Client.join_series` and `Client.create_series`."""

    def __init__(
        self,
        request: Callable[..., Awaitable[Frame]],
        join: Callable[[str], Awaitable[Seat]],
        player: str,
        frame: Frame,
    ) -> None:
        self._request = request
        self._join = join
        self._player = player
        self._frame = frame
        self._rev = self._pushed_rev = frame["rev"]
        self._news = asyncio.Event()

    @property
    def frame(self) -> Frame:
        """The latest `series` frame."""
        return self._frame

    async def next_round(self) -> Frame:
        return await self._request("next_round", series=self._frame["series"])

    async def rounds(self) -> AsyncIterator[Seat]:
        """A seat in each round, the running one first, until the series finishes or the player leaves."""
        last = None
        # A series that has already finished may begin again, so only a finish from here on ends this.
        under_way = False
        while not (under_way and self._frame["state"] == "finished"):
            self._news.clear()
            frame = self._frame
            under_way = under_way or frame["state"] != "finished"
            own = next((row for row in frame["table"] if row["player"] == self._player), None)
            if own is None or own["left"]:
                return
            if frame["state"] != "playing" or frame["room"] == last or not own["play"]:
                await self._wait()
            elif seat := await self._seat_in(last := frame["room"]):
                yield seat
                await self._request("leave", room=last)

    async def _wait(self) -> None:
        """Asks if it is woken with no news, and so learns of a connection that is lost for good."""
        known = self._frame
        with suppress(TimeoutError):
            await asyncio.wait_for(self._news.wait(), LOBBY_CHECK_S)
        if self._frame is known:
            await self._request("lookup_series", series=known["series"])

    async def _seat_in(self, room: str) -> Seat | None:
        try:
            return await self._join(room)
        except Refused as refusal:
            if refusal.code not in ("room_closed", "room_full", "forbidden"):
                raise
            return None

    def _cut_off(self) -> None:
        """The next socket's first frame stands, whatever its `rev`."""
        self._rev = 0
        self._news.set()

    def _hear(self, frame: Frame) -> None:
        """A reply and a push may overtake each other. Two pushes never do, unless a failover lost writes."""
        if frame.get("push"):
            if frame["rev"] < self._pushed_rev:
                self._rev = 0
            self._pushed_rev = frame["rev"]
        if frame["rev"] >= self._rev:
            self._frame, self._rev = frame, frame["rev"]
            self._news.set()
