"""Who a socket is, and what a player can do with their own data."""

from dataclasses import dataclass
from functools import partial

from samedeal.errors import Refusal
from samedeal.live.connection import PLAYER_GONE, Connection
from samedeal.live.connections import Connections
from samedeal.model.draft import Draft
from samedeal.model.seat import Status
from samedeal.results.history import History, stats
from samedeal.rooms.frames import ok
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.days import Days, streaks
from samedeal.runtime.fields import (
    Count,
    Flag,
    Name,
    Protocol,
    Text,
)
from samedeal.runtime.limits import DEVICES, NEW_PLAYERS, Limits
from samedeal.runtime.requests import request
from samedeal.settings import Settings
from samedeal.store.players import PAIR_S, Player
from samedeal.store.store import Store
from samedeal.text import friendly_name, new_player_id
from samedeal.wire import Frame

_WELCOME_GAMES = 200
_PROFILE_GAMES = 2000
_EVERY_GAME = 2**31
_HISTORY_PAGE = 50


@dataclass
class Identity:
    settings: Settings
    build: str
    store: Store
    transactions: Transactions
    connections: Connections
    history: History
    limits: Limits
    days: Days

    @request("hello")
    async def hello(
        self,
        connection: Connection,
        protocol: Protocol,
        token: Text | None = None,
        name: Name | None = None,
        pair: Text | None = None,
        bot: Flag = False,
    ) -> Frame:
        players = self.store.players
        if connection.player and pair is not None:
            raise Refusal("other_player")
        token = token or connection.token
        if pair is not None:
            player, token = await players.by_pair_code(pair), ""
        elif token:
            player = await players.by_token(token)
        else:
            await self.limits.spend(NEW_PLAYERS, connection.address)
            player = Player(new_player_id(), name or friendly_name(), bot)
            await players.add(player)
        if player is None:
            raise Refusal("unknown_token" if pair is None else "pair_expired")
        if player.banned:
            raise Refusal("banned")
        if connection.player not in ("", player.id):
            raise Refusal("other_player")
        if name and name != player.name:
            await players.rename(player.id, name)
        if bot and not player.bot:
            await players.mark(player.id, "bot")
        games = await self.history.unfinished(player.id, _WELCOME_GAMES)

        connection.token = token or await players.issue_token(player.id)
        connection.name, connection.bot = name or player.name, bot or player.bot
        if not connection.player:
            connection.player = player.id
            self.connections.add(connection)
        return {
            "type": "welcome",
            "player": player.id,
            "name": connection.name,
            "token": connection.token,
            "now": self.store.db.now(),
            "rooms": [game["room"] for game in games],
            "public_url": self.settings.public_url,
            "lan_url": self.settings.lan_url,
            "build": self.build,
        }

    @request("ping")
    async def ping(self, connection: Connection) -> Frame:
        return {"type": "pong", "now": self.store.db.now()}

    @request("profile")
    async def profile(self, connection: Connection, offset: Count = 0) -> Frame:
        store, player = self.store, connection.player
        unfinished = await self.history.unfinished(player, _PROFILE_GAMES)
        results = sorted(await store.players.results(player), key=lambda result: -result["played_at"])
        return {
            "type": "profile",
            "player": player,
            "name": connection.name,
            **streaks(await store.players.days(player), self.days.date_at(store.db.now())),
            "stats": stats(results),
            "unfinished": unfinished,
            "total": len(results),
            "history": results[offset : offset + _HISTORY_PAGE],
            "clubs": [{"club": c.code, "name": c.name, "game": c.game} for c in await store.clubs.of(player)],
        }

    @request("pair")
    async def pair_device(self, connection: Connection) -> Frame:
        await self.limits.spend(DEVICES, connection.player)
        code = await self.store.players.issue_pair_code(connection.player)
        return {"type": "pair", "code": code, "expires_at": self.store.db.now() + PAIR_S * 1000}

    @request("delete_me")
    async def delete_me(self, connection: Connection) -> Frame:
        store, player = self.store, connection.player
        for game in await self.history.unfinished(player, _EVERY_GAME):
            await self.transactions.change_if_there(game["room"], partial(_withdraw, player), player)
        for club in await store.clubs.of(player):
            await store.clubs.leave(club.code, player)
        await store.players.delete(player)
        connection.dismiss(PLAYER_GONE)
        return ok()


def _withdraw(player: str, draft: Draft) -> None:
    seat = draft.seats.get(player)
    if seat and seat.status == Status.PLAYING:
        draft.end_game(player, Status.RESIGNED, draft.now)
    elif seat and seat.active:
        draft.remove(player)
    if draft.room.host == player:
        draft.room.host_left = True
