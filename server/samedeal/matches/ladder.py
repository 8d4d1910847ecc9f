"""What anyone may read of ratings: the ladder, and a player's chart and rivals."""

from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.runtime.fields import Count, GameName, Limit, PlayerId
from samedeal.runtime.requests import request
from samedeal.store.store import Store
from samedeal.wire import Frame

_POINTS = 100
_RIVALS = 50
_MATCHES_WITH_RIVALS = 200


@dataclass
class Ladder:
    store: Store

    @request("ratings")
    async def ladder(
        self, connection: Connection, game: GameName, offset: Count = 0, limit: Limit = 100
    ) -> Frame:
        ratings = self.store.ratings
        total, page = await ratings.ladder(game, offset, limit)
        names = await self.store.players.names(row.player for row in page)
        rows = [row._asdict() | {"name": names[row.player]} for row in page]
        you = None
        if (own := await ratings.get(game, connection.player)).matches:
            you = {"player": connection.player, "name": connection.name, **await ratings.describe(game, own)}
        return {"type": "ratings", "game": game, "total": total, "rows": rows, "you": you}

    @request("rating_history")
    async def history(self, connection: Connection, game: GameName, player: PlayerId | None = None) -> Frame:
        ratings, players, player = self.store.ratings, self.store.players, player or connection.player
        if not (await players.names([player]))[player]:
            raise Refusal("unknown_player")
        matches = (await ratings.get(game, player)).matches
        latest = await ratings.entries(game, player, range(matches, 0, -1)[:_MATCHES_WITH_RIVALS])
        names = await players.names(list(dict.fromkeys(entry.rival for entry in latest))[:_RIVALS])
        records = await ratings.against(game, player, list(names))
        versus = (await ratings.against(game, connection.player, [player]))[player]
        return {
            "type": "rating_history",
            "game": game,
            "player": player,
            "points": [
                (each.at, each.after.shown) for each in await ratings.chart(game, player, matches, _POINTS)
            ],
            "rivals": [{"player": rival, "name": name, **records[rival]} for rival, name in names.items()],
            "versus": versus if any(versus.values()) else None,
        }
