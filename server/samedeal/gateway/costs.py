"""Prices each request by the processor time that it takes, so that no kind of request can be forgotten.

An address has a share of the worker: work beyond it pauses, which leaves gaps for everybody's moves. An
address and a connection each have a budget too: beyond it, requests are refused. docs/protocol.md states
the figures. A move on the quick path costs the same every time, and is only counted.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Container, Coroutine, Generator
from contextlib import closing
from contextvars import ContextVar
from time import monotonic, thread_time
from typing import Any, NamedTuple, TypeVar

from samedeal.errors import Refusal

T = TypeVar("T")
Work = Coroutine[Any, Any, T]


class Rate(NamedTuple):
    per_s: float
    burst: float


SHARE = Rate(1 / 3, 0.005)
ADDRESS_BUDGET = Rate(0.1, 10)
CONNECTION_BUDGET = Rate(0.05, 3)
MOVES = (Rate(600, 4000), Rate(10, 500_000))
"""An address's moves, counted one by one. The first bounds their work, and the second what is stored."""
REQUESTS_AT_ONCE = 4
"""For an address. The rest wait their turn, or they would all begin before any had been charged."""
_TURN_S = 0.02
"""A request that takes longer while its address is within its share is only waiting, and frees its turn."""
_ROUND_TRIP_S = 0.0001
"""Charged to the budgets for each wait, in place of Redis's own time, which cannot be seen from here."""
_SHORTEST_TIMER_S = 0.001
"""uvloop would spin on less."""
_REFUSAL_DELAY_S = 0.2
"""A client that asks again at once would otherwise spend the address's whole share on refusals."""


