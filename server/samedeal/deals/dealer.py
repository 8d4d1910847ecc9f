"""Keeps proven deals in stock, and proves those that people chose."""

import asyncio
import re
import secrets
from collections import deque
from contextlib import suppress
from time import monotonic

from samedeal import metrics
from samedeal.model.draft import Draft
from samedeal.model.room import Room
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.child import Child, ChildEnded
from samedeal.store.contests.deals import Deal
from samedeal.store.store import Store
from samedeal_rules import GAMES

POOL = 300
"""Deals in stock for each game. An address that takes all it can leaves nearly half of them."""
_FEW = 10
"""Below this a game is stocked at full speed. It is also what an address may take however low the stock."""
_SHARE_WINDOW_S = 3600
_HURRY_S = 5
"""For how long it stocks at full speed after somebody has gone without."""
_REST = 2
"""Otherwise the solver rests this many times as long as it has worked."""
_POOL_CPU_S = 1.0
"""A fresh seed costs nothing, so a hard one is soon given up."""
_TRIES_WHEN_EMPTY = 3
_PROOF_CPU_S = 3.0
_MOST_UNPROVEN = 100
_IDLE_S = 2
"""How long it may take to notice that another node has dealt."""


class Dealer:
    def __init__(self, store: Store, transactions: Transactions, *, capped: bool) -> None:
        self.claiming = asyncio.Lock()
        """Held while a deal is taken for a daily."""
        self._store = store
        self._deals = store.deals
        self._capped = capped
        self._transactions = transactions
        self._solver = Child("samedeal.solver_process")
        self._unproven: deque[tuple[str, str, str]] = deque(maxlen=_MOST_UNPROVEN)
        self._last_tried: tuple[str, str, list[str] | None] | None = None
        self._turns = deque(GAMES)
        self._stocked: set[str] = set()
        self._wanted = asyncio.Event()
        self._hurry_until = 0.0
        self._no_proofs_until = 0.0

    async def deal(self, game: str, typed_seed: str | int | None = None, *, address: str = "") -> Deal:
        """Never waits for the solver: with none in stock, the deal has no proof."""
        if typed_seed is not None:
            return Deal(str(typed_seed), [])
        return await self.take_proven(game, address=address) or Deal(_secret_seed(), [])

    async def take_proven(self, game: str, *, address: str = "", daily: bool = False) -> Deal | None:
        """The more deals an address has had this hour, the more it must leave for the others.

        A daily has a deal set aside, which nothing else can take.
        """
        if daily:
            deal = await self._deals.take(game, daily=True) or await self._deals.take(game)
        elif self._capped:
            counter = f"deals:{game}", address, _SHARE_WINDOW_S
            had, _ = await self._store.count(*counter)
            deal = await self._deals.take(game, leave=min(max(0, had - _FEW), POOL // 2))
            if deal is None:
                await self._store.count(*counter, -1)
        else:
            deal = await self._deals.take(game)
        if deal is None:
            self._hurry_until = monotonic() + _HURRY_S
            # Someone may be waiting, so this game goes next, though never twice running.
            if game not in (self._turns[-1], self._turns[0]):
                self._turns.remove(game)
                self._turns.appendleft(game)
        self._wanted.set()
        return deal

    async def put_back(self, game: str, deal: Deal, room: Room) -> None:
        """For a proven deal that nobody saw. Call it once, after the write that took it from its room."""
        if deal.proof and await self._deals.stock(game) < 2 * POOL:
            await self._deals.put_back(game, deal, room.created_at)

    async def open_room(self, draft: Draft) -> None:
        """Stores a new room. If another node has just done so, the deal was never seen and goes back."""
        room = draft.room
        if await self._transactions.create(draft):
            self.prove_later(room)
        elif not room.seed_shown:
            await self.put_back(room.game, Deal(room.seed, draft.proof or []), room)

    def prove_later(self, room: Room) -> None:
        if not room.proven:
            self._unproven.append((room.code, room.game, room.seed))
            self._wanted.set()

    async def bot_game(self, game: str, seed: str, level: str) -> list[tuple[int, str, int]]:
        """Each move, between its time and the progress after it."""
        return list(
            (await self._solver.ask({"kind": "bot", "game": game, "seed": seed, "level": level}))["moves"]
        )

    async def work(self) -> float:
        """One round: a deal for the next game whose stock is low, and a proof for one room's own seed."""
        self._wanted.clear()
        stock = {game: await self._deals.stock(game) for game in GAMES}
        for game, count in stock.items():
            metrics.DEAL_POOL.labels(game).set(count)
        set_aside = {game: await self._deals.stock(game, daily=True) for game in GAMES}
        low = [game for game in self._turns if stock[game] < POOL or not set_aside[game]]
        urgent = [game for game in low if stock[game] < _FEW or not set_aside[game]]
        hurry, began = monotonic() < self._hurry_until, monotonic()
        try:
            if low:
                self._turns.remove(game := (urgent or low)[0])
                self._turns.append(game)
                # After a first start each game gets one deal for anyone. From then on its daily comes first.
                for_daily = not set_aside[game] and (stock[game] > 0 or game in self._stocked)
                await self._restock(game, 1 if stock[game] else _TRIES_WHEN_EMPTY, daily=for_daily)
            if self._unproven and sum(not count for count in stock.values()) <= 1:
                if not low or monotonic() > self._no_proofs_until:
                    await self._prove(*self._unproven.pop())
            elif not low or not (urgent or hurry):
                with suppress(TimeoutError):
                    async with asyncio.timeout(_REST * (monotonic() - began) if low else _IDLE_S):
                        await self._wanted.wait()
        except ChildEnded:
            return 1
        return 0

    async def stop(self) -> None:
        await self._solver.stop()

    async def _restock(self, game: str, tries: int, *, daily: bool) -> None:
        for _ in range(tries):
            if line := await self._solve(game, seed := _secret_seed(), _POOL_CPU_S):
                self._stocked.add(game)
                return await self._deals.add(game, Deal(seed, line), daily=daily)
        return None

    async def _prove(self, code: str, game: str, seed: str) -> None:
        if self._last_tried is None or self._last_tried[:2] != (game, seed):
            began = monotonic()
            self._last_tried = game, seed, await self._solve(game, seed, _PROOF_CPU_S)
            # The stock gets as long a turn, or whoever types hard seeds could starve it.
            self._no_proofs_until = 2 * monotonic() - began
        line = self._last_tried[2]

        def edit(draft: Draft) -> None:
            if (draft.room.game, draft.room.seed) == (game, seed):
                draft.room.proven, draft.proof = True, line

        if line:
            await self._transactions.change_if_there(code, edit)

    async def _solve(self, game: str, seed: str, cpu_s: float) -> list[str] | None:
        answer = await self._solver.ask({"game": game, "seed": seed, "after": [], "cpu_s": cpu_s})
        line: list[str] | None = answer["line"]
        return line


def is_dealers_seed(seed: str) -> bool:
    """Whether it has the form of a secret one. A player can only have copied it from a finished room."""
    return re.fullmatch("[0-9a-f]{32}", seed) is not None


def _secret_seed() -> str:
    return secrets.token_hex(16)
