"""Making rooms. Each kind claims its code first, so that asking again, on any node, gives the same room."""

from typing import Any

from samedeal.errors import Refusal
from samedeal.rooms import seating
from samedeal.rooms.draft import Draft
from samedeal.rooms.history import check_unfinished
from samedeal.rooms.house import House
from samedeal.rooms.limits import NEW_ROOMS
from samedeal.rooms.options import apply_settings
from samedeal.rooms.visitor import Visitor
from samedeal.store.deals import Deal
from samedeal.store.model import Room
from samedeal.text import new_code
from samedeal.wire import Frame
from samedeal_rules import MAX_MOVES


def new_draft(
    code: str, game: str, deal: Deal, host: str | None, settings: dict[str, Any], now: int
) -> Draft:
    room = Room(code, game, deal.seed, host, now, proven=bool(deal.proof))
    apply_settings(room, settings, now)
    draft = Draft.of_new(room)
    draft.proof = deal.proof
    return draft


async def create(
    house: House,
    visitor: Visitor,
    game: str,
    seed: str | None = None,
    key: str | None = None,
    **settings: Any,
) -> Frame:
    code, player = new_code(), visitor.player
    if key is not None:
        code = await house.store.players.claim_code(player, f"create {key}", code)
    if key is None or not await house.store.rooms.exists(code):
        await _check_allowances(house, visitor)
        deal = await house.dealer.deal(game, seed)
        draft = new_draft(code, game, deal, player, settings, house.store.db.now())
        draft.room.seed_shown = seed is not None
        if draft.room.play:
            seating.give_seat(draft, player, bot=visitor.bot)
        await _open(house, draft)
    if settings.get("play") is not False:
        return await seating.join(house, visitor, code)
    return await _attend(house, visitor, code)


async def rematch(house: House, visitor: Visitor, room: str) -> Frame:
    player, fresh_code = visitor.player, new_code()

    async def claim(draft: Draft) -> None:
        old = draft.room
        if old.date:
            raise Refusal("daily_once")
        seat = draft.seats.get(player) if player == old.host else draft.seat_of(player)
        if old.state != "finished" and (seat is None or seat.active):
            raise Refusal("still_playing" if seat else "not_finished")
        if old.rematch is None:
            await _check_allowances(house, visitor)
            old.rematch = [fresh_code, player]

    claimed = await house.ledger.change(room, claim, player)
    old = claimed.room
    assert old.rematch
    code, host = old.rematch
    if not await house.store.rooms.exists(code):
        settings = old.chosen | {"play": old.play or host != old.host}
        draft = new_draft(code, old.game, await house.dealer.deal(old.game), host, settings, claimed.now)
        draft.room.kicked = old.kicked
        if draft.room.play:
            seating.give_seat(draft, host, bot=host in claimed.seats and claimed.seats[host].bot)
        draft.room.bots = old.bots
        for bot in old.bots:
            seating.give_seat(draft, bot, bot=True)
        await _open(house, draft)

    def point_the_way(draft: Draft) -> None:
        draft.room.next_room = code

    await house.ledger.change(room, point_the_way)
    if player in claimed.seats:
        return await seating.join(house, visitor, code)
    return await _attend(house, visitor, code)


async def play_on(house: House, visitor: Visitor, room: str) -> Frame:
    player = visitor.player
    finished = await house.ledger.read(room, player)
    old, seat, now = finished.room, finished.seat_of(player), finished.now
    if old.state != "finished":
        raise Refusal("not_finished")
    if seat.status != "timeout" or seat.moves == MAX_MOVES:
        raise Refusal("not_timed_out")
    code = await house.store.players.claim_code(player, f"play_on {room}", new_code())
    if not await house.store.rooms.exists(code):
        await _check_allowances(house, visitor)
        deal = Deal(old.seed, await house.store.rooms.proof(room))
        draft = new_draft(code, old.game, deal, player, {"mode": "solo"}, now)
        draft.room.seed_shown = draft.room.unranked = True
        stopped = seat._replace(origin=now - seat.elapsed_ms(now), paused_at=now, ended_at=0)
        draft.put(player, stopped._replace(status="playing", joined_at=now, nodes=()))
        lines, _ = await house.store.rooms.log(room, player, seat)
        draft.logs[player] = "".join(f"{line}\n" for line in lines).encode()
        await _open(house, draft)
    return await seating.join(house, visitor, code)


async def _check_allowances(house: House, visitor: Visitor) -> None:
    house.hubs.check_space(visitor)
    await check_unfinished(house, visitor.player)
    await house.limits.spend(NEW_ROOMS, visitor.address)


async def _open(house: House, draft: Draft) -> None:
    await house.ledger.create(draft)
    house.dealer.prove_later(draft.room)


async def _attend(house: House, visitor: Visitor, code: str) -> Frame:
    """A host with no seat gets the room's pushes, and no tables until they ask to watch."""
    async with house.hubs.following(visitor, code) as follow:
        await house.ledger.change(code, lambda draft: house.presence.write_into(draft, visitor.player))
        return await seating.listen(house, follow)
