"""A player's part in one room, and their table as the server last told it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from samedeal.client.wire import Frame, Refused
from samedeal_rules import View

LOBBY_CHECK_S = 60
"""A lobby that expires sends no word, so a waiting player asks after it this often."""


@dataclass(frozen=True)
class Table:
    """What the player sees at one moment."""

    game: str
    piles: View
    moves: int
    score: int
    progress: int
    status: str
    time_ms: int


class Seat:
    """Made by `Client.join` and `Client.create`."""

    def __init__(self, request: Callable[..., Awaitable[Frame]], player: str, room: Frame) -> None:
        self._request = request
        self._player = player
        self._room = room
        self._table: Table | None = None
        self._news = asyncio.Event()
        self._waited_until = 0

    @property
    def room(self) -> Frame:
        """The latest `room` frame."""
        return self._room

    @property
    def table(self) -> Table:
        if self._table is None:
            raise RuntimeError("There is no table before the game starts: await ready() first.")
        return self._table

    async def ready(self) -> Table:
        """Waits for the cards. Outside a live race, where the host does so, it starts the player's game."""
        if self._room["mode"] != "live":
            await self._ask("start")
        while self._table is None:
            self._news.clear()
            finished = self._room["state"] == "finished"
            try:
                await self._ask("table")
            except Refused as refusal:
                if refusal.code != "not_started" or finished:
                    raise
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), LOBBY_CHECK_S)
        return self._table

    async def move(self, move: str) -> Table:
        """Returns once the move is stored, or the game turns out to have ended: see the `status`."""
        await self._wait_out_outage()
        try:
            await self._ask("move", seq=self.table.moves, move=move)
        except Refused as refusal:
            if refusal.code in ("out_of_sync", "game_over"):
                await self._ask("table")
            if refusal.code != "game_over":
                raise
        return self.table

    async def _wait_out_outage(self) -> None:
        """After an outage all go on together. A move before then would cost no time."""
        while (resumes_at := self._room.get("resumes_at") or 0) > self._waited_until:
            await asyncio.sleep((resumes_at - (await self._request("ping"))["now"]) / 1000)
            self._waited_until = resumes_at

    async def hint(self) -> str | None:
        move: str | None = (await self._ask("hint"))["move"]
        return move

    async def resign(self) -> Table:
        try:
            await self._ask("resign")
        except Refused as refusal:
            if refusal.code != "game_over":
                raise
            await self._ask("table")
        return self.table

    async def _ask(self, kind: str, **fields: object) -> Frame:
        return await self._request(kind, room=self._room["room"], **fields)

    def _wake(self) -> None:
        self._news.set()

    def _hear(self, frame: Frame) -> None:
        """Takes in a reply or a push about this room."""
        kind = frame["type"]
        if kind == "kicked":
            self._wake()
        elif kind == "room":
            if frame["state"] != self._room["state"]:
                self._wake()
            self._room = frame
        elif frame.get("player") != self._player:
            return
        elif kind == "table":
            self._table = Table(frame["game"], frame["piles"], **_counters(frame))
            self._wake()
        elif kind == "moved" and self._table and frame["moves"] == self._table.moves + 1:
            self._table = replace(self._table, piles=self._table.piles | frame["piles"], **_counters(frame))


def _counters(frame: Frame) -> Frame:
    return {name: frame[name] for name in ("moves", "score", "progress", "status", "time_ms")}
