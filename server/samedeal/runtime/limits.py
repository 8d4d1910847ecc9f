"""Rate limits that hold across nodes. docs/protocol.md states the figures."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic
from typing import NamedTuple

from samedeal.errors import Refusal
from samedeal.store.store import Store


class RateLimit(NamedTuple):
    reason: str
    most: int
    window_s: int


NEW_PLAYERS = RateLimit("too_many_players", 200, 3600)
NEW_ROOMS = RateLimit("too_many_rooms", 600, 3600)
NEW_SEATS = RateLimit("too_many_seats", 20_000, 86_400)
WRONG_CODES = RateLimit("too_many_guesses", 200, 600)
REACTIONS = RateLimit("too_fast", 3, 3)
QR_CODES = RateLimit("too_fast", 200, 60)
DEVICES = RateLimit("too_many_devices", 20, 3600)


class Limits:
    def __init__(self, store: Store, *, enabled: bool) -> None:
        self._store = store
        self.enabled = enabled
        self._guessers: dict[str, float] = {}
        """Addresses that are out of wrong codes, and until when."""

    async def spend(self, rate_limit: RateLimit, who: str, amount: int = 1) -> None:
        if self.enabled:
            count, left_ms = await self._store.count(rate_limit.reason, who, rate_limit.window_s, amount)
            if count > rate_limit.most:
                raise Refusal(rate_limit.reason, retry_ms=max(1, left_ms))

    async def note_wrong_code(self, address: str) -> None:
        try:
            await self.spend(WRONG_CODES, address)
        except Refusal as refusal:
            if refusal.retry_ms:
                now = monotonic()
                self._guessers = {who: until for who, until in self._guessers.items() if until > now}
                self._guessers[address] = now + refusal.retry_ms / 1000
            raise

    @asynccontextmanager
    async def guessing(self, address: str, player: str, code: str) -> AsyncIterator[None]:
        """Counts wrong codes. Past the limit right ones are refused too, but for a player's own games."""
        left_s = self._guessers.get(address, 0) - monotonic()
        if left_s > 0 and not (player and await self._store.players.has_game(player, code)):
            raise Refusal(WRONG_CODES.reason, retry_ms=int(left_s * 1000) + 1)
        try:
            yield
        except Refusal as refusal:
            if refusal.reason in ("no_such_room", "no_such_club", "no_such_series", "no_such_code"):
                await self.note_wrong_code(address)
            raise
