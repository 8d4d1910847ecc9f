"""Before any read or change, a club catches up: it fixes the days that have finished, and closes its seasons.

So membership and settings are always those of the day in question, and an idle club needs no timer.
"""

import datetime
from typing import Any

import orjson

from samedeal.clubs.club import Club, Day, Span
from samedeal.groups.news import deliver
from samedeal.groups.results import give_title
from samedeal.groups.totals import Places
from samedeal.groups.transactions import GroupDraft, GroupTransactions
from samedeal.model.kinds.challenge import OVERTIME_MS
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.days import Days
from samedeal.store.contests.clubs import Format2Club
from samedeal.store.contests.groups import StoredGroup
from samedeal.store.store import Store

ClubDraft = GroupDraft[Club]

_SETTLED_MS = 2000


def day_deadlines(day_ends_at: int) -> set[int]:
    """A day's room finishes when the day ends, or else by the end of its overtime."""
    return {day_ends_at + _SETTLED_MS, day_ends_at + OVERTIME_MS + _SETTLED_MS}


async def room_of(store: Store, day: Day) -> str | None:
    if day.own_deal:
        return day.room
    claim = await store.deals.daily(day.game, day.date)
    return claim[0] if claim else None


class ClubTransactions(GroupTransactions[Club]):
    def __init__(self, store: Store, rooms: Transactions, days: Days) -> None:
        super().__init__(Club, store, store.clubs)
        self.days = days
        self._rooms = rooms

    async def _catch_up(self, draft: ClubDraft) -> bool:
        club = draft.group
        was = club.open_days[0].date, club.today.date, club.running
        club.begin_days(draft.now, self.days)
        await self._close_seasons(draft)
        while len(club.open_days) > 1 and await self._store_day(draft, club.open_days[0]):
            del club.open_days[0]
            await self._close_seasons(draft)
        return was != (club.open_days[0].date, club.today.date, club.running)

    async def _store_day(self, draft: ClubDraft, day: Day) -> bool:
        """Stores the places of a day that has ended. False if its room has yet to finish."""
        club, code = draft.group, await room_of(self.store, day)
        room = await self._rooms.read_if_there(code, *day.players) if code else None
        if room is None:
            return True
        if room.room.finished and not room.seats.keys().isdisjoint(day.players):
            # The seats are read after this, so a strike either is in them or finds the club.
            await self.store.clubs.note_counting(room.room.code, club.code)
            seats = await self.store.rooms.seats(room.room.code, day.players)
            places = Places.of(room.room, seats, counts=day.counts and any(s.counts for s in seats.values()))
            draft.put(day.date.isoformat(), places)
            if places.counts and club.counts(day):
                club.tally.add(day.date.isoformat(), places)
        return room.room.finished

    async def _close_seasons(self, draft: ClubDraft) -> None:
        club = draft.group
        while (season := club.running) and season.end < club.open_days[0].date:
            ended_at = self.days.in_zone(club.open_days[0].timezone).end_of(season.end)
            give_title(draft, club.new_title(season, ended_at), await draft.banned())
            club.begin_next_season(season)

    async def _settle(self, draft: ClubDraft) -> None:
        club = draft.group
        club.forget_leavers(keep=set(club.tally.totals).union(*(day.players for day in club.open_days)))
        await super()._settle(draft)

    async def _write(self, draft: ClubDraft, stamp: bytes, was: Club | None) -> bool:
        if not draft.group.present:  # This write deletes the club, and its outbox with it.
            await deliver(self.store, draft.group.outbox)
        return await super()._write(draft, stamp, was)

    async def _from_format_2(self, code: str, stored: StoredGroup) -> ClubDraft:
        """Format 2 ranked today's members in every daily there had been. Catching up fixes those days so."""
        old = Format2Club(*orjson.loads(stored.doc))
        dates = map(datetime.date.fromisoformat, await self.store.calendar.dailies(old.game))
        first = min([*dates, self.days.date_at(stored.now)])
        club = Club(code=code, name=old.name, game=old.game, owner=None, removed=old.removed, first_day=first)
        for player in old.members:
            club.admit(player, stored.now)
        club.running = Span.month_of(first)
        club.begin_day(first)
        return GroupDraft(club, stored.now, self.store, self.groups)

    def _deadlines(self, group: Club, now: int) -> set[int]:
        """Only so that a season's title is given on time."""
        if group.running is None or not group.tally.counted:
            return set()
        return {
            at
            for at in day_deadlines(self.days.in_zone(group.today.timezone).end_of(group.running.end))
            if at > now
        }

    def _summary(self, group: Club) -> dict[str, Any]:
        return {"club": group.code, "name": group.name, "game": group.game}

    def _lifetime_s(self, group: Club, now: int) -> int | None:
        return None if group.present else 0
