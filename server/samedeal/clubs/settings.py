"""The settings of a club, and their checks."""

from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from samedeal.clubs.club import EVERY_WEEKDAY, Club, Span
from samedeal.errors import Refusal
from samedeal.groups.requests import TeamSettings, configure_teams
from samedeal.runtime.days import Days
from samedeal.runtime.fields import Flag, bad_field, between, expect

LONGEST_SEASON = 366
_ZONE = "the name of a time zone, such as Europe/Kyiv"
_WEEKDAYS = "a list of one or more days, from 1 (Monday) to 7"
_SEASON = f"{{start, end}}: two dates of this century, in order, that span at most {LONGEST_SEASON} days"


@cache
def _zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in available_timezones() - {"localtime"}}


def _tidy_zone(typed: str) -> str:
    if zone := _zones().get(typed.strip().replace(" ", "_").casefold()):
        return zone
    raise bad_field("timezone", _ZONE, typed)


def _tidy_weekdays(days: list[int]) -> list[int]:
    if not days or not set(days) <= set(EVERY_WEEKDAY):
        raise bad_field("weekdays", _WEEKDAYS, str(days))
    return sorted(set(days))


def _tidy_season(season: Span) -> Span:
    start, end = season.start, season.end
    if not (0 <= (end - start).days < LONGEST_SEASON and 2000 <= start.year <= end.year < 2100):
        raise Refusal("bad_field", field="season", expected=_SEASON, value=f"{start} to {end}")
    return season


class ClubSettings(TeamSettings, total=False):
    """Null returns a setting to its default."""

    own_deals: Flag | None
    timezone: Annotated[str, expect(_ZONE, _tidy_zone)] | None
    weekdays: Annotated[list[int], expect(_WEEKDAYS, _tidy_weekdays)] | None
    season: Annotated[Span, expect(_SEASON, _tidy_season)] | None
    best_days: Annotated[int, between(1, LONGEST_SEASON)] | None
    closed: Flag | None


def configure(club: Club, given: ClubSettings, server: Days) -> None:
    """All but the season, which needs the club's first day."""
    club.own_deals = bool(given.get("own_deals", club.own_deals))
    if not club.own_deals and given.get("timezone") not in (None, server.timezone):
        expected = "the server's unless 'own_deals' is true"
        raise bad_field("timezone", expected, given["timezone"])
    club.timezone = given.get("timezone", club.timezone) if club.own_deals else None
    club.weekdays = tuple(given.get("weekdays", club.weekdays) or EVERY_WEEKDAY)
    club.tally.best_of = given.get("best_days", club.tally.best_of)
    club.closed = bool(given.get("closed", club.closed))
    configure_teams(club, given)
