"""A finished race as about thirty seconds of scenes, which slow down for its best moments."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from samedeal.moments.directing import CUT_REST_MS, WIN, order_at, players_of, scene_of, weight
from samedeal.moments.logs import GameLog
from samedeal.protocol.broadcast import Finish, Lead, Moment, Parted, Scene

LENGTH_MS = 30_000
_STEP_MS = 250
_SLOW_MOVES = 3
"""So many moves of its player lead up to a moment, one at a time."""
_SLOW_STEP_MS = 350
_DWELL_MS = 2000
_MOST_MOMENTS = 6
_SAMPLES_A_GAME = 100
_MOST_OF_A_KIND = {Lead: 3, Finish: 2}


class _Step(NamedTuple):
    clock_ms: int
    lasts_ms: int
    about: Moment | None = None
    """The moment that it leads up to, or tells."""
    tells: bool = False


def recap_scenes(
    rank_by: str, logs: Mapping[str, GameLog], found: Sequence[Moment]
) -> Iterator[tuple[int, Scene]]:
    """Each scene, after the time at which to show it. `logs` is in the order of the result.

    The winner's table stays up. Beside it is the table of whoever the moment at hand is about.
    """
    ends = [moment for moment in found if isinstance(moment, Finish)]
    steps = _plan(logs, highlights(found, list(logs)))
    winner = list(logs)[:1]
    rivals = [_rival_in(step.about, winner) for step in steps]
    beside = next(filter(None, rivals), list(logs)[1:2])
    shown_at, cut_at, before = 0, 0, -1
    for step, rival in zip(steps, rivals, strict=True):
        if rival and rival != beside and shown_at - cut_at >= CUT_REST_MS:
            beside, cut_at = rival, shown_at
        ended = [end for end in ends if before < end.time_ms <= step.clock_ms]
        told = [step.about] if step.about and step.tells else []
        order = order_at(rank_by, logs, step.clock_ms)
        yield shown_at, scene_of(logs, step.clock_ms, order, winner + beside, ended, told)
        shown_at, before = shown_at + step.lasts_ms, step.clock_ms


def _plan(logs: Mapping[str, GameLog], told: list[Moment]) -> list[_Step]:
    slow: list[_Step] = []
    for moment in told:
        since = slow[-1].clock_ms if slow else 0
        moves_at = sorted({at for at in logs[moment.player].times if since < at < moment.time_ms})
        slow += [_Step(at, _SLOW_STEP_MS, moment) for at in moves_at[-_SLOW_MOVES:]]
        slow.append(_Step(moment.time_ms, _DWELL_MS, moment, tells=True))
    count = (LENGTH_MS - sum(step.lasts_ms for step in slow)) // _STEP_MS
    quick = [_Step(at, _STEP_MS) for at in _even_steps(logs, count)]
    return sorted([*slow, *quick], key=lambda step: step.clock_ms)


def _rival_in(moment: Moment | None, winner: list[str]) -> list[str]:
    """Whom a moment is about besides the winner, if anyone."""
    return [player for player in players_of(moment) if player not in winner][:1] if moment else []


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
