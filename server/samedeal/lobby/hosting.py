"""What only a room's host may do."""

from dataclasses import dataclass
from typing import Annotated, Unpack

from samedeal.deals.dealer import Dealer
from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.live.presence import Presence
from samedeal.model.draft import Draft
from samedeal.model.kinds import apply_settings, kind_of
from samedeal.model.room import State
from samedeal.rooms.frames import room_frame
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import Code, GameName, Level, PlayerId, RoomSettings, between
from samedeal.runtime.limits import NEW_PLAYERS, Limits
from samedeal.runtime.requests import request
from samedeal.store.players import Player, Players
from samedeal.text import friendly_name, new_player_id
from samedeal.wire import Frame

MOST_BOTS = 7


@dataclass
class Hosting:
    players: Players
    transactions: Transactions
    dealer: Dealer
    presence: Presence
    limits: Limits

    @request("configure")
    async def configure(
        self,
        connection: Connection,
        room: Code,
        game: GameName | None = None,
        **settings: Unpack[RoomSettings],
    ) -> Frame:
        host, deal = connection.player, None
        given_seed = {"seed": settings.pop("seed")} if "seed" in settings else {}

        async def edit(draft: Draft) -> None:
            nonlocal deal
            _require_own_lobby(draft, host)
            lobby = draft.room
            if settings.get("play") is False:
                draft.remove(host)
            elif "play" in settings and host not in draft.seats:
                kind_of(lobby).give_seat(draft, host, bot=connection.bot)
            apply_settings(lobby, dict(settings), draft.now)
            kind = kind_of(lobby)
            if (kind.capacity == 1 and draft.seats.keys() - {host}) or (lobby.bots and not kind.hosts_bots):
                raise Refusal("others_seated")
            typed_before = lobby.seed if lobby.seed_shown else None
            typed = given_seed.get("seed", typed_before)
            if (game or lobby.game, typed) != (lobby.game, typed_before):
                lobby.game = game or lobby.game
                deal = await self.dealer.deal(lobby.game, typed)
                lobby.seed, lobby.seed_shown, lobby.proven = deal.seed, typed is not None, bool(deal.proof)
                draft.proof = deal.proof
            self.presence.write_into(draft, host)

        draft = await self.transactions.change(room, edit)
        if deal:
            self.dealer.prove_later(draft.room)
        follow = connection.follows.get(room)
        if follow and follow.listening and not follow.joined and host in draft.seats:
            follow.joined = True
            self.presence.touch(room, host)
        return room_frame(draft.room)

    @request("kick")
    async def kick(self, connection: Connection, room: Code, player: PlayerId) -> Frame:
        def edit(draft: Draft) -> None:
            draft.require_host(connection.player)
            if player == connection.player:
                raise Refusal("kick_self")
            if player in draft.room.kicked:
                return
            if player not in draft.seats:
                raise Refusal("no_such_player")
            if draft.room.finished:
                raise Refusal("room_finished")
            kind_of(draft.room).expel(draft, player)

        return room_frame((await self.transactions.change(room, edit, player)).room)

    @request("end")
    async def end(
        self, connection: Connection, room: Code, in_s: Annotated[int, between(0, 30 * 86_400)] = 120
    ) -> Frame:
        def edit(draft: Draft) -> None:
            draft.require_host(connection.player)
            if draft.room.state == State.LOBBY:
                raise Refusal("not_started")
            draft.room.end_by(draft.now + in_s * 1000)

        return room_frame((await self.transactions.change(room, edit)).room)

    @request("add_bot")
    async def add_bot(self, connection: Connection, room: Code, level: Level = "medium") -> Frame:
        bot: Player | None = None

        async def edit(draft: Draft) -> None:
            nonlocal bot
            _require_own_lobby(draft, connection.player)
            if len(draft.room.bots) >= MOST_BOTS:
                raise Refusal("too_many_bots", limit=MOST_BOTS)
            if bot is None:
                await self.limits.spend(NEW_PLAYERS, connection.address)
                bot = Player(new_player_id(), friendly_name(level.title()), bot=True)
                await self.players.add(bot)
            kind_of(draft.room).give_seat(draft, bot.id, bot=True)
            draft.room.bots[bot.id] = level

        return room_frame((await self.transactions.change(room, edit)).room)


def _require_own_lobby(draft: Draft, player: str) -> None:
    draft.require_host(player)
    if draft.room.state != State.LOBBY:
        raise Refusal("not_in_lobby")
