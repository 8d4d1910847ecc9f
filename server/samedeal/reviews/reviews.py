"""`review` and `solve`: where a finished game was lost, what else decided it, and a win from any position."""

from dataclasses import dataclass
from functools import partial
from math import inf

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.model.draft import Draft
from samedeal.model.room import Room
from samedeal.model.seat import Status
from samedeal.moments.coaching import coach, move_for_move
from samedeal.moments.logs import GameLog
from samedeal.moments.race import Race
from samedeal.moments.racer import play_of
from samedeal.protocol.broadcast import Coaching, Lost
from samedeal.protocol.replays import Review, Solution
from samedeal.results.replays import winning_steps
from samedeal.reviews.search import last_winnable
from samedeal.reviews.searches import Question, Searches
from samedeal.rooms.game_logs import collect_in_slices, deal_of, read_log
from samedeal.rooms.tables import replayed
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import Code, MoveCount, PlayerId, bad_field
from samedeal.runtime.limits import RateLimit
from samedeal.runtime.requests import request
from samedeal.store.reviews import Finding
from samedeal.store.store import Store
from samedeal_rules.moves import standing_indexes, without_undone

NEW_REVIEWS = RateLimit("too_many_reviews", 20, 600)
NEW_SOLUTIONS = RateLimit("solver_busy", 12, 60)
_SOLUTION_CPU_S = 3.0


@dataclass
class Reviews:
    store: Store
    transactions: Transactions
    searches: Searches

    @request("solve")
    async def solve(self, connection: Connection, room: Code, at: MoveCount) -> Solution:
        draft = await self._finished(room, connection.player)
        seat = draft.seat_of(connection.player)
        if at > seat.moves:
            raise bad_field("at", f"at most the game's {seat.moves} moves", at)
        played = (await self.store.rooms.log(room, connection.player, seat))[1][:at]
        moves = without_undone(played)
        question = Question(
            "solve", draft.room, moves, lambda probe: probe(len(moves), _SOLUTION_CPU_S), Finding()
        )
        finding = await self.searches.ask(connection, NEW_SOLUTIONS, question)
        if finding.after is None:
            return Solution(room, at, "none" if finding.done else "searching", [])
        return Solution(room, at, "found", await winning_steps(draft.room, played, finding.line.split()))

    @request("review")
    async def review(self, connection: Connection, room: Code, player: PlayerId | None = None) -> Review:
        player = player or connection.player
        draft = await self._finished(room, player)
        seat = draft.started_seat(player)
        proof, log = await self.store.rooms.proof(room), await read_log(self.store.rooms, room, player, seat)
        played, won, lost = log.moves, seat.status == Status.WON, None
        finding = Finding(done=True) if won else await self._finding(connection, draft.room, played, proof)
        at = None if finding.after is None else [*standing_indexes(played), len(played)][finding.after]
        move = played[at] if at is not None and at < len(played) else None
        if at is not None and move and finding.done:
            before = (await replayed(draft.room, played[:at])).view()
            lost = Lost(player, log.times[at + 1], at, play_of(before, move))
        rival, coaching = await self._coach(draft.room, player, log, lost)
        return Review(
            room=room,
            player=player,
            state="done" if finding.done else "searching",
            won=won,
            moves=seat.moves,
            at=at,
            move=move,
            steps=[] if at is None else await winning_steps(draft.room, played[:at], finding.line.split()),
            hints=list(seat.hinted_at),
            solver_moves=len(proof) or None,
            rival=rival,
            coaching=coaching,
        )

    async def _finding(self, asker: Connection, room: Room, played: list[str], proof: list[str]) -> Finding:
        moves = without_undone(played)
        search = partial(last_winnable, len(moves), deal_is_proven=bool(proof))
        known = Finding(False, 0, " ".join(proof)) if proof else Finding()
        return await self.searches.ask(asker, NEW_REVIEWS, Question("review", room, moves, search, known))

    async def _coach(
        self, room: Room, player: str, log: GameLog, lost: Lost | None
    ) -> tuple[str | None, list[Coaching]]:
        """The rival is the best of the other players."""
        board = await self.store.rooms.board(room.code, 0, 2)
        best = [row for row in (board.page if board else ()) if row.rank is not None]
        rival = next((row for row in best if row.player != player), None)
        logs = {player: log}
        if rival:
            logs[rival.player] = await read_log(self.store.rooms, room.code, rival.player, rival.seat)
        if room.rank_by == "score":
            logs = {who: move_for_move(game, second=who != player) for who, game in logs.items()}
        found = await collect_in_slices(Race(deal_of(room)).read(logs, inf))
        return rival.player if rival else None, coach(
            player, log, best[0].player if best else "", found, lost
        )

    async def _finished(self, code: str, player: str) -> Draft:
        draft = await self.transactions.read(code, player)
        if not draft.room.finished:
            raise Refusal("not_finished")
        return draft
