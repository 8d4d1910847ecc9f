"""The seeds that each player has played knowingly. They last as long as the player."""

from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.players.players import Players

_MOST_READ = 20_000


class KnownDeals:
    def __init__(self, db: Database, players: Players) -> None:
        self._db = db
        self._players = players

    async def note(self, player: str, game: str, seed: str, room: str) -> bool:
        """Returns whether that room is the player's first with this deal. Idempotent."""
        field = f"{game} {seed}"
        await self._players.write(player, "HSETNX", "deals", field, room)
        return bool(await self._db.call("HGET", keys.player(player, "deals"), field) == room.encode())

    async def seeds(self, player: str, game: str) -> list[str]:
        fields: set[str] = set()
        async for some in self._db.scan_hash(keys.player(player, "deals")):
            fields.update(some)
            if len(fields) >= _MOST_READ:
                break
        return sorted(field.partition(" ")[2] for field in fields if field.startswith(f"{game} "))
