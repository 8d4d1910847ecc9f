"""A socket's tables in memory. Each is a cache of a log, and is checked against the stored seat."""

import asyncio
from collections.abc import Sequence

from samedeal.errors import Refusal
from samedeal.rooms.draft import Draft
from samedeal.rooms.frames import table_frame
from samedeal.rooms.visitor import Visitor
from samedeal.store.model import Room, Seat
from samedeal.store.moves import MoveWriter
from samedeal.store.store import Store
from samedeal.wire import Frame
from samedeal_rules import Game, View

_KEPT = 4
MOVES_A_SLICE = 200
"""About a millisecond of replaying, after which other players get their turn."""


class Table:
    __slots__ = ("ahead", "game", "room", "seat", "writer")

    def __init__(self, room: Room, seat: Seat, game: Game, writer: MoveWriter) -> None:
        self.room = room
        self.seat = seat
        self.game = game
        self.writer = writer
        self.ahead: View | None = None
        """The piles changed by the game's last move, while that move is not known to be stored."""

    def play(self, move: str) -> View:
        if self.ahead is None:
            self.ahead = self.game.play(move)
        return self.ahead

    def stored(self, seat: Seat) -> None:
        self.seat, self.ahead = seat, None

    def fits(self, seat: Seat, next_move: str | None) -> bool:
        same_log = (self.seat.moves, self.seat.chain) == (seat.moves, seat.chain)
        return same_log and (self.ahead is None or self.game.history[-1] == next_move)


async def replayed(room: Room, moves: Sequence[str]) -> Game:
    game = Game(room.game, room.seed)
    for start in range(0, len(moves), MOVES_A_SLICE):
        if start:
            await asyncio.sleep(0)
        game.play_all(moves[start : start + MOVES_A_SLICE])
    return game


async def table_of(store: Store, visitor: Visitor, draft: Draft, next_move: str | None = None) -> Table:
    """The visitor's table, as of the draft. It may be one move ahead only if that move is `next_move`."""
    room, seat = draft.room, draft.seat_of(visitor.player)
    if seat.status == "waiting":
        raise Refusal("not_started")
    table = visitor.tables.pop(room.code, None)
    if table is None or not table.fits(seat, next_move):
        _, moves = await store.rooms.log(room.code, visitor.player, seat)
        table = Table(room, seat, await replayed(room, moves), MoveWriter(store.db, room, visitor.player))
    table.seat = seat
    visitor.tables[room.code] = table
    if len(visitor.tables) > _KEPT:
        del visitor.tables[next(iter(visitor.tables))]
    return table


async def own_table_frame(store: Store, visitor: Visitor, draft: Draft) -> Frame:
    table = await table_of(store, visitor, draft)
    return table_frame(draft.room, visitor.player, table.seat, table.game.view(), table.game.undos, draft.now)
