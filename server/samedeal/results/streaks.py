"""Days in a row on which a player has played a daily that counts."""

from collections.abc import Set
from datetime import date, timedelta
from typing import NamedTuple

from samedeal.runtime.days import Days
from samedeal.store.store import Store

_ONE_DAY = timedelta(days=1)


class Streaks(NamedTuple):
    streak: int
    best_streak: int


async def streaks_of(store: Store, days: Days, player: str) -> Streaks:
    """A day is stored when its game ends. Until then, a game that has a move stands for it."""
    today, played = days.date_at(store.now()), await store.history.days(player)
    for game, day in (await store.history.last_dailies(player)).items():
        if day not in played and date.fromisoformat(day) >= today - 2 * _ONE_DAY:
            for code, _ in (await store.deals.dailies(game, [day])).values():
                if any(seat.counts for seat in (await store.rooms.seats(code, [player])).values()):
                    played.add(day)
    return streaks(played, today, days.excused)


def streaks(played: set[str], today: date, excused: Set[str] = frozenset()) -> Streaks:
    """A streak lasts until a whole day has been missed."""
    lengths: dict[date, int] = {}
    for text in sorted(played | excused):
        day = date.fromisoformat(text)
        lengths[day] = lengths.get(day - _ONE_DAY, 0) + (text in played)
    # After a move to a zone further west, the last day played can be later than today.
    last = max(lengths, default=date.min)
    return Streaks(lengths[last] if last >= today - _ONE_DAY else 0, max(lengths.values(), default=0))
