"""Who a socket is: making a player, signing in by token, cookie or code, and signing out."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.live.connection import PLAYER_GONE, Connection
from samedeal.live.connections import Connections
from samedeal.players.admission import Admission
from samedeal.protocol.base import Ok
from samedeal.protocol.identity import PairCode, Pong, RecoveryCode, Welcome
from samedeal.results.history import History
from samedeal.runtime.fields import Flag, Name, Protocol, Text
from samedeal.runtime.limits import DEVICES, NEW_PLAYERS, Limits
from samedeal.runtime.requests import request
from samedeal.settings import Settings
from samedeal.store.players.players import Player
from samedeal.store.players.sign_in import PAIR_S, Login
from samedeal.store.store import Store
from samedeal.text import friendly_name, new_player_id

_ROOMS_LISTED = 200
_ROOMS_CHECKED = 20
"""Older ones are listed as the player's index has them, so that `hello` stays quick."""


@dataclass
class Identity:
    settings: Settings
    build: str
    store: Store
    admission: Admission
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
        suggested_name: Name | None = None,
        pair: Text | None = None,
        recovery: Text | None = None,
        passphrase: Text | None = None,
        new_player: Flag = False,
        bot: Flag = False,
        compact: Flag = False,
    ) -> Welcome:
        connection.compact |= compact
        players, sign_in, dismissals = self.store.players, self.store.sign_in, self.connections.dismissals
        if pair is not None:
            player, token = await self._by_pair_code(connection, pair, passphrase), ""
        elif recovery is not None:
            await self.admission.require_passphrase(passphrase, connection.address)
            login = await self._by_code(connection, sign_in.by_recovery_code, recovery, "wrong_recovery")
            player, token = login.player, ""
        elif token := token or connection.token:
            if (known := await self._by_token(connection, token, passphrase)) is None:
                raise Refusal("unknown_token")
            player = known
        elif not new_player and (
            known := await self._by_token(connection, connection.cookie_token, passphrase)
        ):
            player, token = known, connection.cookie_token
        else:
            await self.admission.require_passphrase(passphrase, connection.address)
            await self.limits.spend(NEW_PLAYERS, connection.address)
            shown = name or suggested_name or friendly_name()
            player = Player(new_player_id(), shown, bot, named=bool(name), visitor=not name)
            await players.add(player)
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
        rooms = [game.room for game in await self.history.unfinished(player.id, _ROOMS_CHECKED)]
        if len(rooms) == _ROOMS_CHECKED:
            rooms = list(await players.games(player.id, _ROOMS_LISTED))

        connection.token = token or await sign_in.issue_token(player.id)
        connection.name, connection.bot = player.name, bot or player.bot
        if not connection.player:
            connection.player = player.id
            self.connections.add(connection)
            # News of a sign-out, a deletion or a ban that came while this request ran missed this socket.
            if self.connections.dismissals != dismissals:
                still = await sign_in.by_token(connection.token)
                if still is None or still.player.banned:
                    connection.dismiss(PLAYER_GONE)
        return Welcome(
            player=player.id,
            name=connection.name,
            token=connection.token,
            now=self.store.now(),
            rooms=rooms,
            named=player.named,
            name_locked=player.locked,
            has_recovery=player.has_recovery,
            private=self.admission.private,
            public_url=self.settings.public_url,
            lan_url=next(iter(self.settings.lan_urls), None),
            lan_urls=list(self.settings.lan_urls),
            build=self.build,
        )

    async def _by_token(self, connection: Connection, token: str, passphrase: str | None) -> Player | None:
        if not token or (login := await self.store.sign_in.by_token(token)) is None:
            return None
        if self.admission.private and not login.admitted:
            await self.admission.require_passphrase(passphrase, connection.address)
            await self.store.sign_in.admit(login.player.id, token)
        return login.player

    async def _by_pair_code(self, connection: Connection, code: str, passphrase: str | None) -> Player:
        login = await self._by_code(connection, self.store.sign_in.by_pair_code, code, "pair_expired")
        if not login.admitted:
            await self.admission.require_passphrase(passphrase, connection.address)
        if not await self.store.sign_in.use_pair_code(code):
            raise Refusal("pair_expired")
        return login.player

    async def _by_code(
        self, connection: Connection, find: Callable[[str], Awaitable[Login | None]], code: str, wrong: str
    ) -> Login:
        if connection.player:
            raise Refusal("other_player")
        async with self.limits.guessing(connection.address, "", ""):
            if login := await find(code):
                return login
            await self.limits.note_wrong_code(connection.address)
            raise Refusal(wrong)

    @request("sign_out")
    async def sign_out(self, connection: Connection, others: Flag = False) -> Ok:
        player, sign_in = connection.player, self.store.sign_in
        if others:
            # The second pass voids any code or token that those devices made during the first.
            for _ in range(2):
                await sign_in.void_all_but(player, connection.token)
                await self.store.players.announce(player, signed_out=True)
            return Ok()
        # On a shared device the cookie may be another player's, which stays good.
        if (cookie := await sign_in.by_token(connection.cookie_token)) and cookie.player.id == player:
            await sign_in.void_token(player, connection.cookie_token)
        await sign_in.void_token(player, connection.token)
        await self.store.players.announce(player, signed_out=True)
        connection.dismiss(PLAYER_GONE)
        return Ok()

    @request("ping")
    async def ping(self, connection: Connection) -> Pong:
        return Pong(self.store.now())

    @request("pair")
    async def pair_device(self, connection: Connection) -> PairCode:
        await self.limits.spend(DEVICES, connection.player)
        code = await self.store.sign_in.issue_pair_code(connection.player)
        return PairCode(code, self.store.now() + PAIR_S * 1000)

    @request("recovery")
    async def recovery(self, connection: Connection) -> RecoveryCode:
        await self.limits.spend(DEVICES, connection.player)
        return RecoveryCode(await self.store.sign_in.issue_recovery_code(connection.player))
