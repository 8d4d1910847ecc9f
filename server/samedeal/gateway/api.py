"""The addresses under /api/ that tell of rooms, series, clubs or players. A private server guards each."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote

from samedeal.clubs.requests import Clubs
from samedeal.errors import Refusal
from samedeal.gateway.messages import JSON, NOT_FOUND, Request, Response, as_json
from samedeal.gateway.router import refuse
from samedeal.players.admission import Admission
from samedeal.results.boards import Boards
from samedeal.runtime.fields import tidy_code
from samedeal.runtime.limits import Limits
from samedeal.runtime.requests import ROUTES
from samedeal.series.lists import SeriesLists
from samedeal.wire import JsonObject

Query = dict[str, str]


@dataclass
class Api:
    admission: Admission
    limits: Limits
    boards: Boards
    clubs: Clubs
    series: SeriesLists

    @property
    def routes(self) -> dict[str, Callable[[str, Query], Awaitable[Response]]]:
        return {
            "/api/rooms/CODE/leaderboard": self._leaderboard,
            "/api/rooms/CODE/record": self._record,
            "/api/clubs/CODE/table.csv": self._club_csv,
            "/api/series/CODE/table.csv": self._series_csv,
        }

    async def respond(self, request: Request) -> Response:
        scheme, _, token = request.header("Authorization").partition(" ")
        if not await self.admission.lets_in(token.strip() if scheme.lower() == "bearer" else ""):
            return as_json(401, refuse(Refusal("needs_token"))).with_header("WWW-Authenticate", "Bearer")
        for route, handler in self.routes.items():
            if found := re.fullmatch(re.escape(route).replace("CODE", "([^/]+)"), request.path):
                code = tidy_code(unquote(found[1]))
                async with self.limits.guessing(request.address, "", code):
                    return await handler(code, dict(parse_qsl(request.query)))
        return NOT_FOUND

    async def _leaderboard(self, room: str, query: Query) -> Response:
        return as_json(200, await self.boards.leaderboard(None, **_page_of(room, query, "offset", "limit")))

    async def _record(self, room: str, query: Query) -> Response:
        pieces = self.boards.record(**_page_of(room, query, "offset"))
        return Response(200, JSON, await anext(pieces), rest=pieces)

    async def _club_csv(self, club: str, query: Query) -> Response:
        date = ROUTES["club"].read({"club": club, "date": query.get("date")}).get("date")
        return _csv(club, await self.clubs.csv(club, date))

    async def _series_csv(self, series: str, query: Query) -> Response:
        return _csv(series, await self.series.csv(series))


def _csv(code: str, body: bytes) -> Response:
    download = f'attachment; filename="table-{code}.csv"'
    return Response(200, "text/csv; charset=utf-8", body).with_header("Content-Disposition", download)


def _page_of(room: str, query: Query, *fields: str) -> JsonObject:
    """Checks the query as the `leaderboard` request checks its fields."""
    given = {name: text for name, text in query.items() if name in fields}
    numbers = {name: int(text) for name, text in given.items() if re.fullmatch(r"-?[0-9]{1,18}", text)}
    return ROUTES["leaderboard"].read(given | numbers | {"room": room})
