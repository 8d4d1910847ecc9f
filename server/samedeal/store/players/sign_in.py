"""The codes that sign a player in on another device. Only their hashes are stored."""

from samedeal.store import keys
from samedeal.store.client.connection import Database
from samedeal.store.players.players import Player, Players
from samedeal.text import new_code, read_code

PAIR_S = 600
_PAIR_LENGTH = 12
_RECOVERY_LENGTH = 20
"""At five bits a character, 100 bits: too many to find from the hash."""


class SignInCodes:
    def __init__(self, db: Database, players: Players) -> None:
        self._db = db
        self._players = players

    async def issue_pair_code(self, player: str) -> str:
        code = new_code(_PAIR_LENGTH)
        await self._db.call("SET", keys.pair(keys.digest(code)), player, "EX", PAIR_S)
        return _in_fours(code)

    async def by_pair_code(self, typed: str) -> Player | None:
        """Uses the code up."""
        code = read_code(typed, _PAIR_LENGTH)
        player = code and await self._db.call("GETDEL", keys.pair(keys.digest(code)))
        return await self._players.get(player.decode()) if player else None

    async def issue_recovery_code(self, player: str) -> str:
        """Voids the one before."""
        code = new_code(_RECOVERY_LENGTH)
        digest = keys.digest(code)
        await self._db.call("SET", keys.recovery(digest), player)
        replaced = await self._players.write(player, "SET", "recovery", digest, "GET")
        if unused := replaced[0] if replaced else digest.encode():
            await self._db.call("DEL", keys.recovery(unused.decode()))
        return _in_fours(code)

    async def by_recovery_code(self, typed: str) -> Player | None:
        digest = keys.digest(read_code(typed, _RECOVERY_LENGTH) or "")
        player = await self._db.call("GET", keys.recovery(digest))
        # The player's own key decides, as a crash can leave a voided code's key behind.
        if player and await self._db.call("GET", keys.player(player.decode(), "recovery")) == digest.encode():
            return await self._players.get(player.decode())
        return None


def _in_fours(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
