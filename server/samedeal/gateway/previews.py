"""The title that a chat shows for a link to the page."""

from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote

from samedeal.clubs.requests import Clubs
from samedeal.errors import Refusal
from samedeal.model.kinds import kind_of
from samedeal.results.boards import Boards
from samedeal.runtime.fields import tidy_code
from samedeal.runtime.limits import Limits
from samedeal.store.store import Store
from samedeal_rules.games import variant_named

PLAIN_TITLE = "Same Deal: race friends at solitaire"


@dataclass
class Previews:
    store: Store
    boards: Boards
    clubs: Clubs
    limits: Limits

    async def title(self, path: str, address: str) -> str:
        if describe := {"/r/": self._room, "/s/": self._series, "/c/": self.clubs.preview}.get(path[:3]):
            code = tidy_code(unquote(path.split("/")[2]))
            with suppress(Refusal):  # The page itself says what is wrong, in the reader's language.
                async with self.limits.guessing(address, "", code):
                    return await describe(code)
        return PLAIN_TITLE

    async def _room(self, code: str) -> str:
        room = (await self.boards.read(code)).room
        return kind_of(room).title(await self._name(room.host), variant_named(room.game).title)

    async def _series(self, code: str) -> str:
        for series in await self.store.series.summaries([code]):
            host, game = await self._name(series["host"]), variant_named(series["game"]).title
            invitation = f"{host} invites you to a series of races at {game}"
            return f"{series['name']}: {invitation}" if series["name"] else invitation
        raise Refusal("no_such_series")

    async def _name(self, host: str | None) -> str:
        return await self.store.players.name(host) or "A friend"
