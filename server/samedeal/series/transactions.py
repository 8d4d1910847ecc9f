"""What every change of a series also does: it stores who is online, and gives a title that is due."""

from typing import Any

from samedeal.groups.results import give_title
from samedeal.groups.transactions import GroupDraft, GroupTransactions
from samedeal.series.followed import FollowedSeries
from samedeal.series.frames import summary
from samedeal.series.series import MOST_TITLES, Series, SeriesState
from samedeal.series.upgrade import upgraded
from samedeal.store.contests.groups import StoredGroup
from samedeal.store.store import Store

SeriesDraft = GroupDraft[Series]

_UNUSED_S = 30 * 86_400
_LISTED_MS = 6 * 3_600_000
"""For how long a public series stays listed after its last change, or after the time set for its start."""


class SeriesTransactions(GroupTransactions[Series]):
    def __init__(self, node: str, store: Store) -> None:
        super().__init__(Series, store, store.series)
        self.followed: dict[str, FollowedSeries] = {}
        """By code. Each change stores who has a socket on this node."""
        self._node = node

    async def _catch_up(self, draft: SeriesDraft) -> bool:
        series = draft.group
        living = {self._node} | await self.store.nodes.living(series.sockets.keys() - {self._node})
        series.sockets = {node: players for node, players in series.sockets.items() if node in living}
        return False

    async def _settle(self, draft: SeriesDraft) -> None:
        series = draft.group
        await super()._settle(draft)
        followed = self.followed.get(series.code)
        series.sockets[self._node] = followed.joined_players() if followed else []
        series.settle(draft.now)
        if series.title_is_due:
            give_title(draft, series.new_title(draft.now), await draft.banned())
            if len(series.titles) > MOST_TITLES:
                del series.titles[-2 if series.titles[-1] is series.final_title else -1]

    async def _write(self, draft: SeriesDraft, stamp: bytes, was: Series | None) -> bool:
        series = draft.group
        if _is_listed(series):
            await self.store.series.list_until(series.code, _idle_from(series, draft.now) + _LISTED_MS)
        written = await super()._write(draft, stamp, was)
        if written and was and _is_listed(was) and not _is_listed(series):
            await self.store.series.unlist(series.code)
        return written

    async def _from_format_2(self, code: str, stored: StoredGroup) -> SeriesDraft:
        return await upgraded(self.store, stored)

    def _deadlines(self, group: Series, now: int) -> set[int]:
        return group.deadlines(now)

    def _summary(self, group: Series) -> dict[str, Any]:
        return summary(group)

    def _lifetime_s(self, group: Series, now: int) -> int | None:
        return None if group.room or group.next_round else _UNUSED_S + (_idle_from(group, now) - now) // 1000


def _idle_from(series: Series, now: int) -> int:
    return max(now, series.starts_at or 0) if series.scheduled else now


def _is_listed(series: Series) -> bool:
    return bool(series.chosen.get("public")) and (series.state != SeriesState.FINISHED or series.scheduled)
