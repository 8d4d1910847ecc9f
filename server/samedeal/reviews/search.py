"""Finds the last position of a game from which the solver wins.

Every position before a winnable one is winnable too, so bisection finds the turning point. The solver can
miss a win, though. So the first position that seems lost gets a longer look, and the search may go on.
"""

from collections.abc import Awaitable, Callable

# In processor seconds. For 200 moves, the probes add up to 13 s at the very most.
_QUICK_S = 0.4
_SECOND_LOOK_S = 2.0
_CAREFUL_S = 0.75

Probe = Callable[[int, float], Awaitable[bool]]
"""Whether a win is found from the position after so many moves, within so many seconds."""


async def last_winnable(length: int, probe: Probe, *, deal_is_proven: bool) -> int:
    """A count of moves, or -1 for none. Each probe that finds a win is of a later position than the last."""
    winnable = await _bisect(0 if deal_is_proven else -1, length, probe, _QUICK_S)
    if winnable < length and await probe(winnable + 1, _SECOND_LOOK_S):
        winnable = await _bisect(winnable + 1, length, probe, _CAREFUL_S)
    return winnable


async def _bisect(winnable: int, length: int, probe: Probe, cpu_s: float) -> int:
    # Many games are given up while they can still be won, so the end comes first, and then the deal.
    lost, after = length + 1, length
    while winnable + 1 < lost:
        if await probe(after, cpu_s):
            winnable = after
        else:
            lost = after
        after = (winnable + lost) // 2 if winnable >= 0 else 0
    return winnable
