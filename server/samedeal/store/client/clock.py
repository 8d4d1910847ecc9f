"""Redis's clock, which decides every result, and this machine's, which it is checked against."""

import time
from datetime import timedelta

TOLERANCE_MS = 300_000
"""Clocks further apart than this are not trusted: a jump would end races, and reveal the daily's seed."""


def machine_ms() -> int:
    return time.time_ns() // 1_000_000


class Clock:
    __slots__ = ("shift_ms", "skew_ms")

    def __init__(self) -> None:
        self.shift_ms = 0
        """Moves both clocks, for tests of deadlines and of the day's turn."""
        self.skew_ms = 0
        """Redis's clock less this machine's, as of the last heartbeat."""

    def now(self) -> int:
        """An estimate of Redis's clock. What decides a result reads the real one, in a script."""
        return machine_ms() + self.skew_ms + self.shift_ms

    def argument(self) -> bytes:
        """The first argument of every script, which lua/prelude.lua reads."""
        return b"%d %d" % (self.shift_ms, machine_ms())


def disagreement(redis_ms: int, asked_ms: int) -> str | None:
    """What is wrong with a time that Redis gave between `asked_ms` and now, if anything."""
    ahead_ms, behind_ms = redis_ms - machine_ms(), asked_ms - redis_ms
    if max(ahead_ms, behind_ms) <= TOLERANCE_MS:
        return None
    gap = timedelta(seconds=round(max(ahead_ms, behind_ms) / 1000))
    way = "ahead of" if ahead_ms > 0 else "behind"
    return f"its clock is {gap} {way} this machine's. Set both clocks right, as by NTP"
