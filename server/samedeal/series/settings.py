"""The settings of a series, and their checks."""

from collections.abc import Mapping
from typing import Annotated, Any

from samedeal.errors import Refusal
from samedeal.groups.requests import TeamSettings, configure_teams
from samedeal.model.room import Mode
from samedeal.runtime.fields import Count, Name, RaceSettings, bad_field, between, one_of, seed_for
from samedeal.series.series import MOST_ROUNDS, Series, SeriesState

_PAST_MS = 5 * 60_000
_AHEAD_MS = 30 * 86_400_000


class SeriesSettings(RaceSettings, TeamSettings, total=False):
    mode: Annotated[str, one_of([Mode.LIVE])] | None
    name: Name | None
    rounds: Annotated[int, between(1, MOST_ROUNDS)] | None
    handicap_s: Annotated[int, between(0, 120)] | None
    pause_s: Annotated[int, between(5, 600)] | None
    starts_at: Count | None


def configure(series: Series, settings: SeriesSettings, now: int) -> None:
    """Null returns a setting to its default, but turns off the last call and the limit on idleness."""
    given: Mapping[str, Any] = settings
    if (starts_at := given.get("starts_at", series.starts_at)) != series.starts_at:
        if starts_at is not None and not now - _PAST_MS <= starts_at <= now + _AHEAD_MS:
            expected = "a moment within the next 30 days, in milliseconds since 1970"
            raise bad_field("starts_at", expected, starts_at)
        series.scheduled = starts_at is not None
    least = {SeriesState.WAITING: series.round + 1, SeriesState.PLAYING: series.round}.get(series.state, 1)
    if (given.get("rounds") or MOST_ROUNDS) < least:
        raise bad_field("rounds", f"at least {least} by now", given["rounds"])
    if given.get("public") and series.delisted:
        raise Refusal("delisted")
    configure_teams(series, settings)
    for name, value in given.items():
        if name == "name":
            series.rename(value)
        elif name in ("rounds", "pause_s", "starts_at", "seed"):
            setattr(series, name, value)
        elif name == "handicap_s":
            series.handicap_s = value or 0
        elif name in TeamSettings.__annotations__:
            continue
        elif value is not None or name in ("last_call_s", "idle_s"):
            series.chosen[name] = value
        else:
            series.chosen.pop(name, None)
    series.seed = seed_for(series.game, series.seed)
