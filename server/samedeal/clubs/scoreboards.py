"""A club's scoreboards, and its days' boards. Finished days are in its tally, so only open ones are read."""

import datetime
from typing import NamedTuple

import msgspec

from samedeal.clubs.club import Day, Span
from samedeal.clubs.transactions import ClubDraft, room_of
from samedeal.groups.titles import FinalScoreboard
from samedeal.groups.totals import Places, Scoreboard, Tally
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store.store import Store


class DayBoard(NamedTuple):
    room: Room
    seats: dict[str, Seat]
    """Those of the day's members."""
    places: Places


async def read_board(draft: ClubDraft, date: datetime.date) -> DayBoard | None:
    club, store = draft.group, draft.store
    if day := club.open_day(date):
        return await _board(store, await room_of(store, day), day.players)
    if fixed := await draft.part(date.isoformat(), Places):
        return await _board(store, fixed.room, list(fixed.ranks))
    unplayed = Day(date, club.game, club.today.own_deal, None, counts=False, players=[])
    return await _board(store, await room_of(store, unplayed), [])


async def open_boards(draft: ClubDraft, season: Span) -> dict[datetime.date, DayBoard]:
    """Those whose points are in the season's scoreboard, and may yet change."""
    club = draft.group
    dates = [day.date for day in club.open_days if day.date in season and club.counts(day)]
    return {date: board for date in dates if (board := await read_board(draft, date))}


async def read_scoreboard(
    draft: ClubDraft, season: Span, banned: set[str], boards: dict[datetime.date, DayBoard] | None = None
) -> Scoreboard:
    club = draft.group
    if season not in club.unfinished:
        final = await draft.part(season.title_key, FinalScoreboard)
        return final.scoreboard if final else club.scoreboard(banned, club.tally.emptied())
    tally = _copy(club.tally) if season == club.running else club.tally.emptied()
    for date, board in (await open_boards(draft, season) if boards is None else boards).items():
        if any(board.places.ranks.values()):
            tally.add(date.isoformat(), board.places)
    return club.scoreboard(banned, tally)


def _copy(tally: Tally) -> Tally:
    """Far quicker than `copy.deepcopy`."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(tally), type=Tally)


async def _board(store: Store, code: str | None, players: list[str]) -> DayBoard | None:
    if code is None or (snapshot := await store.rooms.read(code, *players)) is None:
        return None
    room = snapshot.room()
    seats = {player: snapshot.seats[player] for player in players if player in snapshot.seats}
    return DayBoard(room, seats, Places.of(room, seats))
