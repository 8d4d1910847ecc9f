"""A table in memory: a cache of a game's log, which any node can rebuild."""

import asyncio
from collections.abc import Sequence

from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store.rooms.moves import MoveWriter
from samedeal_rules import Game, View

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
