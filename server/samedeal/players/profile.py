"""A player's own page, and the public one that their name leads to."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Annotated

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.results.history import MOST_LISTED, History
from samedeal.results.ratings import rating_summaries
from samedeal.results.streaks import streaks_of
from samedeal.runtime.days import Days
from samedeal.runtime.fields import Count, PlayerId, between
from samedeal.runtime.requests import request
from samedeal.store.store import Store
from samedeal.wire import Frame

_PAGE = 50


@dataclass
class Profiles:
    store: Store
    history: History
    days: Days
    parts: dict[str, Callable[[str], Awaitable[object]]] = field(default_factory=dict)
    """More fields of `profile`, each with the way to read it for a player."""

    @request("profile")
    async def profile(
        self,
        connection: Connection,
        offset: Count = 0,
        limit: Annotated[int, between(0, _PAGE)] = _PAGE,
        unfinished_limit: Annotated[int, between(0, MOST_LISTED)] = MOST_LISTED,
    ) -> Frame:
        store, player = self.store, connection.player
        found = await store.players.get(player)
        unfinished = await self.history.unfinished(player, unfinished_limit) if unfinished_limit else []
        read_all = len(unfinished) < unfinished_limit
        return {
            "type": "profile",
            "player": player,
            "name": connection.name,
            "has_recovery": bool(found and found.has_recovery),
            **(await streaks_of(store, self.days, player))._asdict(),
            **await self.history.finished(player, offset, limit),
            "unfinished": unfinished,
            "unfinished_total": len(unfinished) if read_all else await store.players.games_since(player, 0),
            "ratings": await rating_summaries(store.ratings, player),
            **{name: await read(player) for name, read in self.parts.items()},
        }

    @request("player")
    async def public(self, connection: Connection, player: PlayerId) -> Frame:
        found = await self.store.players.get(player)
        if found is None or found.banned:
            raise Refusal("unknown_player")
        ratings = await rating_summaries(self.store.ratings, player)
        return {"type": "player", "player": player, "name": found.name, "bot": found.bot, "ratings": ratings}
