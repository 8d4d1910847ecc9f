"""Making rooms. Each way claims its code first, so that asking again, on any node, gives the same room."""

from dataclasses import dataclass
from typing import Unpack

from samedeal.deals.dealer import Dealer, is_dealers_seed
from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.lobby.seating import Seating
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.model.room import Mode
from samedeal.model.seat import Seat, Status, chain_of
from samedeal.protocol.play import PracticeSeeds
from samedeal.protocol.rooms import RoomFrame
from samedeal.rooms.tables import replayed
from samedeal.rooms.transactions import Transactions, new_draft
from samedeal.runtime.fields import Code, Flag, GameName, Key, MoveCount, RoomSettings, bad_field, seed_for
from samedeal.runtime.limits import NEW_ROOMS, Limits, RateLimit
from samedeal.runtime.requests import request
from samedeal.store.contests.deals import Deal
from samedeal.store.rooms.encoding import decode_entry
from samedeal.store.store import Store
from samedeal.text import new_code
from samedeal_rules import MAX_MOVES, Game
from samedeal_rules.moves import UNDO

COPIED_MOVES = RateLimit("too_many_copies", 200_000, 86_400)
"""Playing on copies a game's moves, and the copy is kept."""


@dataclass
class Creation:
    store: Store
    transactions: Transactions
    dealer: Dealer
    seating: Seating
    limits: Limits

    @request("create")
    async def create(
        self,
        connection: Connection,
        game: GameName,
        key: Key | None = None,
        practice: Flag = False,
        typed: Flag = False,
        **settings: Unpack[RoomSettings],
    ) -> RoomFrame:
        player, seed = connection.player, seed_for(game, settings.pop("seed", None))
        if practice:
            _check_practice(seed, settings)
        code, is_new = await self._claim(connection, None if key is None else f"create {key}")
        if is_new:
            deal, now = await self.dealer.deal(game, seed, address=connection.address), self.store.now()
            draft = new_draft(code, game, deal, now, player, chosen=settings, seed_shown=seed is not None)
            if seed is not None and draft.room.play:
                first = await self.store.known_deals.note(player, game, deal.seed, code)
                draft.room.practice = practice
                draft.room.first_try = practice and first and not (typed or is_dealers_seed(seed))
            if draft.room.play:
                kind_of(draft.room).give_seat(draft, player, bot=connection.bot)
            else:
                await self.store.players.keep(player)
            await self.dealer.open_room(draft)
        return await self._enter(connection, code, seated=settings.get("play") is not False)

    @request("practice_seeds")
    async def practice_seeds(self, connection: Connection, game: GameName) -> PracticeSeeds:
        return PracticeSeeds(game, await self.store.known_deals.seeds(connection.player, game))

    @request("rematch")
    async def rematch(self, connection: Connection, room: Code) -> RoomFrame:
        player, fresh_code = connection.player, new_code()

        async def claim(draft: Draft) -> None:
            old = draft.room
            kind_of(old).check_rematch()
            seat = draft.seats.get(player) if player == old.host else draft.seat_of(player)
            if not old.finished and (seat is None or seat.active):
                raise Refusal("still_playing" if seat else "not_finished")
            if old.rematch is None:
                await self._check_rate_limits(connection)
                old.rematch = [fresh_code, player]

        claimed = await self.transactions.change(room, claim, player)
        old = claimed.room
        assert old.rematch
        code, host = old.rematch
        if not await self.store.rooms.exists(code):
            deal = await self.dealer.deal(old.game, address=connection.address)
            chosen = old.chosen | {"play": old.play or host != old.host}
            kicked = [other for other in old.kicked if other != host]  # The host's game may have been struck.
            draft = new_draft(
                code, old.game, deal, claimed.now, host, chosen=chosen, kicked=kicked, bots=old.bots
            )
            if draft.room.play:
                kind_of(draft.room).give_seat(
                    draft, host, bot=host in claimed.seats and claimed.seats[host].bot
                )
            for bot in old.bots:
                kind_of(draft.room).give_seat(draft, bot, bot=True)
            await self.dealer.open_room(draft)

        def note_next_room(draft: Draft) -> None:
            draft.room.next_room = code

        await self.transactions.change(room, note_next_room)
        return await self._enter(connection, code, seated=player in claimed.seats)

    @request("play_on")
    async def play_on(
        self, connection: Connection, room: Code, at: MoveCount | None = None, key: Key | None = None
    ) -> RoomFrame:
        player, rooms = connection.player, self.store.rooms
        finished = await self.transactions.read(room, player)
        old, seat, now = finished.room, finished.seat_of(player), finished.now
        if not old.finished:
            raise Refusal("not_finished")
        count = seat.moves if at is None else at
        if count > seat.moves:
            raise bad_field("at", f"at most the game's {seat.moves} moves", at)
        at_its_end = count == MAX_MOVES or (seat.status == Status.WON and count == seat.moves)
        if at_its_end or not seat.started or (at is None and seat.status != Status.TIMEOUT):
            raise Refusal("not_timed_out")
        code, is_new = await self._claim(
            connection, f"play_on {room}" + ("" if at is None else f" {at} {key}"), count
        )
        if is_new:
            deal, chosen = Deal(old.seed, await rooms.proof(room)), {"mode": Mode.SOLO}
            draft = new_draft(
                code, old.game, deal, now, player, chosen=chosen, seed_shown=True, unranked=True
            )
            lines, moves = await rooms.log(room, player, seat)
            time_ms = decode_entry(lines[count - 1]).time_ms if count else 0
            origin = now - (seat.elapsed_ms(now) if count == seat.moves > 0 else time_ms)
            stopped = Seat(
                time_ms, status=Status.PLAYING, origin=origin, paused_at=now, joined_at=now, bot=seat.bot
            )
            draft.put(player, _with_counters_at(await replayed(old, moves[:count]), seat, stopped))
            draft.logs[player] = "".join(f"{line}\n" for line in lines[:count]).encode()
            await self.dealer.open_room(draft)
        return await self.seating.join(connection, code)

    async def _claim(
        self, connection: Connection, key: str | None, copied_moves: int = 0
    ) -> tuple[str, bool]:
        """The code that a request's key stands for, and whether its room is yet to be made."""
        players = self.store.players
        code = key and await players.claimed_code(connection.player, key)
        if code and await self.store.rooms.exists(code):
            return code, False
        await self._check_rate_limits(connection)
        if copied_moves:
            await self.limits.spend(COPIED_MOVES, connection.address, copied_moves)
        return await players.claim_code(connection.player, key, new_code()) if key else new_code(), True

    async def _check_rate_limits(self, connection: Connection) -> None:
        await self.seating.check_space(connection)
        await self.limits.spend(NEW_ROOMS, connection.address)

    async def _enter(self, connection: Connection, code: str, *, seated: bool) -> RoomFrame:
        return await (self.seating.join if seated else self.seating.attend)(connection, code)


def _check_practice(seed: object, settings: RoomSettings) -> None:
    if seed is None or settings.get("mode") != Mode.SOLO or settings.get("play") is False:
        raise bad_field("practice", "false but in a solo room with a seed", True)
    if settings.get("public"):
        raise bad_field("public", "false in a practice game", True)
    if limit := settings.get("time_limit_s"):
        raise bad_field("time_limit_s", "null in a practice game", limit)


def _with_counters_at(game: Game, old: Seat, new: Seat) -> Seat:
    """The new seat, with the counters that the old one had when its game stood as `game` does."""
    hinted_at = tuple(count for count in old.hinted_at if count <= game.moves)
    return new.replace(
        chain=chain_of(game.history) if game.moves else 0,
        moves=game.moves,
        progress=game.progress,
        runs=game.runs,
        undos=game.history.count(UNDO),
        hints=old.hints if game.moves == old.moves else len(hinted_at),
        hinted_at=hinted_at,
    )
