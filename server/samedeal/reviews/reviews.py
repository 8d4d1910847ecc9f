"""The `review` request. The client asks again while the search runs, and any node can answer it."""

from contextlib import suppress

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.model.room import Room
from samedeal.model.seat import Status
from samedeal.results.replays import winning_steps
from samedeal.reviews.search import last_winnable
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.child import Child, ChildEnded
from samedeal.runtime.fields import Code, PlayerId
from samedeal.runtime.limits import Allowance, Limits
from samedeal.runtime.requests import request
from samedeal.store.reviews import Finding, ReviewStore
from samedeal.store.rooms.rooms import Rooms
from samedeal.tasks import Tasks
from samedeal.wire import Frame
from samedeal_rules.moves import standing_places

NEW_REVIEWS = Allowance("too_many_reviews", 20, 600)
"""For a player. An address may ask for three times as many, as a class behind one router might."""
_FOR_AN_ADDRESS = NEW_REVIEWS._replace(most=3 * NEW_REVIEWS.most)
MOST_AT_ONCE = 4


class Reviews:
    def __init__(
        self, store: ReviewStore, rooms: Rooms, transactions: Transactions, limits: Limits, tasks: Tasks
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._transactions = transactions
        self._limits = limits
        self._tasks = tasks
        # A solver of its own, so that the stock of deals never queues behind a review.
        self._solver = Child("samedeal.solver_process")
        self._running = 0

    @request("review")
    async def review(self, connection: Connection, room: Code, player: PlayerId | None = None) -> Frame:
        player = player or connection.player
        draft = await self._transactions.read(room, player)
        if not draft.room.finished:
            raise Refusal("not_finished")
        seat = draft.seats.get(player)
        if seat is None or not seat.started:
            raise Refusal("no_such_player")
        proof = await self._rooms.proof(room)
        reply: Frame = {
            "type": "review",
            "room": room,
            "player": player,
            "state": "done",
            "won": seat.status == Status.WON,
            "moves": seat.moves,
            "at": None,
            "move": None,
            "steps": [],
            "hints": seat.hinted_at,
            "solver_moves": len(proof) or None,
        }
        if reply["won"]:
            return reply

        _, played = await self._rooms.log(room, player, seat)
        places = standing_places(played)
        finding = await self._finding(connection, draft.room, [played[place] for place in places], proof)
        reply["state"] = "done" if finding.done else "searching"
        if finding.after is not None:
            at = [*places, len(played)][finding.after]
            steps = await winning_steps(draft.room, played[:at], finding.line.split())
            reply |= {"at": at, "move": played[at] if at < len(played) else None, "steps": steps}
        return reply

    async def _finding(self, asker: Connection, room: Room, moves: list[str], proof: list[str]) -> Finding:
        game_id = f"{room.game} {','.join(moves)} {room.seed}"
        if finding := await self._store.get(game_id):
            return finding
        if self._running >= MOST_AT_ONCE:
            raise Refusal("solver_busy", retry_ms=3000)
        self._running += 1  # Before any wait, or a burst of requests would all pass the test above.
        try:
            await self._limits.spend(NEW_REVIEWS, asker.player)
            await self._limits.spend(_FOR_AN_ADDRESS, asker.address)
            first = Finding(False, 0, " ".join(proof)) if proof else Finding()
            if await self._store.claim(game_id, first):
                self._running += 1
                self._tasks.spawn(self._search(game_id, room, moves, first))
            return first
        finally:
            await self._release()

    async def _search(self, game_id: str, room: Room, moves: list[str], finding: Finding) -> None:
        async def probe(after: int, cpu_s: float) -> bool:
            nonlocal finding
            job = {"game": room.game, "seed": room.seed, "after": moves[:after], "cpu_s": cpu_s}
            if (line := (await self._solver.ask(job))["line"]) is not None:
                finding = Finding(False, after, " ".join(line))
            await self._store.keep(game_id, finding)
            return line is not None

        try:
            with suppress(ChildEnded):  # The claim lapses, and the review can be asked for again.
                await last_winnable(len(moves), probe, deal_is_proven=finding.after is not None)
                await self._store.keep(game_id, finding._replace(done=True))
        finally:
            await self._release()

    async def _release(self) -> None:
        self._running -= 1
        if not self._running:
            await self._solver.stop()
