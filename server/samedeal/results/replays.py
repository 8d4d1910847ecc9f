"""Games played back, once their room has finished: a player's, and the solver's."""

import asyncio
from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.model.draft import Draft
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.protocol.replays import Position, Replay, Step, Steps
from samedeal.rooms.tables import MOVES_A_SLICE, replayed
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import (
    Code,
    Count,
    PlayerId,
)
from samedeal.runtime.requests import request
from samedeal.store.rooms.encoding import timed_moves
from samedeal.store.store import Store
from samedeal_rules import Game
from samedeal_rules.moves import without_undone

SOLVER = "solver"
_SOLVER_MOVE_MS = 1000
_STEPS_A_PAGE = 1000


@dataclass
class Replays:
    store: Store
    transactions: Transactions

    @request("replay")
    async def replay(self, connection: Connection, room: Code, player: PlayerId) -> Replay:
        draft = await self.transactions.read(room, player)
        if not (draft.room.finished or (draft.room.practice and player == connection.player)):
            raise Refusal("not_finished")
        moves = await self._moves_of(draft, player)
        return Replay(room, player, draft.room.seed, moves)

    @request("steps")
    async def steps(self, connection: Connection, room: Code, player: PlayerId, offset: Count = 0) -> Steps:
        draft = await self.transactions.read(room, player)
        own_game_is_over = player == connection.player and not draft.seats.get(player, Seat()).active
        if not (draft.room.finished or own_game_is_over):
            raise Refusal("not_finished")
        moves = await self._moves_of(draft, player)
        game = await replayed(draft.room, [move for _, move in moves[:offset]])
        return Steps(
            room=room,
            player=player,
            name="" if player == SOLVER else await self.store.players.name(player),
            game=draft.room.game,
            total=len(moves),
            offset=offset,
            table=Position(game.view(), game.moves, game.score, game.progress),
            steps=await _play_out(game, moves[offset : offset + _STEPS_A_PAGE]),
        )

    async def _moves_of(self, draft: Draft, player: str) -> list[tuple[int, str]]:
        if player == SOLVER:
            if proof := await self.store.rooms.proof(draft.room.code):
                return _with_times(proof)
            raise Refusal("no_proof")
        seat = draft.started_seat(player)
        return await timed_moves((await self.store.rooms.log(draft.room.code, player, seat))[0])


async def winning_steps(room: Room, played: list[str], line: list[str]) -> list[Step]:
    """The steps of a line from the solver, as if it had followed these moves."""
    # The undone moves are left out, or the win could run into the limit on moves.
    standing = without_undone(played)
    steps = await _play_out(await replayed(room, standing), _with_times(line))
    for step in steps:
        step.moves += len(played) - len(standing)
        step.score -= len(played) - len(standing)
    return steps


def _with_times(line: list[str]) -> list[tuple[int, str]]:
    return [(count * _SOLVER_MOVE_MS, move) for count, move in enumerate(line, start=1)]


async def _play_out(game: Game, moves: list[tuple[int, str]]) -> list[Step]:
    played = []
    for time_ms, move in moves:
        played.append(Step(game.play(move), game.moves, game.score, game.progress, time_ms, move))
        if len(played) % MOVES_A_SLICE == 0:
            await asyncio.sleep(0)
    return played
