"""The deal that counts for a club, and what follows from the games played on it."""

import asyncio
import datetime
from dataclasses import dataclass, field
from time import monotonic

from samedeal.clubs.club import Club, Day
from samedeal.clubs.transactions import ClubDraft, ClubTransactions, day_deadlines
from samedeal.deals.dealer import Dealer
from samedeal.errors import Refusal
from samedeal.groups.results import strike
from samedeal.groups.totals import Places
from samedeal.live.connection import Connection
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.rooms.transactions import new_daily
from samedeal.runtime.limits import NEW_ROOMS, Limits
from samedeal.store.store import Store
from samedeal.tasks import Locks
from samedeal.text import new_code

_PATIENCE_S = 9.5
_AT_ONCE = 20


@dataclass
class ClubDeals:
    store: Store
    clubs: ClubTransactions
    dealer: Dealer
    limits: Limits
    _locks: Locks = field(default_factory=Locks)

    async def find(
        self, connection: Connection, code: str, date: datetime.date | None
    ) -> str | tuple[str, datetime.date]:
        """The code of the day's room, or else the game and the date of the public daily."""

        def claim(draft: ClubDraft) -> None:
            club = draft.group
            today = club.today
            if today.own_deal and date in (None, today.date) and club.is_member(connection.player):
                today.room = today.room or (new_code() if club.counts(today) else None)

        draft = await self.clubs.change(code, claim)
        club = draft.group
        date = date or club.today.date
        day, fixed = club.open_day(date), await draft.part(date.isoformat(), Places)
        own_deal = (day or club.today).own_deal
        if fixed and (snapshot := await self.store.rooms.read(fixed.room)):
            own_deal = snapshot.room().club is not None  # The setting may have changed since.
        if own_deal and not club.is_member(connection.player):
            raise Refusal("members_only")
        if fixed:
            return fixed.room
        if not own_deal:
            return day.game if day else club.game, date
        if day is None or day.room is None or not club.counts(day):
            raise Refusal("no_such_day")
        await self._open(club, day, day.room, connection.address)
        return day.room

    async def seat_requested(self, room: Room, connection: Connection) -> None:
        if room.club:
            draft = await self.clubs.read_if_there(room.club)
            if draft is None or not draft.group.is_member(connection.player):
                raise Refusal("members_only")

    async def game_ended(self, room: Room, player: str, seat: Seat) -> None:
        """Makes sure that some node looks at the player's clubs when this daily has finished."""
        if room.date and room.closes_at and seat.counts:
            codes = [room.club] if room.club else await self.store.clubs.of(player)
            moments = day_deadlines(room.closes_at)
            await self.store.clubs.deadlines.add({f"{code} {at}": at for code in codes for at in moments})

    async def game_struck(self, room: Room, player: str) -> None:
        async def edit(draft: ClubDraft) -> None:
            date = room.date or ""
            if (places := await draft.part(date, Places)) and places.room == room.code:
                await strike(draft, date, player)

        codes = await self.store.clubs.counting(room.code) if room.date else []
        for start in range(0, len(codes), _AT_ONCE):
            await asyncio.gather(
                *(self.clubs.change_if_there(code, edit) for code in codes[start : start + _AT_ONCE])
            )

    async def work(self) -> float:
        return await self.store.clubs.deadlines.work(self._on_deadline)

    async def _on_deadline(self, code: str) -> None:
        if draft := await self.clubs.read_if_there(code):
            await self.clubs.empty_outbox(draft.group)

    async def _open(self, club: Club, day: Day, code: str, address: str) -> None:
        """Makes the room whose code the club has claimed, unless it exists. Only a proven deal will do."""
        give_up_at, calendar = monotonic() + _PATIENCE_S, self.clubs.days.in_zone(day.timezone)
        async with self._locks.of(code):
            if await self.store.rooms.exists(code):
                return
            if day is not club.today:
                raise Refusal("no_such_day")
            await self.limits.spend(NEW_ROOMS, address)
            while (deal := await self.dealer.take_proven(day.game, address=address)) is None:
                if monotonic() > give_up_at:
                    raise Refusal("no_deal_yet")
                await asyncio.sleep(0.1)
            draft = new_daily(code, day.game, deal, calendar, day.date, self.store.now(), club.code)
            await self.dealer.open_room(draft)
