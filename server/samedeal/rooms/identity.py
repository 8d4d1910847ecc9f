"""Who a socket is, and what a player can do with their own data."""

from functools import partial

from samedeal.errors import Refusal
from samedeal.rooms.days import streaks
from samedeal.rooms.draft import Draft
from samedeal.rooms.frames import ok
from samedeal.rooms.history import stats, unfinished_games
from samedeal.rooms.house import House
from samedeal.rooms.lifecycle import end_game
from samedeal.rooms.limits import DEVICES, NEW_PLAYERS
from samedeal.rooms.visitor import PLAYER_GONE, Visitor
from samedeal.store.players import PAIR_S, Player
from samedeal.text import friendly_name, new_player_id
from samedeal.wire import Frame

_WELCOME_GAMES = 200
_PROFILE_GAMES = 2000
_EVERY_GAME = 2**31
_HISTORY_PAGE = 50


async def hello(
    house: House,
    visitor: Visitor,
    protocol: int,
    token: str | None = None,
    name: str | None = None,
    pair: str | None = None,
    bot: bool = False,
) -> Frame:
    players = house.store.players
    if visitor.player and pair is not None:
        raise Refusal("other_player")
    token = token or visitor.token
    if pair is not None:
        player, token = await players.by_pair_code(pair), ""
    elif token:
        player = await players.by_token(token)
    else:
        await house.limits.spend(NEW_PLAYERS, visitor.address)
        player = Player(new_player_id(), name or friendly_name(), bot)
        await players.add(player)
    if player is None:
        raise Refusal("unknown_token" if pair is None else "pair_expired")
    if player.banned:
        raise Refusal("banned")
    if visitor.player not in ("", player.id):
        raise Refusal("other_player")
    if name and name != player.name:
        await players.rename(player.id, name)
    if bot and not player.bot:
        await players.mark(player.id, "bot")
    games = await unfinished_games(house, player.id, _WELCOME_GAMES)

    visitor.token = token or await players.issue_token(player.id)
    visitor.name, visitor.bot = name or player.name, bot or player.bot
    if not visitor.player:
        visitor.player = player.id
        house.guests.add(visitor)
    return {
        "type": "welcome",
        "player": player.id,
        "name": visitor.name,
        "token": visitor.token,
        "now": house.store.db.now(),
        "rooms": [game["room"] for game in games],
        "public_url": house.settings.public_url,
        "lan_url": house.settings.lan_url,
        "build": house.build,
    }


async def ping(house: House, visitor: Visitor) -> Frame:
    return {"type": "pong", "now": house.store.db.now()}


async def profile(house: House, visitor: Visitor, offset: int = 0) -> Frame:
    store, player = house.store, visitor.player
    unfinished = await unfinished_games(house, player, _PROFILE_GAMES)
    results = sorted(await store.players.results(player), key=lambda result: -result["played_at"])
    return {
        "type": "profile",
        "player": player,
        "name": visitor.name,
        **streaks(await store.players.days(player), house.days.date_at(store.db.now())),
        "stats": stats(results),
        "unfinished": unfinished,
        "total": len(results),
        "history": results[offset : offset + _HISTORY_PAGE],
        "clubs": [{"club": c.code, "name": c.name, "game": c.game} for c in await store.clubs.of(player)],
    }


async def pair_device(house: House, visitor: Visitor) -> Frame:
    await house.limits.spend(DEVICES, visitor.player)
    code = await house.store.players.issue_pair_code(visitor.player)
    return {"type": "pair", "code": code, "expires_at": house.store.db.now() + PAIR_S * 1000}


async def delete_me(house: House, visitor: Visitor) -> Frame:
    store, player = house.store, visitor.player
    for game in await unfinished_games(house, player, _EVERY_GAME):
        await house.ledger.change_if_there(game["room"], partial(_withdraw, player), player)
    for club in await store.clubs.of(player):
        await store.clubs.leave(club.code, player)
    await store.players.delete(player)
    visitor.dismiss(PLAYER_GONE)
    return ok()


def _withdraw(player: str, draft: Draft) -> None:
    seat = draft.seats.get(player)
    if seat and seat.status == "playing":
        end_game(draft, player, "resigned", draft.now)
    elif seat and seat.active:
        draft.remove(player)
    if draft.room.host == player:
        draft.room.host_left = True
