"""What only a room's host may do."""

from typing import Any

from samedeal.errors import Refusal
from samedeal.rooms.draft import Draft
from samedeal.rooms.frames import room_frame
from samedeal.rooms.house import House
from samedeal.rooms.limits import NEW_PLAYERS
from samedeal.rooms.options import apply_settings
from samedeal.rooms.seating import give_seat
from samedeal.rooms.visitor import Visitor
from samedeal.store.deals import Deal
from samedeal.store.players import Player
from samedeal.text import friendly_name, new_player_id
from samedeal.wire import Frame

MOST_BOTS = 7


async def configure(
    house: House, visitor: Visitor, room: str, game: str | None = None, **settings: Any
) -> Frame:
    host, deal = visitor.player, None
    given_seed = {"seed": settings.pop("seed")} if "seed" in settings else {}

    async def edit(draft: Draft) -> None:
        nonlocal deal
        _require_own_lobby(draft, host)
        lobby = draft.room
        mode = settings.get("mode") or "live"
        if (mode == "solo" and draft.seats.keys() - {host}) or (mode == "open" and lobby.bots):
            raise Refusal("others_seated")
        typed_before = lobby.seed if lobby.seed_shown else None
        typed = given_seed.get("seed", typed_before)
        if (game or lobby.game, typed) != (lobby.game, typed_before):
            deal = await house.dealer.deal(game or lobby.game, typed)
            _redeal(draft, game or lobby.game, deal, shown=typed is not None)
        if settings.get("play") is False:
            draft.remove(host)
        elif "play" in settings and host not in draft.seats:
            give_seat(draft, host, bot=visitor.bot)
        apply_settings(lobby, settings, draft.now)
        house.presence.write_into(draft, host)

    draft = await house.ledger.change(room, edit)
    if deal:
        house.dealer.prove_later(draft.room)
    if (
        (follow := visitor.follows.get(room))
        and follow.listening
        and host in draft.seats
        and not follow.joined
    ):
        follow.joined = True
        house.presence.touch(room, host)
    return room_frame(draft.room)


def _redeal(draft: Draft, game: str, deal: Deal, *, shown: bool) -> None:
    room = draft.room
    room.game, room.seed, room.seed_shown, room.proven = game, deal.seed, shown, bool(deal.proof)
    draft.proof = deal.proof


async def kick(house: House, visitor: Visitor, room: str, player: str) -> Frame:
    def edit(draft: Draft) -> None:
        draft.require_host(visitor.player)
        if player == visitor.player:
            raise Refusal("kick_self")
        if player in draft.room.kicked:
            return
        if player not in draft.seats:
            raise Refusal("no_such_player")
        if draft.room.state == "finished":
            raise Refusal("room_finished")
        expel(draft, player)

    return room_frame((await house.ledger.change(room, edit, player)).room)


def expel(draft: Draft, player: str) -> None:
    """The seat goes, with its moves, and cannot be taken again."""
    draft.remove(player)
    draft.room.bots.pop(player, None)
    draft.room.kicked.append(player)
    if draft.room.mode == "solo":
        draft.room.state = "finished"


async def end(house: House, visitor: Visitor, room: str, in_s: int = 120) -> Frame:
    def edit(draft: Draft) -> None:
        draft.require_host(visitor.player)
        ending, at = draft.room, draft.now + in_s * 1000
        if ending.state == "lobby":
            raise Refusal("not_started")
        if ending.state != "finished":
            ending.ends_at = min(at, ending.ends_at or at)
            ending.closes_at = min(ending.ends_at, ending.closes_at or at)

    return room_frame((await house.ledger.change(room, edit)).room)


async def add_bot(house: House, visitor: Visitor, room: str, level: str = "medium") -> Frame:
    bot: Player | None = None

    async def edit(draft: Draft) -> None:
        nonlocal bot
        _require_own_lobby(draft, visitor.player)
        if len(draft.room.bots) >= MOST_BOTS:
            raise Refusal("too_many_bots", limit=MOST_BOTS)
        if bot is None:
            await house.limits.spend(NEW_PLAYERS, visitor.address)
            bot = Player(new_player_id(), friendly_name(level.title()), bot=True)
            await house.store.players.add(bot)
        give_seat(draft, bot.id, bot=True)
        draft.room.bots[bot.id] = level

    return room_frame((await house.ledger.change(room, edit)).room)


def _require_own_lobby(draft: Draft, player: str) -> None:
    draft.require_host(player)
    if draft.room.state != "lobby":
        raise Refusal("not_in_lobby")
