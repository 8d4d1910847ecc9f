"""What anyone may read of ratings: the ladder, and a player's chart and rivals."""

from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.protocol.base import extend
from samedeal.protocol.matches import LadderEntry, LadderFrame, OwnRating, RatingHistory, RivalRecord, Versus
from samedeal.results.ratings import rating_summary
from samedeal.runtime.fields import Count, GameName, Limit, PlayerId
from samedeal.runtime.requests import request
from samedeal.store.store import Store

_POINTS = 100
_RIVALS = 50
_MATCHES_WITH_RIVALS = 200


@dataclass
class RatingRequests:
    store: Store

    @request("ratings")
    async def ladder(
        self, connection: Connection, game: GameName, offset: Count = 0, limit: Limit = 100
    ) -> LadderFrame:
        total, page = await self.store.ratings.ladder.page(game, offset, limit)
        names = await self.store.players.names(row.player for row in page)
        rows = [
            LadderEntry(player, names[player], rank, rating.shown, rating.deviation, rating.matches)
            for rank, player, rating in page
        ]
        own = await rating_summary(self.store.ratings, game, connection.player)
        you = extend(own, OwnRating, player=connection.player, name=connection.name) if own else None
        return LadderFrame(game, total, rows, you)

    @request("rating_history")
    async def history(
        self, connection: Connection, game: GameName, player: PlayerId | None = None
    ) -> RatingHistory:
        ratings, players, player = self.store.ratings, self.store.players, player or connection.player
        if not await players.name(player):
            raise Refusal("unknown_player")
        log = await ratings.log(game, player)
        latest = await ratings.latest(log, _MATCHES_WITH_RIVALS)
        names = await players.names(list(dict.fromkeys(entry.rival for entry in latest))[:_RIVALS])
        records = await ratings.against(game, player, list(names))
        versus = (await ratings.against(game, connection.player, [player]))[player]
        return RatingHistory(
            game,
            player,
            points=[(each.at, each.after.shown) for each in await ratings.chart(log, _POINTS)],
            rivals=[RivalRecord(*records[rival], rival, name) for rival, name in names.items()],
            versus=Versus(*versus) if any(versus) else None,
        )
