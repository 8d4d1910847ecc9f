"""The requests about a club."""

import datetime
from dataclasses import dataclass
from typing import Unpack

from samedeal.clubs.club import Club
from samedeal.clubs.frames import club_frame, my_club
from samedeal.clubs.scoreboards import open_boards, read_scoreboard
from samedeal.clubs.settings import ClubSettings, configure
from samedeal.clubs.transactions import ClubDraft, ClubTransactions
from samedeal.errors import Refusal
from samedeal.groups.export import scoreboard_csv
from samedeal.groups.results import each_counted, recount
from samedeal.groups.totals import Scoreboard
from samedeal.live.connection import Connection
from samedeal.protocol.base import Ok
from samedeal.protocol.clubs import ClubFrame, ClubSummary, MyClubs
from samedeal.runtime.days import Days
from samedeal.runtime.fields import Code, Date, GameName, Name, PlayerId
from samedeal.runtime.limits import NEW_ROOMS, Limits
from samedeal.runtime.requests import request
from samedeal.store.store import Store
from samedeal.text import new_code
from samedeal_rules import ranking
from samedeal_rules.games import variant_named

MOST_CLUBS = 20
_LEADERS = 3


@dataclass
class Clubs:
    store: Store
    transactions: ClubTransactions
    limits: Limits
    days: Days

    @request("create_club")
    async def create(
        self, connection: Connection, name: Name, game: GameName, **settings: Unpack[ClubSettings]
    ) -> ClubFrame:
        player, now = connection.player, self.store.now()
        club = Club(code=new_code(), name=name, game=game, owner=player, first_day=datetime.date.min)
        configure(club, settings, self.days)
        club.first_day = self.days.in_zone(club.timezone).date_at(now)
        club.admit(player, now, bot=connection.bot)
        club.begin_day(club.first_day)
        club.set_season(settings.get("season"))
        await self._check_space(player)
        await self.limits.spend(NEW_ROOMS, connection.address)
        await self.store.clubs.note(player, club.code)
        await self.transactions.create(club)
        return await self._joined(connection, club.code)

    @request("configure_club")
    async def configure(
        self,
        connection: Connection,
        club: Code,
        name: Name | None = None,
        game: GameName | None = None,
        owner: PlayerId | None = None,
        **settings: Unpack[ClubSettings],
    ) -> ClubFrame:
        async def edit(draft: ClubDraft) -> None:
            found = draft.group
            found.require_owner(connection.player)
            counting = found.running, found.tally.best_of
            configure(found, settings, self.days)
            found.rename(name or found.name)
            found.game = game or found.game
            found.today.counts = found.today.date.isoweekday() in found.weekdays
            if settings.get("season", found.season) != found.season:
                found.set_season(settings["season"])
            if owner:
                found.hand_to(owner, await draft.banned())
            if found.running and counting != (found.running, found.tally.best_of):
                found.set_tally(await recount(draft, found.tally, found.running.dates()), draft.now)

        await self.transactions.change(club, edit)
        return await self.show(connection, club)

    @request("join_club")
    async def join(self, connection: Connection, club: Code) -> ClubFrame:
        player = connection.player

        async def edit(draft: ClubDraft) -> None:
            is_new = not draft.group.is_member(player)
            draft.group.join(player, draft.now, bot=connection.bot)
            if is_new and not await self.store.clubs.note(player, club):
                raise Refusal("unknown_token")

        if not (await self.transactions.read(club)).group.is_member(player):
            await self._check_space(player)
        await self.transactions.change(club, edit)
        return await self._joined(connection, club)

    @request("leave_club")
    async def leave(self, connection: Connection, club: Code, player: PlayerId | None = None) -> Ok:
        leaver = player or connection.player

        def edit(draft: ClubDraft) -> None:
            if leaver != connection.player:
                draft.group.require_owner(connection.player)
            if leaver in draft.group.members:
                draft.group.leave(leaver, for_good=leaver != connection.player)

        await self.transactions.change(club, edit)
        await self.store.clubs.forget(leaver, club)
        return Ok()

    @request("readmit")
    async def readmit(self, connection: Connection, club: Code, player: PlayerId) -> ClubFrame:
        def edit(draft: ClubDraft) -> None:
            draft.group.require_owner(connection.player)
            draft.group.removed = [other for other in draft.group.removed if other != player]

        return await self.frame(await self.transactions.change(club, edit), connection.player)

    @request("club")
    async def show(self, connection: Connection, club: Code, date: Date | None = None) -> ClubFrame:
        draft = await self.transactions.read(club)
        return await club_frame(draft, self.days, connection.player, _day(draft.group, date))

    @request("clubs")
    async def mine(self, connection: Connection) -> MyClubs:
        player = connection.player
        return MyClubs(
            [await my_club(draft, self.days, player, connection.name) for draft in await self._of(player)]
        )

    async def of_player(self, player: str) -> list[ClubSummary]:
        return [ClubSummary(d.group.code, d.group.name or "", d.group.game) for d in await self._of(player)]

    async def csv(self, code: str, date: datetime.date | None) -> bytes:
        draft = await self.transactions.read(code)
        season = draft.group.season_of(_day(draft.group, date))
        boards = await open_boards(draft, season)
        scoreboard = await read_scoreboard(draft, season, await draft.banned(), boards)
        days = {name: places async for name, places in each_counted(draft, scoreboard.tally.counted)}
        days |= {day.isoformat(): each.places for day, each in boards.items()}
        columns = {name: ranking.points(days[name].ranks) for name in scoreboard.tally.counted}
        return scoreboard_csv(scoreboard, await self.store.players.names(scoreboard.members), columns)

    async def preview(self, code: str) -> str:
        """What a chat shows for the club's link."""
        draft = await self.transactions.read(code)
        club, scoreboard = draft.group, await self.scoreboard(draft)
        top = [player for player, rank in scoreboard.ranks().items() if rank][:_LEADERS]
        names = await self.store.players.names(top)
        leaders = ", ".join(
            f"{names[player]} {scoreboard.total(player).points}" for player in top if names[player]
        )
        return f"{club.name}, a {variant_named(club.game).title} club" + (f": {leaders}" if leaders else "")

    async def player_banned(self, player: str) -> None:
        """Any read replaces a banned owner."""
        await self._of(player)

    async def player_deleted(self, player: str) -> None:
        for code in await self.store.clubs.of(player):
            await self.transactions.change_if_there(code, lambda draft: draft.group.leave(player))

    async def scoreboard(self, draft: ClubDraft) -> Scoreboard:
        return await read_scoreboard(
            draft, draft.group.season_of(draft.group.today.date), await draft.banned()
        )

    async def frame(self, draft: ClubDraft, viewer: str) -> ClubFrame:
        return await club_frame(draft, self.days, viewer, draft.group.today.date)

    async def _joined(self, connection: Connection, code: str) -> ClubFrame:
        if await self.store.players.get(connection.player) is None:  # They have deleted themselves meanwhile.
            await self.transactions.change_if_there(code, lambda draft: draft.group.leave(connection.player))
            raise Refusal("unknown_token")
        return await self.show(connection, code)

    async def _of(self, player: str) -> list[ClubDraft]:
        drafts = [await self.transactions.read_if_there(code) for code in await self.store.clubs.of(player)]
        return [draft for draft in drafts if draft and draft.group.is_member(player)]

    async def _check_space(self, player: str) -> None:
        if self.limits.enabled and len(await self._of(player)) >= MOST_CLUBS:
            raise Refusal("too_many_clubs", limit=MOST_CLUBS, retry_ms=60_000)


def _day(club: Club, date: datetime.date | None) -> datetime.date:
    if date and date > club.today.date:
        raise Refusal("no_such_day")
    return date or club.today.date
