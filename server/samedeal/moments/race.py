"""The moments of a race, from its logs.

Each moment depends only on what came before it. So a race that is read as it grows, for its spectators,
gives the same moments as when it is read whole, for its recap.
"""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator, Mapping
from heapq import heapify, heappop, heappush
from math import inf

from samedeal.model.seat import Status
from samedeal.moments.logs import Deal, GameLog
from samedeal.moments.racer import THINK_S, Racer, play_of
from samedeal.protocol.broadcast import Finish, Lead, Moment, Parted
from samedeal_rules import Game, View
from samedeal_rules.ranking import UNRANKED

FRONT = 8
"""Of a racer who is not among the best so many just then, only the finish is told."""
LEAD_MARGIN = 2
"""How far ahead of the last leader a new one must be, so that a close race is not all changes of lead."""
LEAD_REST_MS = 8000
FIRST_LEAD_PROGRESS = 6
GAIN_MS = 20_000


class Race:
    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._racers: dict[str, Racer] = {}
        self._keys: dict[str, int] = {}
        self._sorted_keys: list[int] = []
        self._leader: str | None = None
        self._led_at = -LEAD_REST_MS
        self._won = False
        self._parted: set[frozenset[str]] = set()

    def read(self, logs: Mapping[str, GameLog], until_ms: float) -> Iterator[list[Moment]]:
        """Goes on from where the last call stopped. The logs must be complete up to `until_ms`.

        It yields after each move, pause or ending, mostly nothing, so that the caller can do other work.
        """
        self._racers = {p: self._racers.get(p) or Racer(self._deal, p, log) for p, log in logs.items()}
        for player, racer in self._racers.items():
            racer.log = logs[player]
        self._keys = {player: racer.sort_key for player, racer in self._racers.items()}
        self._sorted_keys = sorted(self._keys.values())
        due = [(_next_event_at(racer), player) for player, racer in self._racers.items()]
        heapify(due)
        while due and due[0][0] <= until_ms and due[0][0] != inf:
            time_ms, player = heappop(due)
            yield list(self._event(self._racers[player], int(time_ms)))
            heappush(due, (_next_event_at(self._racers[player]), player))

    def _event(self, racer: Racer, time_ms: int) -> Iterator[Moment]:
        log = racer.log
        if time_ms < _next_act_at(racer):
            racer.thinking = True
            yield from self._if_in_front(racer, racer.on_think(time_ms))
        elif racer.made < len(log.moves):
            yield from self._if_in_front(racer, racer.before_move(time_ms))
            racer.move()
            del self._sorted_keys[self._rank(racer) - 1]
            self._keys[racer.player] = racer.sort_key
            insort(self._sorted_keys, self._keys[racer.player])
            yield from self._lead(racer, time_ms)
            yield from self._if_in_front(racer, racer.after_move(time_ms))
        else:
            racer.ended = True
            yield from self._if_in_front(racer, racer.before_end(time_ms))
            yield from self._finish(racer, time_ms)

    def _rank(self, racer: Racer) -> int:
        return 1 + bisect_left(self._sorted_keys, self._keys[racer.player])

    def _if_in_front(self, racer: Racer, found: Iterable[Moment]) -> Iterable[Moment]:
        return found if self._rank(racer) <= FRONT else ()

    def _best_but(self, racer: Racer) -> Racer | None:
        others = [(key, p) for p, key in self._keys.items() if p != racer.player and key < UNRANKED]
        return self._racers[min(others)[1]] if others else None

    def _lead(self, racer: Racer, time_ms: int) -> Iterator[Moment]:
        leader = self._racers.get(self._leader or "")
        counts = leader is not None and self._keys[leader.player] < UNRANKED
        needed = leader.progress + LEAD_MARGIN if leader and counts else FIRST_LEAD_PROGRESS
        if self._won or not needed <= racer.progress < 100 or time_ms - self._led_at < LEAD_REST_MS:
            return
        rival = self._best_but(racer)
        if rival is None or rival.progress >= racer.progress:
            return
        self._leader, self._led_at, since = racer.player, time_ms, time_ms - GAIN_MS
        yield Lead(
            *(racer.player, time_ms, racer.made, racer.progress, racer.gain_since(since)),
            *(rival.player, rival.made, rival.progress, rival.gain_since(since)),
        )
        if not self._parted:
            yield from self._parting(racer, rival, time_ms)

    def _finish(self, racer: Racer, time_ms: int) -> Iterator[Moment]:
        assert racer.log.ending
        status, counts = racer.log.ending.status, self._keys[racer.player] < UNRANKED
        rank = self._rank(racer) if counts else None
        yield Finish(racer.player, time_ms, racer.made, status, racer.progress, rank)
        if status == Status.WON and counts and not self._won:
            self._won = True
            if rival := self._best_but(racer):
                yield from self._parting(racer, rival, time_ms)

    def _parting(self, racer: Racer, rival: Racer, time_ms: int) -> Iterator[Parted]:
        pair = frozenset((racer.player, rival.player))
        if pair not in self._parted and (found := parting(self._deal, racer, rival, time_ms)):
            self._parted.add(pair)
            yield found


def parting(deal: Deal, racer: Racer, rival: Racer, time_ms: int) -> Parted | None:
    """None if one game is the other's beginning. Which cell or foundation a card went to is no difference."""
    own, other = Game(deal.game, deal.seed), Game(deal.game, deal.seed)
    for shared, (own_at, other_at) in enumerate(zip(racer.standing, rival.standing, strict=False)):
        own_move, other_move = racer.log.moves[own_at], rival.log.moves[other_at]
        plays = play_of(own.view(), own_move), play_of(other.view(), other_move)
        own.play_all([own_move])
        other.play_all([other_move])
        if _position(own.view()) != _position(other.view()):
            return Parted(racer.player, time_ms, own_at, rival.player, shared, other_at, plays)
    return None


def _position(view: View) -> list[tuple[str, int, list[str]]]:
    return sorted((name if name[0] == "t" else name[0], p["down"], p["up"]) for name, p in view.items())


def _next_act_at(racer: Racer) -> float:
    log = racer.log
    if racer.made < len(log.moves):
        return log.times[racer.made + 1]
    return log.ending.time_ms if log.ending else inf


def _next_event_at(racer: Racer) -> float:
    if racer.ended:
        return inf
    think_at = racer.log.times[racer.made] + THINK_S * 1000 if racer.made and not racer.thinking else inf
    return min(think_at, _next_act_at(racer))
