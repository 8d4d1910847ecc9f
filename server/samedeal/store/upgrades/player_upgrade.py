"""Brings one player from format 1 to format 2. It is idempotent, and may stop at any point."""

from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.players.history import HistoryStore
from samedeal.store.players.players import VISITOR_S, Players

# A hosted bot's seats are in no index, so every bot is kept.
_WORTH_KEEPING = (
    "games",
    "history",
    "results",
    "days",
    "clubs",
    "series",
    "keys",
    "named",
    "recovery",
    "banned",
    "bot",
)


async def upgrade_player(db: Database, player: str) -> None:
    players = Players(db)
    found = await players.get(player)
    if found is None:
        return
    await HistoryStore(db, players).upgrade(player)
    if found.named:
        await players.index_name(player, found.name)
        return
    names = [keys.player(player, part) for part in ("visitor", "name", *_WORTH_KEEPING)]
    if await db.run("expire_visitor", names, found.name):
        await players.renew(player)
        tokens = [
            keys.token(each.decode()) for each in await db.call("SMEMBERS", keys.player(player, "tokens"))
        ]
        for token in tokens:
            await db.call("EXPIRE", token, VISITOR_S)
        # They may have taken a seat meanwhile.
        for token in () if await db.call("GET", names[0]) else tokens:
            await db.call("PERSIST", token)
