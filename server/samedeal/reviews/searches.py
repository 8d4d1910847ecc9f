"""The solver's searches, behind `solve` and `review`.

The first node to be asked claims a question and searches. The client asks again meanwhile, and any node
answers with what has been found so far.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.model.room import Room
from samedeal.reviews.search import Probe
from samedeal.runtime.child import Child, ChildEnded
from samedeal.runtime.limits import Limits, RateLimit
from samedeal.store.reviews import Finding, ReviewStore
from samedeal.tasks import Tasks

MOST_AT_ONCE = 4
_PLAYERS_AN_ADDRESS = 3
"""An address may ask for as much as so many players, as a class behind one router might."""


@dataclass(frozen=True)
class Question:
    kind: str
    room: Room
    moves: list[str]
    """Those that were not undone."""
    search: Callable[[Probe], Awaitable[object]]
    known: Finding

    @property
    def id(self) -> str:
        return f"{self.kind} {self.room.game} {','.join(self.moves)} {self.room.seed}"


class Searches:
    def __init__(self, store: ReviewStore, limits: Limits, tasks: Tasks) -> None:
        self._store = store
        self._limits = limits
        self._tasks = tasks
        # A solver of its own, so that the stock of deals never queues behind a question.
        self._solver = Child("samedeal.solver_process")
        self._running = 0

    async def ask(self, asker: Connection, rate_limit: RateLimit, question: Question) -> Finding:
        """The best finding so far. Only a new question counts against the rate limit."""
        if finding := await self._store.get(question.id):
            return finding
        if self._running >= MOST_AT_ONCE:
            raise Refusal("solver_busy", retry_ms=3000)
        self._running += 1  # Before any wait, or a burst of requests would all pass the test above.
        try:
            await self._limits.spend(rate_limit, asker.player)
            await self._limits.spend(
                rate_limit._replace(most=_PLAYERS_AN_ADDRESS * rate_limit.most), asker.address
            )
            if await self._store.claim(question.id, question.known):
                self._running += 1
                self._tasks.spawn(self._search(question))
            return question.known
        finally:
            await self._release()

    async def _search(self, question: Question) -> None:
        room, finding = question.room, question.known

        async def probe(after: int, cpu_s: float) -> bool:
            nonlocal finding
            job = {"game": room.game, "seed": room.seed, "after": question.moves[:after], "cpu_s": cpu_s}
            if (line := (await self._solver.ask(job))["line"]) is not None:
                finding = Finding(False, after, " ".join(line))
            await self._store.keep(question.id, finding)
            return line is not None

        try:
            with suppress(ChildEnded):  # The claim expires, and the question can be put again.
                await question.search(probe)
                await self._store.keep(question.id, finding._replace(done=True))
        finally:
            await self._release()

    async def _release(self) -> None:
        self._running -= 1
        if not self._running:
            await self._solver.stop()
