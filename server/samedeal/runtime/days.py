"""The server's calendar."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

_ONE_DAY = timedelta(days=1)


class Days:
    def __init__(self, timezone: str) -> None:
        self._zone = ZoneInfo(timezone)

    def date_at(self, now: int) -> date:
        return datetime.fromtimestamp(now // 1000, self._zone).date()

    def end_of(self, day: date) -> int:
        """Where clocks skip midnight, this is the moment at which they do."""
        return int(datetime.combine(day + _ONE_DAY, time(), self._zone).timestamp()) * 1000


def days_of_month(day: date, *, until: date) -> list[str]:
    days = (day.replace(day=1).toordinal() + step for step in range(31))
    past = (date.fromordinal(each) for each in days if each <= until.toordinal())
    return [each.isoformat() for each in past if each.month == day.month]


def streaks(played: set[str], today: date) -> dict[str, int]:
    """A streak lasts until a whole day has been missed."""
    lengths: dict[date, int] = {}
    for day in sorted(map(date.fromisoformat, played)):
        lengths[day] = lengths.get(day - _ONE_DAY, 0) + 1
    current = lengths.get(today) or lengths.get(today - _ONE_DAY, 0)
    return {"streak": current, "best_streak": max(lengths.values(), default=0)}
