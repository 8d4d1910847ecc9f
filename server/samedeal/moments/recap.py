"""A finished race as about thirty seconds of scenes, which dwell on its best moments."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from samedeal.moments.directing import WIN, order_at, scene_of, weight
from samedeal.moments.logs import GameLog
from samedeal.protocol.broadcast import Finish, Lead, Moment, Parted, Scene

LENGTH_MS = 30_000
DWELL_MS = 2600
_STEP_MS = 250
_MOST_MOMENTS = 6
_SAMPLES_A_GAME = 100
_MOST_OF_A_KIND = {Lead: 3, Finish: 2}


def recap_scenes(
    rank_by: str, logs: Mapping[str, GameLog], found: Sequence[Moment]
) -> Iterator[tuple[int, Scene]]:
    """Each scene, after the time at which to show it. `logs` is in the order of the result."""
    told = highlights(found, list(logs))
    steps = _even_steps(logs, (LENGTH_MS - DWELL_MS * len(told)) // _STEP_MS)
    ends = [moment for moment in found if isinstance(moment, Finish)]
    plan: list[tuple[int, list[Moment]]] = [(clock_ms, []) for clock_ms in steps]
    plan += [(moment.time_ms, [moment]) for moment in told]
    best_two, shown_at, before = list(logs)[:2], 0, -1
    for clock_ms, moments in sorted(plan, key=lambda step: (step[0], not step[1])):
        ended = [end for end in ends if before < end.time_ms <= clock_ms]
        yield shown_at, scene_of(logs, clock_ms, order_at(rank_by, logs, clock_ms), best_two, ended, moments)
        shown_at += DWELL_MS if moments else _STEP_MS
        before = clock_ms


def highlights(found: Sequence[Moment], result: list[str]) -> list[Moment]:
    """The few moments that best explain the result, in order: those of the best players, and the latest."""
    positions = {player: position for position, player in enumerate(result)}

    def worth(moment: Moment) -> tuple[int, int]:
        of_the_best = max(0, 3 - positions[moment.player])
        decisive = WIN * (isinstance(moment, Finish) and positions[moment.player] == 0)
        return weight(moment) + of_the_best + decisive, moment.time_ms

    chosen: list[Moment] = []
    kinds = Counter[type]()
    for moment in sorted(filter(weight, found), key=worth, reverse=True):
        kinds[type(moment)] += 1
        if kinds[type(moment)] <= _MOST_OF_A_KIND.get(type(moment), 1) and len(chosen) < _MOST_MOMENTS:
            chosen.append(moment)
    return sorted(chosen, key=lambda moment: (moment.time_ms, isinstance(moment, Parted)))


def _even_steps(logs: Mapping[str, GameLog], count: int) -> list[int]:
    """Readings of the clock with about as many moves between each two, so that no time goes on a lull."""
    times = sorted(t for log in logs.values() for t in log.times[:: 1 + len(log.times) // _SAMPLES_A_GAME])
    end = max((log.ending.time_ms for log in logs.values() if log.ending), default=0)
    return sorted({0, end, *(times[len(times) * step // count] for step in range(count) if times)})
