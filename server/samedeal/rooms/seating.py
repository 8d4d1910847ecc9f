"""Coming, going and starting."""

from samedeal.errors import Refusal
from samedeal.rooms import lifecycle
from samedeal.rooms.draft import Draft
from samedeal.rooms.frames import ok, room_frame
from samedeal.rooms.gallery import Gallery
from samedeal.rooms.history import check_unfinished
from samedeal.rooms.house import House
from samedeal.rooms.hub import Follow
from samedeal.rooms.tables import own_table_frame
from samedeal.rooms.visitor import Visitor
from samedeal.store.model import SEATS, Seat
from samedeal.wire import Frame, encode_push

_COUNTED_AT_ONCE = 20
"""Beyond this many spectators, one more is counted within a second and not in the reply."""


def give_seat(draft: Draft, player: str, *, bot: bool) -> None:
    room = draft.room
    if player in room.kicked:
        raise Refusal("kicked")
    if room.mode == "live" and room.state != "lobby":
        raise Refusal("room_closed" if room.state == "finished" else "race_started")
    if lifecycle.is_closed(room, draft.now):
        raise Refusal("room_closed")
    if room.mode != "open" and draft.total >= (SEATS if room.mode == "live" else 1):
        raise Refusal("room_full")
    if bot and room.date:
        raise Refusal("no_bots")
    after_the_others = max((seat.joined_at + 1 for seat in draft.seats.values()), default=0)
    draft.put(player, Seat(joined_at=max(draft.now, after_the_others), bot=bot))


async def join(house: House, visitor: Visitor, room: str) -> Frame:
    player = visitor.player

    async def edit(draft: Draft) -> None:
        if player not in draft.seats:
            if has_watched:
                raise Refusal("has_watched")
            give_seat(draft, player, bot=visitor.bot)
            await check_unfinished(house, player)
        if player == draft.room.host:
            draft.room.host_left = False
        house.presence.write_into(draft, player)

    async with house.hubs.following(visitor, room) as follow:
        has_watched = follow.hub.gallery is not None and follow.hub.gallery.shows_tables_to(follow)
        follow.joined = True
        draft = await house.ledger.change(room, edit, player)
        started = draft.seats[player].status != "waiting"
        table = await own_table_frame(house.store, visitor, draft) if started else None
        reply = await listen(house, follow)
        if table:
            visitor.push(encode_push(table))
        if follow.missed_move > draft.seats[player].rev:
            house.hubs.push_table(follow)
        return reply


async def listen(house: House, follow: Follow) -> Frame:
    """Starts the pushes, with the standings. Gives the room as of that moment."""
    hub, visitor = follow.hub, follow.visitor
    await house.store.rooms.catch_up(hub.code)
    if visitor.player in hub.roster.seats:
        hub.roster.names.setdefault(visitor.player, visitor.name)
    visitor.push(await hub.standings())
    if hub.gallery:
        hub.gallery.remove(follow)
    follow.listening, follow.standings_seen = True, hub.roster.serial
    house.presence.check_room(hub)
    return room_frame(hub.room)


async def watch(house: House, visitor: Visitor, room: str, player: str | None = None) -> Frame:
    def count_in(draft: Draft) -> None:
        if visitor.player == draft.room.host:
            draft.room.host_left = False
        house.presence.write_into(draft, visitor.player)

    async with house.hubs.following(visitor, room) as follow:
        draft = await house.ledger.read(room, visitor.player, player or "")
        own, over = draft.seats.get(visitor.player), draft.room.state == "finished"
        racing = own is not None and own.active and not over
        if player and draft.room.sealed and not over:
            raise Refusal("sealed")
        if racing and not draft.room.sealed:
            raise Refusal("still_playing")
        if player and player not in draft.seats:
            raise Refusal("no_such_player")
        if racing:
            return await listen(house, follow)
        await house.store.rooms.catch_up(room)
        hub = follow.hub
        gallery = hub.gallery = hub.gallery or Gallery(hub)
        await gallery.admit(follow, player)
        if gallery.size <= _COUNTED_AT_ONCE or visitor.player == hub.room.host:
            await house.ledger.change(room, count_in, visitor.player)
            await house.store.rooms.catch_up(room)
        house.presence.check_room(hub)
        return room_frame(hub.room)


async def leave(house: House, visitor: Visitor, room: str) -> Frame:
    player = visitor.player

    def edit(draft: Draft) -> None:
        if draft.room.state == "lobby":
            draft.remove(player)
            draft.room.host_left = draft.room.host_left or player == draft.room.host
        house.presence.write_into(draft, player)

    if follow := visitor.follows.get(room):
        house.hubs.unfollow(follow)
    visitor.tables.pop(room, None)
    await house.ledger.change(room, edit, player)
    return ok()


async def start(house: House, visitor: Visitor, room: str) -> Frame:
    async def edit(draft: Draft) -> None:
        if draft.room.mode == "live":
            _start_race(draft, visitor.player)
        elif draft.seat_of(visitor.player).status == "waiting":
            if lifecycle.is_closed(draft.room, draft.now):
                raise Refusal("room_closed")
            if draft.room.date:
                await house.store.players.note_day(visitor.player, draft.room.date)
            lifecycle.begin_game(draft, visitor.player, draft.now)

    return room_frame((await house.ledger.change(room, edit, visitor.player)).room)


def _start_race(draft: Draft, player: str) -> None:
    room = draft.room
    if room.state != "lobby" and player in draft.seats:
        return
    if player not in (room.host, room.deputy):
        raise Refusal("not_host")
    if room.state == "lobby":
        if not draft.total:
            raise Refusal("no_players")
        room.state, room.starts_at = "countdown", draft.now + room.countdown_s * 1000
        room.ends_at = room.starts_at + room.time_limit_s * 1000 if room.time_limit_s else None
        room.host_nodes = []
