"""The daily challenge: an open room for each game and day, made by whichever node is asked first."""

import asyncio
import datetime
from time import monotonic

from samedeal.errors import Refusal
from samedeal.rooms.days import days_of_month, streaks
from samedeal.rooms.founding import new_draft
from samedeal.rooms.frames import room_frame
from samedeal.rooms.house import House
from samedeal.rooms.lifecycle import OVERTIME_MS
from samedeal.rooms.results import own_row
from samedeal.rooms.visitor import Visitor
from samedeal.store.deals import Deal
from samedeal.text import new_code
from samedeal.wire import Frame
from samedeal_rules import GAMES

_PATIENCE_S = 9.5


async def daily(house: House, visitor: Visitor, game: str, date: datetime.date | None = None) -> Frame:
    today = house.days.date_at(house.store.db.now())
    day = date or today
    claim = await _claim_of(house, game, day) if day <= today else None
    if claim is None and day != today:
        raise Refusal("no_such_day")
    code, deal = claim or await _claim(house, game, day)
    if not await house.store.rooms.exists(code):
        draft = new_draft(code, game, deal, None, {"mode": "open"}, house.store.db.now())
        room, closes_at = draft.room, house.days.end_of(day)
        room.date, room.starts_at = day.isoformat(), house.days.end_of(day - datetime.timedelta(days=1))
        room.closes_at, room.ends_at = closes_at, closes_at + OVERTIME_MS
        room.open_for_s = (closes_at - room.starts_at) // 1000
        await house.ledger.create(draft)
    return room_frame((await house.ledger.read(code)).room)


async def _claim_of(house: House, game: str, day: datetime.date) -> tuple[str, Deal] | None:
    return (await house.store.deals.dailies(game, [day.isoformat()])).get(day.isoformat())


async def _claim(house: House, game: str, day: datetime.date) -> tuple[str, Deal]:
    deals, give_up_at = house.store.deals, monotonic() + _PATIENCE_S
    while monotonic() < give_up_at:
        # One at a time, or the crowd at midnight would empty the pool for one claim that stands.
        async with house.dealer.claiming:
            if not await _claim_of(house, game, day) and (deal := await house.dealer.take_proven(game)):
                await deals.claim_daily(game, day.isoformat(), new_code(), deal)
        if claim := await _claim_of(house, game, day):
            return claim
        await asyncio.sleep(0.1)
    raise Refusal("no_deal_yet")


async def today(house: House, visitor: Visitor) -> Frame:
    day = house.days.date_at(house.store.db.now())
    dailies = []
    for game in GAMES:
        found = await _summaries(house, visitor, game, [day.isoformat()])
        dailies.append({"game": game, **found.get(day.isoformat(), {"room": None, "total": 0, "you": None})})
    return {
        "type": "today",
        "date": day.isoformat(),
        "next_at": house.days.end_of(day),
        **streaks(await house.store.players.days(visitor.player), day),
        "dailies": dailies,
    }


async def calendar(house: House, visitor: Visitor, game: str, month: datetime.date | None = None) -> Frame:
    day = house.days.date_at(house.store.db.now())
    found = await _summaries(house, visitor, game, days_of_month(month or day, until=day))
    days = [{"date": date, **summary} for date, summary in found.items()]
    return {"type": "calendar", "game": game, "month": (month or day).isoformat()[:7], "days": days}


async def _summaries(house: House, visitor: Visitor, game: str, dates: list[str]) -> dict[str, Frame]:
    summaries = {}
    for date, (code, _) in (await house.store.deals.dailies(game, dates)).items():
        if board := await house.store.rooms.board(code, player=visitor.player):
            summaries[date] = {"room": code, "total": board.total, "you": own_row(board, visitor)}
    return summaries
