"""Moves, the table and resigning."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from samedeal import metrics
from samedeal.errors import Refusal, Unavailable
from samedeal.live.connection import Connection
from samedeal.live.hubs import Hubs
from samedeal.live.presence import Presence
from samedeal.live.tables import Tables
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.model.seat import Limit, Seat, Status
from samedeal.protocol.play import Moved, TableFrame
from samedeal.rooms.frames import moved_frame
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import Code, Count, MoveText, expect
from samedeal.runtime.requests import request
from samedeal.store.rooms.encoding import Entry
from samedeal_rules import MAX_MOVES, Game, IllegalMove
from samedeal_rules.moves import UNDO
from samedeal_rules.pace import is_inhuman

OwnTime = Annotated[float, expect("a number of milliseconds")]


class _ClockStopped(Exception):
    """The player is away by the store's account, and yet is moving."""


@dataclass
class Moves:
    node: str
    transactions: Transactions
    tables: Tables
    hubs: Hubs
    presence: Presence
    check_pace: bool

    def move_quickly(
        self,
        connection: Connection,
        code: str,
        seq: int,
        move: str,
        done: Callable[[Moved | None], None],
        batch: bool,
    ) -> bool:
        """Stores an ordinary move with one script and no task, and passes the reply to `done`.

        It never refuses. Whenever it returns False or passes None, `move` decides.
        """
        table = connection.tables.get(code)
        if table is None or table.ahead is not None or table.room.practice:
            return False
        seat, game, player = table.seat, table.game, connection.player
        if seq != seat.moves or seat.status != Status.PLAYING or seat.paused_at or seq + 1 >= MAX_MOVES:
            return False
        if move == UNDO and table.room.undos_left(seat) == 0:
            return False

        def on_stored(stored: Seat | None, at: int) -> None:
            if stored is None:
                return done(None)
            table.stored(stored)
            metrics.moves_stored += 1
            if hub := self.hubs.get(code):
                connection.hold_pushes()
                hub.hear_own_move(connection, stored, move, piles, at)
            return done(moved_frame(table.room, player, stored, move, piles))

        try:
            piles = table.play(move)
            if game.won:
                return False
            after = seat.after_move(move, game.progress, game.runs)
            event = {"quick": self.node, "move": (player, move, piles)}
            table.writer.send(seat, after, move, event, on_stored, batch=batch)
        except (IllegalMove, Unavailable):
            return False
        return True

    @request("move")
    async def move(
        self, connection: Connection, room: Code, seq: Count, move: MoveText, time_ms: OwnTime | None = None
    ) -> Moved | TableFrame:
        player = connection.player

        async def edit(draft: Draft) -> None:
            table = await self.tables.of(connection, draft, move)
            seat = table.seat
            if seq < seat.moves and table.game.history[seq] == move:
                return
            if seat.status != Status.PLAYING:
                raise Refusal("game_over")
            if seq != seat.moves:
                raise Refusal("out_of_sync", moves=seat.moves, seq=seq)
            if move == UNDO and draft.room.undos_left(seat) == 0:
                raise IllegalMove("no_undos_left")
            seat = kind_of(draft.room).at_players_time(seat, time_ms, draft.now)
            if seat.paused_at and not (draft.room.practice and time_ms is not None):
                self.presence.write_into(draft, player)
                if (seat := draft.seats[player]).paused_at:
                    raise _ClockStopped
            draft.event = {"move": (player, move, table.play(move)), "by": f"{self.node}:{id(connection)}"}
            seat = self._after_move(draft, seat, table.game)
            draft.put(player, seat)
            draft.logs[player] = Entry(draft.now, seat.time_ms, seat.progress, move).encode()

        try:
            draft = await self.transactions.change(room, edit, player)
        except _ClockStopped:
            # The socket now counts as present, until it leaves or goes silent. It gets no pushes.
            async with self.hubs.following(connection, room) as (_, follow):
                follow.joined = True
                draft = await self.transactions.change(room, edit, player)
        if "move" not in draft.event:
            return await self.tables.frame(connection, draft)
        metrics.moves_stored += 1
        connection.tables[room].stored(draft.seats[player])
        return moved_frame(draft.room, player, draft.seats[player], move, draft.event["move"][2])

    def _after_move(self, draft: Draft, seat: Seat, game: Game) -> Seat:
        now = draft.now
        seat = seat.after_move(game.history[-1], game.progress, game.runs).replace(
            time_ms=seat.elapsed_ms(now)
        )
        if game.won:
            checked = self.check_pace and not draft.room.practice
            flagged = checked and is_inhuman(game.history, seat.time_ms + seat.outage_ms)
            return seat.replace(status=Status.WON, ended_at=now, flagged=flagged)
        if game.moves == MAX_MOVES:
            return seat.replace(status=Status.TIMEOUT, ended_at=now, ended_by=Limit.MOVES)
        return seat

    @request("table")
    async def table(self, connection: Connection, room: Code) -> TableFrame:
        return await self.tables.frame(connection, await self.transactions.read(room, connection.player))

    @request("resign")
    async def resign(self, connection: Connection, room: Code, time_ms: OwnTime | None = None) -> TableFrame:
        def edit(draft: Draft) -> None:
            seat = draft.running_seat(connection.player)
            draft.put(connection.player, kind_of(draft.room).at_players_time(seat, time_ms, draft.now))
            draft.end_game(connection.player, Status.RESIGNED, draft.now)

        return await self.tables.frame(
            connection, await self.transactions.change(room, edit, connection.player)
        )
