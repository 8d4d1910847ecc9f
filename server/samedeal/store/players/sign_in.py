"""What signs a player in: a device's token, a pairing code or a recovery code. Only hashes are stored.

Each setting of the server's passphrase has a *stamp*. A token or a pairing code carries the stamp under which
its device was admitted, so a change of passphrase outdates them all with one write.
"""

import hashlib
import secrets
from typing import NamedTuple

from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.players.players import VISITOR_S, Player, Players
from samedeal.text import new_code, read_code

PAIR_S = 600
_PAIR_LENGTH = 12
_RECOVERY_LENGTH = 20
"""At five bits a character, 100 bits: too many to find from the hash."""
_KEPT, _GONE = -1, -2  # What PTTL answers for a key with no lifetime, and for no key.


class Login(NamedTuple):
    player: Player
    admitted: bool
    """Whether it was issued or confirmed under the present passphrase."""


class SignIn:
    def __init__(self, db: Database, players: Players) -> None:
        self._db = db
        self._players = players
        self._stamp = ""

    async def use_passphrase(self, passphrase: bytes) -> bool:
        """At a node's start; empty for none. Returns whether this is the first that the store has noted.

        The first stamp is empty, like that of the tokens of earlier formats, which so stay admitted.
        """
        is_first = await self._db.call("HSETNX", keys.PASSPHRASE, "salt", secrets.token_hex(16))
        salt = await self._db.call("HGET", keys.PASSPHRASE, "salt")
        hashed = hashlib.scrypt(passphrase, salt=salt, n=2**14, r=8, p=1).hex() if passphrase else ""
        stamp = await self._db.run("passphrase", [keys.PASSPHRASE], hashed, secrets.token_hex(4))
        self._stamp = stamp.decode()
        return bool(is_first)

    async def has_tokens(self) -> bool:
        async for _ in self._db.scan(keys.token("*")):
            return True
        return False

    async def issue_token(self, player: str) -> str:
        """The token is admitted, and lasts as long as its player does."""
        token = secrets.token_urlsafe(24)
        key, owner = keys.token(keys.digest(token)), [keys.player(player, p) for p in ("name", "tokens")]
        await self._db.call("SET", key, self._stamped(player), "EX", VISITOR_S)
        left_ms = await self._db.run("add_token", owner, keys.digest(token))
        if left_ms in (_KEPT, _GONE):
            await self._db.call("PERSIST" if left_ms == _KEPT else "DEL", key)
        return token

    async def by_token(self, token: str) -> Login | None:
        return await self._login(await self._db.call("GET", keys.token(keys.digest(token))))

    async def admit(self, player: str, token: str) -> None:
        await self._db.call("SET", keys.token(keys.digest(token)), self._stamped(player), "XX", "KEEPTTL")

    async def void_among(self, tokens: list[str]) -> set[str]:
        found = await self._db.get_many([keys.token(keys.digest(token)) for token in tokens])
        return {token for token, owner in zip(tokens, found, strict=True) if owner is None}

    async def void_token(self, player: str, token: str) -> None:
        await self._void(player, keys.digest(token))

    async def void_all_but(self, player: str, token: str) -> None:
        """Voids the player's codes, and every other token."""
        for digest in await self._db.call("SMEMBERS", keys.player(player, "pairs")):
            await self._db.call("DEL", keys.pair(digest.decode()))
        if digest := await self._db.call("GETDEL", keys.player(player, "recovery")):
            await self._db.call("DEL", keys.recovery(digest.decode()))
        for digest in await self._db.call("SMEMBERS", keys.player(player, "tokens")):
            if digest.decode() != keys.digest(token):
                await self._void(player, digest.decode())

    async def _void(self, player: str, digest: str) -> None:
        await self._db.call("DEL", keys.token(digest))
        await self._db.call("SREM", keys.player(player, "tokens"), digest)

    async def issue_pair_code(self, player: str) -> str:
        code, listed = new_code(_PAIR_LENGTH), keys.player(player, "pairs")
        await self._db.call("SADD", listed, keys.digest(code))
        await self._db.call("EXPIRE", listed, PAIR_S)
        await self._db.call("SET", keys.pair(keys.digest(code)), self._stamped(player), "EX", PAIR_S)
        return _in_fours(code)

    async def by_pair_code(self, typed: str) -> Login | None:
        return await self._login(await self._db.call("GET", _pair_key(typed)))

    async def use_pair_code(self, typed: str) -> bool:
        """False if another device was quicker."""
        return bool(await self._db.call("DEL", _pair_key(typed)))

    async def issue_recovery_code(self, player: str) -> str:
        """Voids the one before."""
        code = new_code(_RECOVERY_LENGTH)
        digest = keys.digest(code)
        await self._db.call("SET", keys.recovery(digest), player)
        replaced = await self._players.write(player, "SET", "recovery", digest, "GET")
        if unused := replaced[0] if replaced else digest.encode():
            await self._db.call("DEL", keys.recovery(unused.decode()))
        return _in_fours(code)

    async def by_recovery_code(self, typed: str) -> Login | None:
        digest = keys.digest(read_code(typed, _RECOVERY_LENGTH) or "")
        owner = await self._db.call("GET", keys.recovery(digest))
        # The player's own key decides, as a crash can leave a voided code's key behind.
        if owner and await self._db.call("GET", keys.player(owner.decode(), "recovery")) == digest.encode():
            player = await self._players.get(owner.decode())
            return player and Login(player, admitted=False)
        return None

    def _stamped(self, player: str) -> str:
        return f"{player} {self._stamp}".rstrip()

    async def _login(self, stored: bytes | None) -> Login | None:
        if stored is None:
            return None
        owner, _, stamp = stored.decode().partition(" ")
        player = await self._players.get(owner)
        return player and Login(player, admitted=stamp == self._stamp)


def _pair_key(typed: str) -> str:
    return keys.pair(keys.digest(read_code(typed, _PAIR_LENGTH) or ""))


def _in_fours(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
