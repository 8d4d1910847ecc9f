"""Who a socket is: making a player, and signing in by token, cookie, pairing code or recovery code."""

import hmac
import unicodedata
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.live.connection import PLAYER_GONE, Connection
from samedeal.live.connections import Connections
from samedeal.results.history import History
from samedeal.runtime.fields import Flag, Name, Protocol, Text
from samedeal.runtime.limits import DEVICES, NEW_PLAYERS, Limits
from samedeal.runtime.requests import request
from samedeal.settings import Settings
from samedeal.store.players.players import Player
from samedeal.store.players.sign_in import PAIR_S
from samedeal.store.store import Store
from samedeal.text import friendly_name, new_player_id
from samedeal.wire import Frame


@dataclass
class Identity:
    settings: Settings
    build: str
    store: Store
    connections: Connections
    history: History
    limits: Limits

    @request("hello")
    async def hello(
        self,
        connection: Connection,
        protocol: Protocol,
        token: Text | None = None,
        name: Name | None = None,
        pair: Text | None = None,
        recovery: Text | None = None,
        passphrase: Text | None = None,
        bot: Flag = False,
        compact: Flag = False,
    ) -> Frame:
        connection.compact |= compact
        players, codes = self.store.players, self.store.sign_in
        if pair is not None:
            player, token = await self._by_code(connection, codes.by_pair_code, pair, "pair_expired"), ""
        elif recovery is not None:
            player = await self._by_code(connection, codes.by_recovery_code, recovery, "wrong_recovery")
            token = ""
        elif token := token or connection.token:
            if (known := await players.by_token(token)) is None:
                raise Refusal("unknown_token")
            player = known
        elif connection.cookie_token and (known := await players.by_token(connection.cookie_token)):
            player, token = known, connection.cookie_token
        else:
            player = await self._create(connection, name, passphrase, bot=bot)
        if player.banned:
            raise Refusal("banned")
        if connection.player not in ("", player.id):
            raise Refusal("other_player")

        if player.visitor and token:
            await players.renew(player.id)
        if name and (name != player.name or not player.named) and await players.rename(player.id, name):
            player = player._replace(name=name, named=True)
        if bot and not player.bot:
            await players.mark_bot(player.id)
        games = await self.history.unfinished(player.id)

        connection.token = token or await players.issue_token(player.id)
        connection.name, connection.bot = player.name, bot or player.bot
        if not connection.player:
            connection.player = player.id
            self.connections.add(connection)
            # News of a deletion or a ban that came while this request ran did not reach this socket.
            if (token or pair or recovery) and not (await players.names([player.id]))[player.id]:
                connection.dismiss(PLAYER_GONE)
        return {
            "type": "welcome",
            "player": player.id,
            "name": connection.name,
            "token": connection.token,
            "now": self.store.db.now(),
            "rooms": [game["room"] for game in games],
            "named": player.named,
            "name_locked": player.locked,
            "has_recovery": player.has_recovery,
            "public_url": self.settings.public_url,
            "lan_url": self.settings.lan_url,
            "build": self.build,
        }

    async def _by_code(
        self, connection: Connection, find: Callable[[str], Awaitable[Player | None]], code: str, wrong: str
    ) -> Player:
        if connection.player:
            raise Refusal("other_player")
        async with self.limits.guessing(connection.address, "", ""):
            if player := await find(code):
                return player
            await self.limits.note_wrong_code(connection.address)
            raise Refusal(wrong)

    async def _create(
        self, connection: Connection, name: str | None, passphrase: str | None, *, bot: bool
    ) -> Player:
        if expected := self.settings.passphrase:
            if passphrase is None:
                raise Refusal("passphrase")
            async with self.limits.guessing(connection.address, "", ""):
                if not hmac.compare_digest(_as_typed(passphrase), _as_typed(expected)):
                    await self.limits.note_wrong_code(connection.address)
                    raise Refusal("passphrase")
        await self.limits.spend(NEW_PLAYERS, connection.address)
        player = Player(new_player_id(), name or friendly_name(), bot, named=bool(name), visitor=not name)
        await self.store.players.add(player)
        return player

    @request("ping")
    async def ping(self, connection: Connection) -> Frame:
        return {"type": "pong", "now": self.store.db.now()}

    @request("pair")
    async def pair_device(self, connection: Connection) -> Frame:
        await self.limits.spend(DEVICES, connection.player)
        code = await self.store.sign_in.issue_pair_code(connection.player)
        return {"type": "pair", "code": code, "expires_at": self.store.db.now() + PAIR_S * 1000}

    @request("recovery")
    async def recovery(self, connection: Connection) -> Frame:
        await self.limits.spend(DEVICES, connection.player)
        return {"type": "recovery", "code": await self.store.sign_in.issue_recovery_code(connection.player)}


def _as_typed(passphrase: str) -> bytes:
    """A phone may add a space at the end, or write an accented letter in another form."""
    return unicodedata.normalize("NFKC", passphrase).strip().encode()