class Budget:
    """Seconds of work, or moves, earned at a rate, and saved up to a burst. It may be overdrawn."""

    __slots__ = ("_full_at", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at = 0.0

    def charge(self, amount: float) -> None:
        self._full_at = max(self._full_at, monotonic()) + amount / self._rate.per_s

    @property
    def wait_s(self) -> float:
        return max(0, self._full_at - monotonic() - self._rate.burst / self._rate.per_s)

    @property
    def full(self) -> bool:
        return self._full_at <= monotonic()


class Account:
    """What one address has spent on this worker. This base class is for work that has no limit."""

    def pause(self) -> asyncio.Future[None] | None:
        """What its next piece of work must wait for, if it has had its share for now."""
        return None

    def charge(self, seconds: float) -> None:
        pass

    def count_move(self) -> None:
        """Raises a Refusal if the address has made too many."""

    async def run(self, work: Work[T], own: Budget, *, optional: bool = False) -> T:
        """Does the work in its turn, and charges it to the address and to the connection's own budget.

        Work that is `optional` is refused while either is overdrawn.
        """
        return await work


class _Limited(Account):
    def __init__(self) -> None:
        self.budget = Budget(ADDRESS_BUDGET)
        self.moves = [Budget(rate) for rate in MOVES]
        self._share = Budget(SHARE)
        self._turns = asyncio.Semaphore(REQUESTS_AT_ONCE)
        self._paused: deque[asyncio.Future[None]] = deque()

    def pause(self) -> asyncio.Future[None] | None:
        if not self._paused and not self._share.wait_s:
            return None
        loop = asyncio.get_running_loop()
        if not self._paused:
            loop.call_soon(self._resume_one)
        self._paused.append(loop.create_future())
        return self._paused[-1]

    def _is_working(self) -> bool:
        return bool(self._paused or self._share.wait_s)

    def _resume_one(self) -> None:
        """In order, since a request may hold a lock, and singly, so that each is charged before the next."""
        loop = asyncio.get_running_loop()
        if wait_s := self._share.wait_s:
            loop.call_later(max(wait_s, _SHORTEST_TIMER_S), self._resume_one)
            return
        if not (first := self._paused.popleft()).cancelled():
            first.set_result(None)
        if self._paused:
            loop.call_soon(self._resume_one)

    def charge(self, seconds: float) -> None:
        self._share.charge(seconds)
        self.budget.charge(seconds)

    def count_move(self) -> None:
        for budget in self.moves:
            if wait_s := budget.wait_s:
                raise Refusal("too_fast", retry_ms=int(wait_s * 1000) + 1)
        for budget in self.moves:
            budget.charge(1)

    @property
    def owes(self) -> bool:
        return not all(budget.full for budget in (self.budget, *self.moves))

    async def run(self, work: Work[T], own: Budget, *, optional: bool = False) -> T:
        with closing(work):  # It may never begin.
            await self._turns.acquire()
            with closing(_Turn(self._turns, self._is_working)):
                retry_s = max(self.budget.wait_s, own.wait_s) if optional else 0
                if not retry_s:
                    return await _Bill(self, own).pay_for(work)
        await asyncio.sleep(_REFUSAL_DELAY_S)
        raise Refusal("too_fast", retry_ms=int(retry_s * 1000) + 1)


class _Turn:
    """One of an address's turns, held until its request ends or is found to be waiting."""

    def __init__(self, turns: asyncio.Semaphore, is_working: Callable[[], bool]) -> None:
        self._turns = turns
        self._is_working = is_working
        self._timer: asyncio.TimerHandle | None = self._check_later()

    def _check_later(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(_TURN_S, self._check)

    def _check(self) -> None:
        if self._is_working():
            self._timer = self._check_later()
        else:
            self.close()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._turns.release()


UNLIMITED = Account()


class Accounts:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._accounts: dict[str, _Limited] = {}
        if enabled:
            asyncio.get_running_loop().set_task_factory(_new_task)

    def of(self, address: str | None) -> Account:
        if not self._enabled or address is None:
            return UNLIMITED
        if address not in self._accounts:
            self._accounts[address] = _Limited()
        return self._accounts[address]

    def forget_idle(self, connected: Container[str | None]) -> None:
        """Keeps the addresses that hold a socket or owe anything."""
        self._accounts = {k: v for k, v in self._accounts.items() if k in connected or v.owes}


class _Bill:
    """One request's work, with that of the tasks that it starts, until it has been answered."""

    def __init__(self, account: _Limited, own: Budget) -> None:
        self.account = account
        self.own = own
        self.open = True

    async def pay_for(self, work: Work[T]) -> T:
        earlier = _current_bill.set(self)
        try:
            result: T = await _Metered(work, self)
            return result
        finally:
            self.open = False
            _current_bill.reset(earlier)


_current_bill: ContextVar[_Bill | None] = ContextVar("bill", default=None)


def _new_task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
    bill = _current_bill.get()
    return asyncio.Task(_Metered(work, bill) if bill and bill.open else work, loop=loop, **options)


class _Metered(Coroutine[Any, Any, Any], Generator[Any, Any, Any]):
    """Stands between a coroutine and its task, and times each step from one `await` to the next."""

    def __init__(self, work: Work[Any], bill: _Bill) -> None:
        self._work = work
        self._bill = bill
        self._has_paused = False

    def __await__(self) -> Generator[Any, Any, Any]:
        return self

    def close(self) -> None:
        self._work.close()

    def throw(self, *error: Any) -> Any:
        return self._work.throw(*error)

    def send(self, value: Any) -> Any:
        bill = self._bill
        if not bill.open:
            return self._work.send(value)
        if not self._has_paused and (pause := bill.account.pause()):
            self._has_paused = True
            return next(pause.__await__())
        self._has_paused, began = False, thread_time()
        try:
            awaited = self._work.send(value)
        finally:
            bill.account.charge(spent := thread_time() - began)
            bill.own.charge(spent)
        if awaited is not None:
            bill.account.budget.charge(_ROUND_TRIP_S)
            bill.own.charge(_ROUND_TRIP_S)
        return awaited
