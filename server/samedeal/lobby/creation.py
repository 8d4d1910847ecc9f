"""Making rooms. Each way claims its code first, so that asking again, on any node, gives the same room."""

from dataclasses import dataclass
from typing import Unpack

from samedeal.deals.dealer import Dealer
from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.lobby.seating import Seating
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.model.room import Mode
from samedeal.model.seat import Status
from samedeal.rooms.transactions import Transactions, new_draft
from samedeal.runtime.fields import Code, GameName, Key, RoomSettings
from samedeal.runtime.limits import NEW_ROOMS, Limits
from samedeal.runtime.requests import request
from samedeal.store.deals import Deal
from samedeal.store.store import Store
from samedeal.text import new_code
from samedeal.wire import Frame
from samedeal_rules import MAX_MOVES


@dataclass
class Creation:
    store: Store
    transactions: Transactions
    dealer: Dealer
    seating: Seating
    limits: Limits

    @request("create")
    async def create(
        self, connection: Connection, game: GameName, key: Key | None = None, **settings: Unpack[RoomSettings]
    ) -> Frame:
        code, player, seed = new_code(), connection.player, settings.pop("seed", None)
        if key is not None:
            code = await self.store.players.claim_code(player, f"create {key}", code)
        if key is None or not await self.store.rooms.exists(code):
            await self._check_allowances(connection)
            deal, now = await self.dealer.deal(game, seed), self.store.db.now()
            draft = new_draft(code, game, deal, now, player, chosen=settings, seed_shown=seed is not None)
            if draft.room.play:
                kind_of(draft.room).give_seat(draft, player, bot=connection.bot)
            await self._open(draft)
        return await self._enter(connection, code, seated=settings.get("play") is not False)

    @request("rematch")
    async def rematch(self, connection: Connection, room: Code) -> Frame:
        player, fresh_code = connection.player, new_code()

        async def claim(draft: Draft) -> None:
            old = draft.room
            kind_of(old).check_rematch()
            seat = draft.seats.get(player) if player == old.host else draft.seat_of(player)
            if not old.finished and (seat is None or seat.active):
                raise Refusal("still_playing" if seat else "not_finished")
            if old.rematch is None:
                await self._check_allowances(connection)
                old.rematch = [fresh_code, player]

        claimed = await self.transactions.change(room, claim, player)
        old = claimed.room
        assert old.rematch
        code, host = old.rematch
        if not await self.store.rooms.exists(code):
            deal, chosen = (
                await self.dealer.deal(old.game),
                old.chosen | {"play": old.play or host != old.host},
            )
            draft = new_draft(
                code, old.game, deal, claimed.now, host, chosen=chosen, kicked=old.kicked, bots=old.bots
            )
            if draft.room.play:
                kind_of(draft.room).give_seat(
                    draft, host, bot=host in claimed.seats and claimed.seats[host].bot
                )
            for bot in old.bots:
                kind_of(draft.room).give_seat(draft, bot, bot=True)
            await self._open(draft)

        def link_to_it(draft: Draft) -> None:
            draft.room.next_room = code

        await self.transactions.change(room, link_to_it)
        return await self._enter(connection, code, seated=player in claimed.seats)

    @request("play_on")
    async def play_on(self, connection: Connection, room: Code) -> Frame:
        player, rooms = connection.player, self.store.rooms
        finished = await self.transactions.read(room, player)
        old, seat, now = finished.room, finished.seat_of(player), finished.now
        if not old.finished:
            raise Refusal("not_finished")
        if seat.status != Status.TIMEOUT or seat.moves == MAX_MOVES:
            raise Refusal("not_timed_out")
        code = await self.store.players.claim_code(player, f"play_on {room}", new_code())
        if not await rooms.exists(code):
            await self._check_allowances(connection)
            deal, chosen = Deal(old.seed, await rooms.proof(room)), {"mode": Mode.SOLO}
            draft = new_draft(
                code, old.game, deal, now, player, chosen=chosen, seed_shown=True, unranked=True
            )
            stopped = seat._replace(origin=now - seat.elapsed_ms(now), paused_at=now, ended_at=0)
            draft.put(player, stopped._replace(status=Status.PLAYING, joined_at=now, nodes=()))
            lines, _ = await rooms.log(room, player, seat)
            draft.logs[player] = "".join(f"{line}\n" for line in lines).encode()
            await self._open(draft)
        return await self.seating.join(connection, code)

    async def _check_allowances(self, connection: Connection) -> None:
        await self.seating.check_space(connection)
        await self.limits.spend(NEW_ROOMS, connection.address)

    async def _open(self, draft: Draft) -> None:
        await self.transactions.create(draft)
        self.dealer.prove_later(draft.room)

    async def _enter(self, connection: Connection, code: str, *, seated: bool) -> Frame:
        return await (self.seating.join if seated else self.seating.attend)(connection, code)
