"""The daily challenge: an open room for each game and day, made by whichever node is asked first."""

import asyncio
import datetime
from dataclasses import dataclass, field
from time import monotonic

from samedeal.clubs.deals import ClubDeals
from samedeal.deals.dealer import Dealer
from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.protocol.base import extend
from samedeal.protocol.results import CalendarDay, CalendarFrame, DailySummary, Today, TodaysDaily
from samedeal.protocol.rooms import RoomFrame
from samedeal.results.boards import own_row
from samedeal.results.streaks import streaks_of
from samedeal.rooms.frames import room_frame
from samedeal.rooms.transactions import Transactions, new_daily
from samedeal.runtime.days import Days, days_of_month
from samedeal.runtime.fields import Code, Date, GameName, Month, missing_field
from samedeal.runtime.requests import request
from samedeal.store.contests.deals import Deal
from samedeal.store.store import Store
from samedeal.text import new_code
from samedeal_rules import GAMES

_PATIENCE_S = 9.5
_NO_ROOM = DailySummary(room=None, total=0, you=None, replays_at=None)


@dataclass
class Dailies:
    store: Store
    transactions: Transactions
    dealer: Dealer
    days: Days
    club_deals: ClubDeals
    _latest: dict[str, tuple[datetime.date, str]] = field(default_factory=dict)
    """For each game, the date and the room that were last asked for."""

    @request("daily", waits=True)
    async def daily(
        self,
        connection: Connection,
        game: GameName | None = None,
        club: Code | None = None,
        date: Date | None = None,
    ) -> RoomFrame:
        if club:
            found = await self.club_deals.find(connection, club, date)
            if isinstance(found, str):
                return room_frame((await self.transactions.read(found)).room)
            game, date = found
        if game is None:
            raise missing_field("game", f"one of {', '.join(GAMES)}")
        today = self.days.date_at(self.store.now())
        day = date or today
        known_day, code = self._latest.get(game, (None, ""))
        if known_day == day and (known := await self.transactions.read_if_there(code)):
            return room_frame(known.room)
        claim = await self.store.deals.daily(game, day) if day <= today else None
        if claim is None and day != today:
            raise Refusal("no_such_day")
        code, deal = claim or await self._claim(game, day)
        if not await self.store.rooms.exists(code):
            await self.transactions.create(new_daily(code, game, deal, self.days, day, self.store.now()))
        self._latest[game] = day, code
        return room_frame((await self.transactions.read(code)).room)

    async def _claim(self, game: str, day: datetime.date) -> tuple[str, Deal]:
        deals, give_up_at = self.store.deals, monotonic() + _PATIENCE_S
        while monotonic() < give_up_at:
            # One at a time, or the crowd at midnight would empty the pool for one claim that stands.
            async with self.dealer.claiming:
                claimed = await deals.daily(game, day)
                if not claimed and (deal := await self.dealer.take_proven(game, daily=True)):
                    await deals.claim_daily(game, day.isoformat(), new_code(), deal)
            if claim := await deals.daily(game, day):
                return claim
            await asyncio.sleep(0.1)
        raise Refusal("no_deal_yet")

    @request("today")
    async def today(self, connection: Connection) -> Today:
        now, history = self.store.now(), self.store.history
        day, last_played = self.days.date_at(now), await history.last_dailies(connection.player)
        dailies = []
        for game in GAMES:
            summary = (await self._summaries(connection, game, [day.isoformat()])).get(day.isoformat())
            dailies.append(
                extend(summary or _NO_ROOM, TodaysDaily, game=game, last_played=last_played.get(game))
            )
        streak, best_streak = await streaks_of(self.store, self.days, connection.player)
        return Today(day.isoformat(), self.days.end_of(day), streak, best_streak, dailies)

    @request("calendar")
    async def calendar(
        self, connection: Connection, game: GameName, month: Month | None = None
    ) -> CalendarFrame:
        day = self.days.date_at(self.store.now())
        first = datetime.date.fromisoformat(f"{month}-01") if month else day
        found = await self._summaries(connection, game, days_of_month(first, until=day))
        days = [extend(summary, CalendarDay, date=date) for date, summary in found.items()]
        return CalendarFrame(game, first.isoformat()[:7], days)

    async def _summaries(
        self, connection: Connection, game: str, dates: list[str]
    ) -> dict[str, DailySummary]:
        summaries = {}
        for date, (code, _) in (await self.store.deals.dailies(game, dates)).items():
            if board := await self.store.rooms.board(code, player=connection.player):
                replays_at = None if board.room.finished else board.room.ends_at
                summaries[date] = DailySummary(code, board.total, own_row(board, connection.name), replays_at)
        return summaries
