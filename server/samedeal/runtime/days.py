"""The server's calendar."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from samedeal.store.store import Store

_ONE_DAY = timedelta(days=1)


class Days:
    def __init__(self, timezone: str) -> None:
        self.timezone = timezone
        self._zone = ZoneInfo(timezone)
        self.excused: set[str] = set()
        """Days that a change of time zone cut short or skipped. Missing one ends no streak."""

    async def start(self, store: Store) -> None:
        """Notes a change of time zone since the last start."""
        calendar, now = store.calendar, store.now()
        if (before := await calendar.timezone()) and before != self._zone.key:
            first, last = sorted(days.date_at(now).toordinal() for days in (self, Days(before)))
            await calendar.excuse([date.fromordinal(day).isoformat() for day in range(first, last + 1)])
        await calendar.set_timezone(self._zone.key)
        self.excused = await calendar.excused()

    def in_zone(self, timezone: str | None) -> "Days":
        return Days(timezone) if timezone else self

    def date_at(self, now: int) -> date:
        return datetime.fromtimestamp(now // 1000, self._zone).date()

    def end_of(self, day: date) -> int:
        """Where clocks skip midnight, this is the moment at which they do."""
        return int(datetime.combine(day + _ONE_DAY, time(), self._zone).timestamp()) * 1000


def days_of_month(day: date, *, until: date) -> list[str]:
    days = (day.replace(day=1).toordinal() + step for step in range(31))
    past = (date.fromordinal(each) for each in days if each <= until.toordinal())
    return [each.isoformat() for each in past if each.month == day.month]
