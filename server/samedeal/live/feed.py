"""One player's table as spectators see it: the same moves, held back by a delay."""

import asyncio
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from samedeal.model.room import Room
from samedeal.model.seat import Seat, Status
from samedeal.protocol.play import Moved, TableFrame
from samedeal.rooms.frames import moved_frame, table_frame
from samedeal.rooms.tables import MOVES_A_SLICE, replayed
from samedeal.store.rooms.encoding import decode_entry
from samedeal.store.store import Store
from samedeal_rules import MAX_MOVES, View


class FeedStep(NamedTuple):
    at: int
    seat: Seat
    move: str | None
    """None for a game's ending other than by a move."""
    piles: View


class Feed:
    def __init__(self, player: str, delay_s: int) -> None:
        self.player = player
        self.loaded = False
        self.loading = asyncio.Lock()
        self.steps: deque[FeedStep] = deque()
        """Those that spectators have yet to see."""
        self._delay_ms = 1000 * delay_s
        self._seat = Seat()
        self._piles: View = {}
        self._undos = 0

    @property
    def is_behind(self) -> bool:
        return self.loaded and bool(self.steps)

    async def load(self, store: Store, code: str) -> None:
        """Rebuilds the table from the log. Steps heard meanwhile are kept, if the log lacks them."""
        self.loaded = False
        self.steps.clear()
        snapshot = await store.rooms.read(code, self.player)
        seat = snapshot and snapshot.seats.get(self.player)
        if not snapshot or not seat or not seat.started:
            return
        room = snapshot.room()
        lines, moves = await store.rooms.log(code, self.player, seat)
        shown, horizon = len(lines), snapshot.now - self._delay_ms
        while shown and decode_entry(lines[shown - 1]).at > horizon:
            shown -= 1
        game = await replayed(room, moves[:shown])
        ended_by_move = seat.status == Status.WON or seat.moves == MAX_MOVES

        def seat_after(count: int) -> Seat:
            if count == seat.moves and ended_by_move:
                return seat
            time_ms = decode_entry(lines[count - 1]).time_ms if count else 0
            return seat.replace(
                time_ms=time_ms, moves=count, progress=game.progress, status=Status.PLAYING, ended_at=0
            )

        self._seat, self._piles, self._undos = seat_after(shown), game.view(), game.undos
        steps = []
        for count in range(shown + 1, seat.moves + 1):
            entry = decode_entry(lines[count - 1])
            piles = game.play(entry.move)
            steps.append(FeedStep(entry.at, seat_after(count), entry.move, piles))
            if count % MOVES_A_SLICE == 0:
                await asyncio.sleep(0)
        if not seat.active and not ended_by_move:
            if steps or seat.ended_at > horizon:
                steps.append(FeedStep(seat.ended_at, seat, None, {}))
            else:
                self._seat = seat
        self.steps = deque([*steps, *(step for step in self.steps if step.seat.rev > seat.rev)])
        self.loaded = True

    def table(self, room: Room, now: int) -> TableFrame:
        then = now - self._delay_ms
        return table_frame(room, self.player, self._seat, self._piles, self._undos, then)

    def release(self, room: Room, now: int) -> Iterator[TableFrame | Moved]:
        """The frames whose time has come."""
        while self.is_behind and self.steps[0].at + self._delay_ms <= now:
            _, seat, move, piles = self.steps.popleft()
            if move is None:
                self._seat = seat
                yield self.table(room, now)
            elif seat.moves > self._seat.moves:
                self._seat = seat
                self._piles |= piles
                self._undos += -1 if move == "undo" else 1
                yield moved_frame(room, self.player, seat, move, piles)
