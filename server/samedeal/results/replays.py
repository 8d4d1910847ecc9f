"""Games played back, once their room has finished: a player's, the solver's, and one that might have been."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from samedeal.deals.dealer import Dealer
from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.model.draft import Draft
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.rooms.tables import MOVES_A_SLICE, replayed
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.child import ChildEnded
from samedeal.runtime.fields import (
    Code,
    Count,
    MoveCount,
    PlayerId,
)
from samedeal.runtime.limits import SOLVER_QUESTIONS, Limits
from samedeal.runtime.requests import request
from samedeal.store.rooms.encoding import timed_moves
from samedeal.store.store import Store
from samedeal.tasks import Tasks
from samedeal.wire import Frame
from samedeal_rules import Game
from samedeal_rules.moves import without_undone

SOLVER = "solver"
_SOLVER_PACE_MS = 1000
_STEPS_A_PAGE = 1000


@dataclass
class Replays:
    store: Store
    transactions: Transactions
    dealer: Dealer
    limits: Limits
    tasks: Tasks

    @request("replay")
    async def replay(self, connection: Connection, room: Code, player: PlayerId) -> Frame:
        draft = await self.transactions.read(room, player)
        if not (draft.room.finished or (draft.room.practice and player == connection.player)):
            raise Refusal("not_finished")
        moves = await self._moves_of(draft, player)
        return {"type": "replay", "room": room, "player": player, "seed": draft.room.seed, "moves": moves}

    @request("steps")
    async def steps(self, connection: Connection, room: Code, player: PlayerId, offset: Count = 0) -> Frame:
        draft = await self._finished(room, player, or_own_game=player == connection.player)
        moves = await self._moves_of(draft, player)
        game = await replayed(draft.room, [move for _, move in moves[:offset]])
        return {
            "type": "steps",
            "room": room,
            "player": player,
            "name": "" if player == SOLVER else (await self.store.players.names([player]))[player],
            "game": draft.room.game,
            "total": len(moves),
            "offset": offset,
            "table": {"piles": game.view(), **_counters(game)},
            "steps": await _play_out(game, moves[offset : offset + _STEPS_A_PAGE]),
        }

    @request("solve")
    async def solve(self, connection: Connection, room: Code, at: MoveCount) -> Frame:
        rooms, player = self.store.rooms, connection.player
        draft = await self._finished(room, player)
        seat = draft.seat_of(player)
        if at > seat.moves:
            raise Refusal(
                "bad_field", field="at", expected=f"at most the game's {seat.moves} moves", value=at
            )
        reply: Frame = {"type": "solution", "room": room, "at": at, "state": "searching", "steps": []}
        found = await rooms.solution(room, player, at)
        if found == {}:
            return reply
        played = (await rooms.log(room, player, seat))[1][:at]
        if found is None:
            if self.dealer.busy:
                raise Refusal("solver_busy", retry_ms=3000)
            await self.limits.spend(SOLVER_QUESTIONS, player)
            if await rooms.claim_solution(room, player, at):
                self.tasks.spawn(self._search(draft.room, player, played))
            return reply
        if found["line"] is None:
            return reply | {"state": "none"}
        return reply | {"state": "found", "steps": await winning_steps(draft.room, played, found["line"])}

    async def _search(self, room: Room, player: str, played: list[str]) -> None:
        with suppress(ChildEnded):  # The claim lapses, and the question can be put again.
            line = await self.dealer.question(room, played)
            await self.store.rooms.keep_solution(room.code, player, len(played), line)

    async def _finished(self, code: str, player: str, *, or_own_game: bool = False) -> Draft:
        draft = await self.transactions.read(code, player)
        if not draft.room.finished and not (or_own_game and not draft.seats.get(player, Seat()).active):
            raise Refusal("not_finished")
        return draft

    async def _moves_of(self, draft: Draft, player: str) -> list[tuple[int, str]]:
        if player == SOLVER:
            if proof := await self.store.rooms.proof(draft.room.code):
                return _at_solver_pace(proof)
            raise Refusal("no_proof")
        seat = draft.seats.get(player)
        if seat is None or not seat.started:
            raise Refusal("no_such_player")
        return await timed_moves((await self.store.rooms.log(draft.room.code, player, seat))[0])


async def winning_steps(room: Room, played: list[str], line: list[str]) -> list[Frame]:
    """The steps of a line from the solver, as if it had followed these moves."""
    # The undone moves are left out, or the win could run into the limit on moves.
    standing = without_undone(played)
    steps = await _play_out(await replayed(room, standing), _at_solver_pace(line))
    for step in steps:
        step["moves"] += len(played) - len(standing)
        step["score"] -= len(played) - len(standing)
    return steps


def _at_solver_pace(line: list[str]) -> list[tuple[int, str]]:
    return [(count * _SOLVER_PACE_MS, move) for count, move in enumerate(line, start=1)]


async def _play_out(game: Game, moves: list[tuple[int, str]]) -> list[Frame]:
    played = []
    for time_ms, move in moves:
        played.append({"time_ms": time_ms, "move": move, "piles": game.play(move), **_counters(game)})
        if len(played) % MOVES_A_SLICE == 0:
            await asyncio.sleep(0)
    return played


def _counters(game: Game) -> Frame:
    return {"moves": game.moves, "score": game.score, "progress": game.progress}
