"""Clubs. Their boards and tables are worked out from the dailies when asked for, and never stored."""

import datetime
from collections import Counter, defaultdict

from samedeal.errors import Refusal
from samedeal.rooms.days import days_of_month
from samedeal.rooms.frames import ok, ranked_row
from samedeal.rooms.house import House
from samedeal.rooms.limits import NEW_ROOMS
from samedeal.rooms.visitor import Visitor
from samedeal.store.clubs import MAX_MEMBERS, Club
from samedeal.store.model import Room, place
from samedeal.store.rooms import Ranked, rank
from samedeal.text import new_code
from samedeal.wire import Frame
from samedeal_rules.ranking import shared_ranks

MOST_CLUBS = 20


async def create_club(house: House, visitor: Visitor, name: str, game: str) -> Frame:
    await _check_space(house, visitor)
    await house.limits.spend(NEW_ROOMS, visitor.address)
    code = new_code()
    await house.store.clubs.join(code, visitor.player, name=name, game=game)
    return await show_club(house, visitor, code)


async def join_club(house: House, visitor: Visitor, club: str) -> Frame:
    if visitor.player not in (await _find(house, club)).members:
        await _check_space(house, visitor)
        if not await house.store.clubs.join(club, visitor.player):
            raise Refusal("club_full", limit=MAX_MEMBERS)
    return await show_club(house, visitor, club)


async def leave_club(house: House, visitor: Visitor, club: str, player: str | None = None) -> Frame:
    found = await _find(house, club)
    if player not in (None, visitor.player) and found.owner != visitor.player:
        raise Refusal("not_owner")
    await house.store.clubs.leave(club, player or visitor.player)
    return ok()


async def show_club(house: House, visitor: Visitor, club: str, date: datetime.date | None = None) -> Frame:
    found, today = await _find(house, club), house.days.date_at(house.store.db.now())
    day = date or today
    if day > today:
        raise Refusal("no_such_day")
    names = await house.store.players.names(found.members)
    boards = await _boards(house, found, days_of_month(day, until=today))
    room, rows = boards.get(day.isoformat(), (None, []))
    return {
        "type": "club",
        "club": club,
        "name": found.name,
        "game": found.game,
        "owner": found.owner,
        "members": [{"player": player, "name": name} for player, name in names.items()],
        "date": day.isoformat(),
        "room": room and room.code,
        "board": [ranked_row(room, row, names[row.player]) for row in rows if room],
        "month": day.isoformat()[:7],
        "table": _month_table([rows for _, rows in boards.values()], names),
    }


async def _boards(house: House, club: Club, dates: list[str]) -> dict[str, tuple[Room, list[Ranked]]]:
    boards = {}
    for date, (code, _) in (await house.store.deals.dailies(club.game, dates)).items():
        if board := await house.store.rooms.board(code):
            seats = await house.store.rooms.seats(code, club.members)
            started = sorted((place(board.room, s), p) for p, s in seats.items() if s.status != "waiting")
            boards[date] = board.room, rank(board.room, {player: seats[player] for _, player in started})
    return boards


def _month_table(days: list[list[Ranked]], names: dict[str, str]) -> list[Frame]:
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for rows in days:
        sharing = Counter(row.rank for row in rows if row.rank)
        for player, seat, its_rank in rows:
            if its_rank:
                below = sharing.total() - (its_rank - 1) - sharing[its_rank]
                totals[player].update(points=1 + below, played=1, wins=int(seat.status == "won"))
    order = sorted(totals, key=lambda player: (-totals[player]["points"], -totals[player]["wins"], player))
    ranks = shared_ranks(totals[player]["points"] for player in order)
    return [
        {"rank": its_rank, "player": player, "name": names[player], **totals[player]}
        for its_rank, player in zip(ranks, order, strict=True)
    ]


async def _find(house: House, code: str) -> Club:
    if club := await house.store.clubs.get(code):
        return club
    raise Refusal("no_such_club")


async def _check_space(house: House, visitor: Visitor) -> None:
    if house.settings.rate_limits and len(await house.store.clubs.of(visitor.player)) >= MOST_CLUBS:
        raise Refusal("too_many_clubs", limit=MOST_CLUBS, retry_ms=60_000)
