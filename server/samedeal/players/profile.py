"""A player's own page, and the public one that their name leads to."""

from dataclasses import dataclass
from typing import Annotated

from samedeal.clubs.requests import Clubs
from samedeal.errors import Refusal
from samedeal.groups.news import News
from samedeal.live.connection import Connection
from samedeal.protocol.profile import Profile, PublicProfile
from samedeal.results.history import MOST_LISTED, History
from samedeal.results.ratings import rating_summaries
from samedeal.results.streaks import streaks_of
from samedeal.runtime.days import Days
from samedeal.runtime.fields import Count, PlayerId, between
from samedeal.runtime.requests import request
from samedeal.series.lists import SeriesLists
from samedeal.store.store import Store

_PAGE = 50


@dataclass
class Profiles:
    store: Store
    history: History
    days: Days
    clubs: Clubs
    series: SeriesLists
    news: News

    @request("profile")
    async def profile(
        self,
        connection: Connection,
        offset: Count = 0,
        limit: Annotated[int, between(0, _PAGE)] = _PAGE,
        unfinished_limit: Annotated[int, between(0, MOST_LISTED)] = MOST_LISTED,
    ) -> Profile:
        store, player = self.store, connection.player
        found = await store.players.get(player)
        unfinished = await self.history.unfinished(player, unfinished_limit) if unfinished_limit else []
        read_all = len(unfinished) < unfinished_limit
        streaks = await streaks_of(store, self.days, player)
        return Profile(
            player=player,
            name=connection.name,
            has_recovery=bool(found and found.has_recovery),
            streak=streaks.streak,
            best_streak=streaks.best_streak,
            **await self.history.finished(player, offset, limit),
            unfinished=unfinished,
            unfinished_total=len(unfinished) if read_all else await store.players.games_since(player, 0),
            ratings=await rating_summaries(store.ratings, player),
            clubs=await self.clubs.of_player(player),
            series=await self.series.of_player(player),
        )

    @request("player")
    async def public(self, connection: Connection, player: PlayerId) -> PublicProfile:
        found = await self.store.players.get(player)
        if found is None or found.banned:
            raise Refusal("unknown_player")
        return PublicProfile(
            player=player,
            name=found.name,
            bot=found.bot,
            ratings=await rating_summaries(self.store.ratings, player),
            titles=await self.news.titles(player, connection.player),
            best_games=await self.news.best_games(player),
        )
