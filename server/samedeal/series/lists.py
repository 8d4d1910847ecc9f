"""Series in lists, and a series' scoreboard as CSV."""

from collections import Counter
from dataclasses import dataclass

from samedeal.groups.export import scoreboard_csv
from samedeal.groups.results import each_counted
from samedeal.groups.summaries import named
from samedeal.protocol.series import SeriesSummary
from samedeal.series.series import SeriesState
from samedeal.series.transactions import SeriesTransactions
from samedeal.store.store import Store
from samedeal_rules import ranking

_LISTED, _LISTED_FOR_A_HOST, _IN_A_PROFILE = 50, 5, 20
_LOOKED_AT = 200


@dataclass
class SeriesLists:
    store: Store
    transactions: SeriesTransactions

    async def of_player(self, player: str) -> list[SeriesSummary]:
        """The latest. Those that nobody else has joined push out no other, but for the very latest."""
        codes = await self.store.series.of(player, _LOOKED_AT)
        found = await self.store.series.summaries(codes)
        used = [each for each in found if each["room"] or each["members"] > 1 or each["next_at"]]
        kept = list(dict.fromkeys(each["series"] for each in [*found[:1], *used, *found]))[:_IN_A_PROFILE]
        return await named(self.store, [each for each in found if each["series"] in kept])

    async def public(self) -> list[SeriesSummary]:
        """Those under way first, then tournaments by their start."""
        listed, hosted = [], Counter[str]()
        for each in await self.store.series.summaries(await self.store.series.listed(2 * _LISTED)):
            hosted[each["host"]] += 1
            over = each["state"] == SeriesState.FINISHED and not each["next_at"]
            if each["public"] and not over and hosted[each["host"]] <= _LISTED_FOR_A_HOST:
                listed.append(each)
        listed.sort(key=lambda each: (each["state"] != SeriesState.PLAYING, each["next_at"] or 0))
        return await named(self.store, listed[:_LISTED])

    async def csv(self, code: str) -> bytes:
        draft = await self.transactions.read(code)
        names, banned = await self.store.players.names_and_bans(draft.group.members)
        rounds = [
            ranking.points(places.ranks) async for _, places in each_counted(draft, draft.group.tally.counted)
        ]
        columns = {f"round {number}": points for number, points in enumerate(rounds, 1)}
        return scoreboard_csv(draft.group.scoreboard(banned), names, columns)
