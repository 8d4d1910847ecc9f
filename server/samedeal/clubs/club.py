"""A club: its settings, the days whose points are not yet fixed, and its seasons. Pure."""

import calendar
from collections.abc import Container, Set
from datetime import date, timedelta
from typing import ClassVar, Self

from msgspec import Struct, field

from samedeal.errors import Refusal
from samedeal.groups.group import Group
from samedeal.groups.titles import Title
from samedeal.groups.totals import Places, Scoreboard, Tally
from samedeal.protocol.groups import Honour
from samedeal.runtime.days import Days

MOST_MEMBERS = 200
EVERY_WEEKDAY = (1, 2, 3, 4, 5, 6, 7)
ONE_DAY = timedelta(days=1)
_MOST_REMEMBERED = 2000
"""Members, and leavers who still have points or belong to an open day."""
_MOST_SERIES = 20


class Span(Struct, frozen=True, order=True):
    """Both dates count."""

    start: date
    end: date

    @classmethod
    def month_of(cls, day: date) -> Self:
        return cls(day.replace(day=1), day.replace(day=calendar.monthrange(day.year, day.month)[1]))

    @classmethod
    def of(cls, title: Title) -> Self:
        return cls(date.fromisoformat(title.honour.start or ""), date.fromisoformat(title.honour.end or ""))

    @property
    def title_key(self) -> str:
        return f"title {self.start}"

    def __contains__(self, day: date) -> bool:
        return self.start <= day <= self.end

    def dates(self) -> list[str]:
        return [(self.start + ONE_DAY * step).isoformat() for step in range((self.end - self.start).days + 1)]


class Day(Struct):
    """A day that is running, or whose room has yet to finish. It keeps the settings that it began with."""

    date: date
    game: str
    own_deal: bool
    timezone: str | None
    counts: bool
    """By its weekday. It must lie in a season too."""
    players: list[str]
    """All who were members at any time on it."""
    room: str | None = None
    """Of its own deal, once someone has asked for it."""


class Club(Group, kw_only=True):
    KIND: ClassVar[str] = "club"
    NOT_OWNER: ClassVar[str] = "not_owner"
    MOST_REMOVED: ClassVar[int] = 200

    own_deals: bool = False
    timezone: str | None = None
    """None is the server's."""
    weekdays: tuple[int, ...] = EVERY_WEEKDAY
    season: Span | None = None
    """None is each calendar month."""
    closed: bool = False

    first_day: date
    open_days: list[Day] = field(default_factory=list)
    """Oldest first. The last is today."""
    running: Span | None = None
    """The season that `tally` adds up, which may lie ahead. None once the last has finished."""
    series: list[str] = field(default_factory=list)
    """Newest first."""
    finals: list[tuple[date, str]] = field(default_factory=list)
    """A day of each final's season, and its series. Newest first."""

    @property
    def today(self) -> Day:
        return self.open_days[-1]

    @property
    def unfinished(self) -> list[Span]:
        """While the running season's last games go on past midnight, the next has begun."""
        if self.running is None:
            return []
        following = self._season_after(self.running.end, self.running.end + ONE_DAY)
        return [self.running, *([following] if following and following.start <= self.today.date else [])]

    def open_day(self, day: date) -> Day | None:
        return next((each for each in self.open_days if each.date == day), None)

    def counts(self, day: Day) -> bool:
        return day.counts and any(day.date in season for season in self.unfinished)

    def next_playing_day(self) -> date | None:
        tomorrow = self.today.date + ONE_DAY
        first = max(tomorrow, self.season.start) if self.season else tomorrow
        week = (first + ONE_DAY * step for step in range(7))
        day = next(each for each in week if each.isoweekday() in self.weekdays)
        return day if self.season is None or day in self.season else None

    def season_of(self, day: date) -> Span:
        """Or else the last one before it. Before the first there is only the calendar."""
        seasons = sorted([*map(Span.of, self.titles), *self.unfinished])
        if begun := [season for season in seasons if season.start <= day]:
            return begun[-1]
        return seasons[0] if self.season else Span.month_of(day)

    def season_for_final(self, day: date | None) -> Span:
        if day:
            return self.season_of(day)
        return Span.of(self.titles[0]) if self.titles else self.season_of(self.today.date)

    def scoreboard(self, banned: Set[str], tally: Tally | None = None) -> Scoreboard:
        scoreboard = super().scoreboard(banned, tally)
        scoreboard.lists_only_scorers = True
        return scoreboard

    def keeps(self, places: Places) -> bool:
        return any(places.ranks.values())

    def possible_owners(self, banned: Container[str]) -> list[str]:
        """A program may run a club, though it plays no daily."""
        return [player for player in self.present if player not in banned]

    def title_key(self, name: str, places: Places) -> str | None:
        day = date.fromisoformat(name)
        return next((title.key for title in self.titles if day in Span.of(title)), None)

    def join(self, player: str, now: int, *, bot: bool) -> None:
        if self.is_member(player):
            return
        self.require_not_removed(player)
        if self.closed:
            raise Refusal("club_closed")
        if len(self.present) >= MOST_MEMBERS or len(self.members) >= _MOST_REMEMBERED:
            raise Refusal("club_full", limit=MOST_MEMBERS)
        self.admit(player, now, bot=bot)
        if player not in self.today.players:
            self.today.players.append(player)

    def begin_day(self, day: date) -> None:
        counts = day.isoweekday() in self.weekdays
        self.open_days.append(Day(day, self.game, self.own_deals, self.timezone, counts, list(self.present)))

    def begin_days(self, now: int, server: Days) -> None:
        """Up to today. After a change of time zone, a date may be skipped, and none comes twice."""
        while (ended_at := server.in_zone(self.today.timezone).end_of(self.today.date)) <= now:
            self.begin_day(max(self.today.date + ONE_DAY, server.in_zone(self.timezone).date_at(ended_at)))

    def set_season(self, season: Span | None) -> None:
        """It covers no day of a season that has finished."""
        self.titles = [title for title in self.titles if Span.of(title).end >= self.first_day]
        last_end = Span.of(self.titles[0]).end if self.titles else date.min
        if season and season.end <= last_end:
            expected = f"one that ends after the last finished season, on {last_end}"
            raise Refusal(
                "bad_field", field="season", expected=expected, value=f"one that ends on {season.end}"
            )
        self.season = season
        if self.running is None or self.running.end >= self.today.date:
            self.running = self._season_after(last_end, self.today.date)

    def new_title(self, season: Span, at: int) -> Title:
        dates = season.start.isoformat(), season.end.isoformat()
        return Title(season.title_key, Honour("season", self.code, self.name, self.game, at, *dates, None))

    def begin_next_season(self, ended: Span) -> None:
        self.running, self.tally = self._season_after(ended.end, ended.end + ONE_DAY), self.tally.emptied()

    def add_series(self, code: str, final_of: date | None, decided: Container[str]) -> None:
        """Of the finals that it then no longer lists, it remembers for each season the last to be decided."""
        self.series = list(dict.fromkeys([code, *self.series]))[:_MOST_SERIES]
        finals, seasons = [(final_of, code)] if final_of else [], set()
        for day, other in self.finals:
            settles_it = other in decided and self.season_of(day) not in seasons
            if other != code and (settles_it or other in self.series):
                finals.append((day, other))
            if settles_it:
                seasons.add(self.season_of(day))
        self.finals = finals

    def _season_after(self, last_end: date, day: date) -> Span | None:
        season = self.season or Span.month_of(day)
        return Span(max(season.start, last_end + ONE_DAY), season.end) if season.end > last_end else None
