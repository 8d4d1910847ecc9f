"""Running a room, which is mostly for its host alone."""

from dataclasses import dataclass
from typing import Annotated, Unpack

from samedeal.bots.bots import IN_A_ROOM, Bots
from samedeal.deals.dealer import Dealer
from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.live.presence import Presence
from samedeal.model.draft import Draft
from samedeal.model.kinds import apply_settings, kind_of
from samedeal.model.room import State
from samedeal.protocol.rooms import RoomFrame
from samedeal.protocol.series import SeriesFrame
from samedeal.rooms.frames import room_frame
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import (
    Code,
    GameName,
    Level,
    PlayerId,
    RoomSettings,
    between,
    missing_field,
    seed_for,
)
from samedeal.runtime.requests import request
from samedeal.series.requests import SeriesRequests
from samedeal.store.contests.deals import Deal
from samedeal.store.rooms.rooms import Rooms


@dataclass
class Hosting:
    rooms: Rooms
    transactions: Transactions
    dealer: Dealer
    presence: Presence
    bots: Bots
    series: SeriesRequests

    @request("configure")
    async def configure(
        self,
        connection: Connection,
        room: Code,
        game: GameName | None = None,
        **settings: Unpack[RoomSettings],
    ) -> RoomFrame:
        host = connection.player
        dealt: dict[tuple[str, str | int | None], Deal] = {}
        unseen: tuple[str, Deal] | None = None
        given_seed = {"seed": settings.pop("seed")} if "seed" in settings else {}

        async def edit(draft: Draft) -> None:
            nonlocal unseen
            _require_own_lobby(draft, host)
            lobby, unseen = draft.room, None
            if settings.get("play") is False:
                draft.remove(host)
            elif "play" in settings and host not in draft.seats:
                kind_of(lobby).give_seat(draft, host, bot=connection.bot)
            apply_settings(lobby, dict(settings), draft.now)
            kind = kind_of(lobby)
            if (kind.capacity == 1 and draft.seats.keys() - {host}) or (lobby.bots and not kind.hosts_bots):
                raise Refusal("others_seated")
            typed_before = lobby.seed if lobby.seed_shown else None
            typed = seed_for(game or lobby.game, given_seed.get("seed", typed_before))
            if (game or lobby.game, typed) != (lobby.game, typed_before):
                if lobby.proven and not lobby.seed_shown:
                    unseen = lobby.game, Deal(lobby.seed, await self.rooms.proof(room))
                lobby.game = game or lobby.game
                if (lobby.game, typed) not in dealt:
                    dealt[lobby.game, typed] = await self.dealer.deal(
                        lobby.game, typed, address=connection.address
                    )
                deal = dealt[lobby.game, typed]
                lobby.seed, lobby.seed_shown, lobby.proven = deal.seed, typed is not None, bool(deal.proof)
                draft.proof = deal.proof
            self.presence.write_into(draft, host)

        draft = await self.transactions.change(room, edit)
        if unseen:
            await self.dealer.put_back(*unseen, draft.room)
        if dealt:
            self.dealer.prove_later(draft.room)
        follow = connection.follows.get(room)
        if follow and follow.listening and not follow.joined and host in draft.seats:
            follow.joined = True
            self.presence.touch(room, host)
        return room_frame(draft.room)

    @request("kick")
    async def kick(self, connection: Connection, room: Code, player: PlayerId) -> RoomFrame:
        async def edit(draft: Draft) -> None:
            draft.require_host(connection.player)
            if player == connection.player:
                raise Refusal("kick_self")
            if player in draft.room.kicked:
                return
            if player not in draft.seats:
                raise Refusal("no_such_player")
            if draft.room.finished:
                raise Refusal("room_finished")
            if not draft.seats[player].active:
                raise Refusal("result_stands")
            if player in draft.room.bots:
                await self.bots.free(player)
            kind_of(draft.room).expel(draft, player)

        return room_frame((await self.transactions.change(room, edit, player)).room)

    @request("end")
    async def end(
        self, connection: Connection, room: Code, in_s: Annotated[int, between(0, 30 * 86_400)] = 120
    ) -> RoomFrame:
        def edit(draft: Draft) -> None:
            draft.require_host(connection.player)
            if draft.room.state == State.LOBBY:
                raise Refusal("not_started")
            draft.room.end_by(draft.now + in_s * 1000)

        return room_frame((await self.transactions.change(room, edit)).room)

    @request("skip_bots")
    async def skip_bots(self, connection: Connection, room: Code) -> RoomFrame:
        """Anyone seated may end a race in which only the server's bots are left."""

        def edit(draft: Draft) -> None:
            draft.seat_of(connection.player)
            if draft.room.finished:
                return
            playing = {player for player, seat in draft.seats.items() if seat.active}
            if not draft.room.bots or playing - draft.room.bots.keys():
                raise Refusal("people_still_playing")
            draft.room.end_by(draft.now)

        return room_frame((await self.transactions.change(room, edit, connection.player)).room)

    @request("add_bot")
    async def add_bot(
        self,
        connection: Connection,
        room: Code | None = None,
        series: Code | None = None,
        level: Level = "medium",
    ) -> RoomFrame | SeriesFrame:
        if room is None:
            if series is None:
                raise missing_field("room", "a code of 8 characters")
            return await self.series.add_bot(connection, series, level)
        bot = None

        async def edit(draft: Draft) -> None:
            nonlocal bot
            _require_own_lobby(draft, connection.player)
            if len(draft.room.bots) >= IN_A_ROOM:
                raise Refusal("too_many_bots", limit=IN_A_ROOM)
            bot = bot or await self.bots.make(level, connection.player, connection.address)
            kind_of(draft.room).give_seat(draft, bot, bot=True)
            draft.room.bots[bot] = level

        return room_frame((await self.transactions.change(room, edit)).room)


def _require_own_lobby(draft: Draft, player: str) -> None:
    draft.require_host(player)
    if draft.room.state != State.LOBBY:
        raise Refusal("not_in_lobby")
