"""Win streaks, recent form and monthly medals. They come from the history, so a strike corrects them."""

import calendar
from collections import defaultdict
from dataclasses import dataclass

from samedeal.live.connection import Connection
from samedeal.model.seat import Status
from samedeal.protocol.stats import Form, Medal, RecentGame, StatsFrame
from samedeal.runtime.requests import request
from samedeal.store.players.history import Result
from samedeal.store.store import Store
from samedeal_rules.ranking import counts

_MOST_READ = 5000
_RECENT = 40


def _won(result: Result) -> bool:
    return result.status == Status.WON and not result.flagged


def form(results: list[Result]) -> Form:
    """Of one game's results, oldest first."""
    streak = best = 0
    for result in results:
        streak = streak + 1 if _won(result) else 0
        best = max(best, streak)
    return Form(
        streak, best, [RecentGame(_won(each), each.moves, each.time_ms) for each in results[-_RECENT:]]
    )


def medals(results: list[Result]) -> list[Medal]:
    """Newest first."""
    months: dict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
    for result in results:
        if result.date and not result.club_deal and counts(moves=result.moves, flagged=result.flagged):
            days = months[result.date[:7], result.game]
            days[result.date] = days.get(result.date) or _won(result)
    return [
        Medal(game, month, "gold" if all(days.values()) else "silver")
        for (month, game), days in sorted(months.items(), reverse=True)
        if len(days) == calendar.monthrange(int(month[:4]), int(month[5:]))[1]
    ]


@dataclass
class PlayerStats:
    store: Store

    @request("stats")
    async def stats(self, connection: Connection) -> StatsFrame:
        await self.store.history.upgrade(connection.player)
        _, newest_first = await self.store.history.page(connection.player, 0, _MOST_READ)
        by_game = defaultdict(list)
        for result in reversed(newest_first):
            if not result.unranked:
                by_game[result.game].append(result)
        return StatsFrame({game: form(results) for game, results in by_game.items()}, medals(newest_first))
