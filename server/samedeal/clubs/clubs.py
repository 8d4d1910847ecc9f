"""Clubs. Their boards and tables are worked out from the dailies when asked for, and never stored."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.model.room import Room
from samedeal.model.seat import Status
from samedeal.rooms.frames import ok, ranked_row
from samedeal.runtime.days import Days, days_of_month
from samedeal.runtime.fields import Code, Date, GameName, Name, PlayerId
from samedeal.runtime.limits import NEW_ROOMS, Limits
from samedeal.runtime.requests import request
from samedeal.store.contests.clubs import Club
from samedeal.store.rooms.encoding import place
from samedeal.store.rooms.rooms import Ranked, rank
from samedeal.store.store import Store
from samedeal.text import new_code
from samedeal.wire import Frame
from samedeal_rules.ranking import shared_ranks

MOST_CLUBS = 20


@dataclass
class Clubs:
    store: Store
    limits: Limits
    days: Days
    _first_months: dict[str, str] = field(default_factory=dict)

    @request("create_club")
    async def create_club(self, connection: Connection, name: Name, game: GameName) -> Frame:
        await self._check_space(connection)
        await self.limits.spend(NEW_ROOMS, connection.address)
        code = new_code()
        await self.store.clubs.join(code, connection.player, name=name, game=game)
        return await self.show_club(connection, code)

    @request("join_club")
    async def join_club(self, connection: Connection, club: Code) -> Frame:
        if connection.player not in (await self._find(club)).members:
            await self._check_space(connection)
            await self.store.clubs.join(club, connection.player)
        return await self.show_club(connection, club)

    @request("leave_club")
    async def leave_club(self, connection: Connection, club: Code, player: PlayerId | None = None) -> Frame:
        found, leaver = await self._find(club), player or connection.player
        if leaver != connection.player and found.owner != connection.player:
            raise Refusal("not_owner")
        await self.store.clubs.leave(club, leaver, keep_out=leaver != connection.player)
        return ok()

    @request("readmit")
    async def readmit(self, connection: Connection, club: Code, player: PlayerId) -> Frame:
        if (await self._find(club)).owner != connection.player:
            raise Refusal("not_owner")
        await self.store.clubs.readmit(club, player)
        return await self.show_club(connection, club)

    @request("club")
    async def show_club(self, connection: Connection, club: Code, date: Date | None = None) -> Frame:
        found, today = await self._find(club), self.days.date_at(self.store.db.now())
        day = date or today
        if day > today:
            raise Refusal("no_such_day")
        names = await self.store.players.names(found.members)
        boards = await self._boards(found, days_of_month(day, until=today))
        room, rows = boards.get(day.isoformat(), (None, []))
        removed = await self.store.clubs.removed(club)
        removed_names = await self.store.players.names(removed if connection.player == found.owner else [])
        return {
            "type": "club",
            "club": club,
            "name": found.name,
            "game": found.game,
            "owner": found.owner,
            "members": [{"player": player, "name": name} for player, name in names.items()],
            "removed": [{"player": player, "name": name} for player, name in removed_names.items() if name],
            "barred": connection.player in removed,
            "since": await self._first_month(found.game),
            "date": day.isoformat(),
            "room": room and room.code,
            "board": [ranked_row(room, row, names[row.player]) for row in rows if room],
            "month": day.isoformat()[:7],
            "table": _month_table([rows for _, rows in boards.values()], names),
        }

    async def _boards(self, club: Club, dates: list[str]) -> dict[str, tuple[Room, list[Ranked]]]:
        boards = {}
        for date, (code, _) in (await self.store.deals.dailies(club.game, dates)).items():
            if board := await self.store.rooms.board(code):
                seats = await self.store.rooms.seats(code, club.members)
                started = sorted((place(board.room, s), p) for p, s in seats.items() if s.started)
                boards[date] = board.room, rank(board.room, {player: seats[player] for _, player in started})
        return boards

    async def _first_month(self, game: str) -> str | None:
        if game not in self._first_months and (dates := await self.store.calendar.dailies(game)):
            self._first_months[game] = min(dates)[:7]
        return self._first_months.get(game)

    async def _find(self, code: str) -> Club:
        if club := await self.store.clubs.get(code):
            return club
        raise Refusal("no_such_club")

    async def _check_space(self, connection: Connection) -> None:
        if self.limits.enabled and len(await self.store.clubs.of(connection.player)) >= MOST_CLUBS:
            raise Refusal("too_many_clubs", limit=MOST_CLUBS, retry_ms=60_000)


def _month_table(days: list[list[Ranked]], names: dict[str, str]) -> list[Frame]:
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for rows in days:
        sharing = Counter(row.rank for row in rows if row.rank)
        for player, seat, its_rank in rows:
            if its_rank:
                below = sharing.total() - (its_rank - 1) - sharing[its_rank]
                totals[player].update(points=1 + below, played=1, wins=int(seat.status == Status.WON))
    order = sorted(totals, key=lambda player: (-totals[player]["points"], -totals[player]["wins"], player))
    ranks = shared_ranks(totals[player]["points"] for player in order)
    return [
        {"rank": its_rank, "player": player, "name": names[player], **totals[player]}
        for its_rank, player in zip(ranks, order, strict=True)
    ]
