"""The requests about a series, and what other subjects tell it."""

from dataclasses import dataclass
from typing import Annotated, Unpack

from samedeal.bots.bots import IN_A_ROOM, Bots
from samedeal.errors import Refusal
from samedeal.groups.totals import Scoreboard, Tally
from samedeal.live.connection import Connection
from samedeal.model.kinds import kind_of
from samedeal.model.room import SEATS, Room
from samedeal.protocol.base import Ok
from samedeal.protocol.series import SeriesFrame
from samedeal.runtime.fields import Code, Date, Flag, GameName, Key, PlayerId, between, missing_field
from samedeal.runtime.limits import NEW_ROOMS, Limits
from samedeal.runtime.requests import request
from samedeal.series.eligibility import Eligibility
from samedeal.series.followers import Followers
from samedeal.series.frames import series_frame
from samedeal.series.rounds import Rounds
from samedeal.series.series import Series
from samedeal.series.settings import SeriesSettings, configure
from samedeal.series.transactions import SeriesDraft, SeriesTransactions
from samedeal.store import keys
from samedeal.store.store import Store
from samedeal.text import new_code


@dataclass
class SeriesRequests:
    store: Store
    transactions: SeriesTransactions
    followers: Followers
    eligibility: Eligibility
    rounds: Rounds
    bots: Bots
    limits: Limits

    @request("create_series")
    async def create(
        self,
        connection: Connection,
        game: GameName,
        key: Key | None = None,
        club: Code | None = None,
        qualify: Annotated[int, between(2, SEATS)] | None = None,
        date: Date | None = None,
        **settings: Unpack[SeriesSettings],
    ) -> SeriesFrame:
        players, host, now = self.store.players, connection.player, self.store.now()
        play = settings.pop("play", None) is not False
        code = key is not None and await players.claimed_code(host, f"series {key}")
        if code and await self.store.series.exists(code):
            return await self.join(connection, code)
        series = Series(code=new_code(), game=game, owner=host, tally=Tally(firsts_break_ties=True))
        series.address = keys.digest(connection.address)
        if club:
            await self.eligibility.set_up(series, club, qualify, date)
        elif qualify or date:
            raise missing_field("club", "a club's code, for a final")
        configure(series, settings, now)
        await self.limits.spend(NEW_ROOMS, connection.address)
        if key is not None:
            series.code = await players.claim_code(host, f"series {key}", series.code)
        if club:
            await self.eligibility.announce(series, now)
        await self.eligibility.join(series, connection, now, play=play)
        await self.transactions.create(series)
        return await self.join(connection, series.code)

    @request("join_series")
    async def join(
        self, connection: Connection, series: Code, play: Flag | None = None, changes: Flag = False
    ) -> SeriesFrame:
        async def edit(draft: SeriesDraft) -> None:
            await self.eligibility.join(draft.group, connection, draft.now, play=play)
            if draft.group.is_member(connection.player) or draft.group.owner == connection.player:
                await self.store.series.note(connection.player, series, draft.now)

        async with self.followers.following(connection, series) as follower:
            follower.joined, follower.rev, follower.changes = True, None, changes
            draft = await self.transactions.change(series, edit)
            follower.rev = draft.group.rev
            return await self.frame(draft)

    @request("follow_series")
    async def follow(self, connection: Connection, series: Code, changes: Flag = False) -> SeriesFrame:
        async with self.followers.following(connection, series) as follower:
            frame = await self.lookup(connection, series)
            follower.rev, follower.changes = frame.rev, changes
            return frame

    @request("unfollow_series")
    async def unfollow(self, connection: Connection, series: Code) -> Ok:
        self.followers.unfollow(connection, series)
        return Ok()

    @request("lookup_series")
    async def lookup(self, connection: Connection, series: Code) -> SeriesFrame:
        draft = await self.transactions.read(series)
        frame = await self.frame(draft)
        frame.barred = connection.player in draft.group.removed
        return frame

    @request("configure_series")
    async def configure(
        self,
        connection: Connection,
        series: Code,
        game: GameName | None = None,
        host: PlayerId | None = None,
        **settings: Unpack[SeriesSettings],
    ) -> SeriesFrame:
        play = settings.pop("play", None)

        async def edit(draft: SeriesDraft) -> None:
            found = draft.group
            found.require_owner(connection.player)
            found.game, found.address = game or found.game, keys.digest(connection.address)
            configure(found, settings, draft.now)
            if play is not None:
                await self.eligibility.join(found, connection, draft.now, play=play)
            if host:
                found.hand_to(host, await draft.banned())

        draft = await self.transactions.change(series, edit)
        await self.rounds.update_room(draft.group)
        return await self.frame(draft)

    @request("next_round")
    async def next_round(self, connection: Connection, series: Code) -> SeriesFrame:
        return await series_frame(
            await self.rounds.start(series, connection.player, connection.address), self.store
        )

    @request("end_series")
    async def end(self, connection: Connection, series: Code) -> SeriesFrame:
        def edit(draft: SeriesDraft) -> None:
            draft.group.require_host_or_deputy(connection.player)
            draft.group.end()

        return await self.frame(await self.transactions.change(series, edit))

    @request("leave_series")
    async def leave(self, connection: Connection, series: Code, player: PlayerId | None = None) -> Ok:
        leaver = player or connection.player
        is_removal = leaver != connection.player

        def edit(draft: SeriesDraft) -> None:
            if is_removal:
                draft.group.require_owner(connection.player)
                if leaver not in draft.group.members and leaver not in draft.group.removed:
                    raise Refusal("no_such_player")
            draft.group.leave(leaver, for_good=is_removal)

        if not is_removal:
            self.followers.unfollow(connection, series)
        await self.rounds.update_room((await self.transactions.change(series, edit)).group, leaver)
        await self.store.series.forget(leaver, series)
        if is_removal:
            await self.bots.free(leaver)
        return Ok()

    async def add_bot(self, connection: Connection, series: str, level: str) -> SeriesFrame:
        bot = None

        async def edit(draft: SeriesDraft) -> None:
            nonlocal bot
            draft.group.require_owner(connection.player)
            if draft.group.final:
                raise Refusal("not_qualified")
            if sum(bool(member.level) for member in draft.group.present.values()) >= IN_A_ROOM:
                raise Refusal("too_many_bots", limit=IN_A_ROOM)
            bot = bot or await self.bots.make(level, connection.player, connection.address)
            draft.group.join(bot, draft.now, play=True, bot=True, level=level)

        return await self.frame(await self.transactions.change(series, edit))

    async def seat_requested(self, room: Room, connection: Connection) -> None:
        """Someone who takes a seat in a round becomes a member."""

        async def edit(draft: SeriesDraft) -> None:
            draft.group.require_not_removed(connection.player)
            await self.eligibility.require_entitled(draft.group, connection.player)
            if not draft.group.is_member(connection.player):
                await self.eligibility.join(draft.group, connection, draft.now, play=True)
                await self.store.series.note(connection.player, draft.group.code, draft.now)

        if room.series:
            await self.transactions.change_if_there(room.series, edit)

    async def close(self, code: str) -> None:
        """For the operator: it ends, and for good loses its listing and the host's name for it."""

        def edit(draft: SeriesDraft) -> None:
            series = draft.group
            series.name = series.name if series.name_locked else None
            series.name_locked, series.delisted, series.chosen["public"] = True, True, False
            series.end()

        if room := (await self.transactions.change(code, edit)).group.room:
            await self.rounds.rooms.change_if_there(room, lambda draft: kind_of(draft.room).close(draft))

    async def player_banned(self, player: str) -> None:
        """Any read replaces a banned host."""
        for code in await self.store.series.of(player):
            await self.transactions.read_if_there(code)

    async def player_deleted(self, player: str) -> None:
        for code in await self.store.series.of(player):
            if draft := await self.transactions.change_if_there(
                code, lambda draft: draft.group.leave(player)
            ):
                await self.rounds.update_room(draft.group)

    async def scoreboard(self, draft: SeriesDraft) -> Scoreboard:
        return draft.group.scoreboard(await draft.banned())

    async def frame(self, draft: SeriesDraft, viewer: str = "") -> SeriesFrame:
        return await series_frame(draft.group, self.store)
