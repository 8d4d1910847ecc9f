"""Turns a race into scenes: who is where, whose tables to show, and what to say."""

from collections.abc import Mapping, Sequence

from samedeal.model.seat import Status
from samedeal.moments.logs import GameLog
from samedeal.protocol.broadcast import Finish, Lead, Moment, Parted, Scene

CUT_REST_MS = 8000
SENTENCE_MS = 4000
_NEWS_FOR_MS = 9000
"""A moment that has waited this long for its turn is dropped."""
_WEIGHTS = {"Lead": 7, "Stuck": 6, "Parted": 5, "Undos": 4, "Breakthrough": 4, "Think": 2, "LastCard": 1}
WIN = 10


def weight(moment: Moment) -> int:
    """How much a moment matters, from 0 to `WIN`."""
    if not isinstance(moment, Finish):
        return _WEIGHTS[type(moment).__name__]
    if moment.rank is None:
        return 0
    if moment.status == Status.WON:
        return WIN if moment.rank == 1 else 8 if moment.rank <= 3 else 3
    return 5 if moment.rank <= 3 else 1


def players_of(moment: Moment) -> list[str]:
    """Whom it is about, and then their rival if it names one."""
    return [moment.player, moment.rival] if isinstance(moment, Lead | Parted) else [moment.player]


class Commentator:
    """Says one thing at a time, the weightiest first. Only a win interrupts."""

    def __init__(self) -> None:
        self._waiting: list[Moment] = []
        self._quiet_until = 0

    def choose(self, clock_ms: int, fresh: Sequence[Moment]) -> list[Moment]:
        news = (*self._waiting, *fresh)
        self._waiting = [each for each in news if weight(each) and clock_ms - each.time_ms < _NEWS_FOR_MS]
        best = max(self._waiting, key=lambda each: (weight(each), each.time_ms), default=None)
        if best is None or (clock_ms < self._quiet_until and weight(best) < WIN):
            return []
        # What was waiting to be told of that player is now out of date.
        self._waiting = [m for m in self._waiting if m is not best and not _outdates(best, m)]
        self._quiet_until = clock_ms + SENTENCE_MS
        return [best]


def _outdates(told: Moment, other: Moment) -> bool:
    return other.time_ms < told.time_ms and (other.player == told.player or type(other) is type(told))


class Camera:
    """Shows the best racer, and beside them the one to whom something has just happened, or the next best."""

    def __init__(self) -> None:
        self.focus: list[str] = []
        self._cut_at = 0
        self._subject: tuple[str, int] | None = None

    def aim(self, logs: Mapping[str, GameLog], order: list[str], clock_ms: int, told: list[Moment]) -> None:
        for moment in told:
            if not isinstance(moment, Finish) or moment.status == Status.WON:
                self._subject = moment.player, clock_ms
            if weight(moment) == WIN and moment.player in self.focus:
                self._cut_at = clock_ms  # The winner's table stays up.
        racing = [p for p in order if (ending := logs[p].ending) is None or ending.time_ms > clock_ms]
        subject = [self._subject[0]] if self._subject and clock_ms - self._subject[1] < SENTENCE_MS else []
        still_near = [player for player in self.focus if player in racing[:3]]
        choices = dict.fromkeys([*racing[:1], *subject, *still_near, *racing, *order] if racing else order)
        wanted = sorted([player for player in choices if player in logs][:2], key=order.index)
        if wanted != self.focus and (not self.focus or clock_ms - self._cut_at >= CUT_REST_MS):
            self.focus, self._cut_at = wanted, clock_ms


def order_at(rank_by: str, logs: Mapping[str, GameLog], clock_ms: int) -> list[str]:
    """The players as the standings had them then, best first."""
    return sorted(logs, key=lambda p: (logs[p].sort_key(rank_by, logs[p].moves_by(clock_ms)), p))


def scene_of(
    logs: Mapping[str, GameLog],
    clock_ms: int,
    order: list[str],
    focus: list[str],
    ends: list[Finish],
    told: list[Moment],
) -> Scene:
    number = {player: n for n, player in enumerate(logs)}
    made = {player: log.moves_by(clock_ms) for player, log in logs.items()}
    rows = [(number[player], made[player], logs[player].progress[made[player]]) for player in order]
    return Scene(clock_ms, rows, [number[player] for player in focus if player in number], ends, told)
