"""What each HTTP address gives."""

import html
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

import orjson
from prometheus_client import CONTENT_TYPE_LATEST
from websockets.http11 import Request

from samedeal import metrics
from samedeal.errors import Refusal
from samedeal.gateway.assets import Asset, Assets
from samedeal.gateway.router import refuse
from samedeal.model.kinds import kind_of
from samedeal.results.boards import Boards
from samedeal.runtime.fields import (
    tidy_code,
)
from samedeal.runtime.limits import Limits
from samedeal.runtime.requests import ROUTES
from samedeal.settings import Settings
from samedeal.store.store import Store

_SCREEN = re.compile(
    r"/(?:[rcsp]/[^/]+(?:/.*)?|(?:daily|watch|learn|match|ladder)(?:/.*)?|(?:me|play|admin)/?)?"
)
_API = re.compile(r"/api/rooms/([^/]+)/(leaderboard|record)")
_HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)
_STATUSES = {"bad_request": 400, "forbidden": 403, "not_found": 404, "rate_limited": 429, "unavailable": 503}
_JSON, _TEXT = "application/json", "text/plain; charset=utf-8"
_GAME_NAMES = {
    "spider1": "one-suit Spider",
    "spider2": "two-suit Spider",
    "spider4": "four-suit Spider",
    "shady-lanes": "Shady Lanes",
}
_NO_SNIFFING = ("X-Content-Type-Options", "nosniff")
_PITCH = "Everyone gets the same deal. Free, with no sign-up."


class Response(NamedTuple):
    status: int
    content_type: str
    body: bytes
    headers: tuple[tuple[str, str], ...] = (("Cache-Control", "no-store"), _NO_SNIFFING)
    rest: AsyncIterator[bytes] | None = None
    """More of the body, of a length that is not known."""


@dataclass
class Pages:
    settings: Settings
    assets: Assets
    store: Store
    boards: Boards
    limits: Limits

    async def respond(self, request: Request, address: str) -> Response:
        path, _, query = request.path.partition("?")
        if request.method not in ("GET", "HEAD"):
            return plain(405, "Only GET and HEAD are served. Writes go over /ws.")._replace(
                headers=(("Allow", "GET, HEAD"),)
            )
        if asset := self.assets.files.get(path.removeprefix(f"{self.assets.prefix}/")):
            # A first load fetches many files, so they do without every header that they can.
            return _file(request, asset, "max-age=31536000, immutable")
        if path == "/healthz":
            return plain(200, "ok") if await self.store.can_write() else plain(503, "Moves cannot be stored.")
        if path == "/metrics":
            return Response(200, CONTENT_TYPE_LATEST, metrics.exposition())
        if path == "/manifest.webmanifest":
            return _file(request, self.assets.fill("manifest.webmanifest", {}), "no-cache")
        if found := _API.fullmatch(path):
            return await self._api(address, found[2], {**dict(parse_qsl(query)), "room": unquote(found[1])})
        if _SCREEN.fullmatch(path):
            return await self._page(request, path, address)
        return plain(404, "There is nothing at this address.")

    async def _page(self, request: Request, path: str, address: str) -> Response:
        host = next((host for host in request.headers.get_all("Host") if _HOST.fullmatch(host)), "localhost")
        title = "Same Deal: race friends at solitaire"
        if path.startswith("/r/"):
            with suppress(Refusal):  # The page itself says what is wrong, in the reader's language.
                title = await self._invitation(address, tidy_code(unquote(path.split("/")[2])))
        values = {"title": title, "description": _PITCH, "path": path}
        values["origin"] = self.settings.public_url or f"http://{host}"
        page = self.assets.fill("index.html", {name: html.escape(value) for name, value in values.items()})
        # Older Safaris do not take 'self' to cover sockets.
        policy = (
            f"default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
            "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        guards = ("Content-Security-Policy", policy), ("Referrer-Policy", "no-referrer"), _NO_SNIFFING
        return _file(request, page, "no-cache", *guards)

    async def _invitation(self, address: str, code: str) -> str:
        """The title that a chat shows for a room's link."""
        async with self.limits.guessing(address, "", code):
            room = (await self.boards.read(code)).room
        host = (await self.store.players.names([room.host or ""]))[room.host or ""] or "A friend"
        return kind_of(room).title(host, _GAME_NAMES.get(room.game, room.game))

    async def _api(self, address: str, what: str, query: dict[str, str]) -> Response:
        wanted = ("offset", "limit") if what == "leaderboard" else ("offset",)
        given = {
            k: int(v) if re.fullmatch(r"-?[0-9]{1,18}", v) else v for k, v in query.items() if k in wanted
        }
        try:
            values = ROUTES["leaderboard"].read(given | {"room": query["room"]})
            async with self.limits.guessing(address, "", values["room"]):
                if what == "leaderboard":
                    return Response(200, _JSON, orjson.dumps(await self.boards.leaderboard(None, **values)))
                pieces = self.boards.record(**values)
                return Response(200, _JSON, await anext(pieces), rest=pieces)
        except Exception as error:
            frame = refuse(error)
            response = Response(_STATUSES[frame["code"]], _JSON, orjson.dumps(frame))
            if "retry_ms" in frame:
                return response._replace(headers=(("Retry-After", str(frame["retry_ms"] // 1000 + 1)),))
            return response


def plain(status: int, text: str) -> Response:
    return Response(status, _TEXT, f"{text}\n".encode())


def _file(request: Request, asset: Asset, caching: str, *more: tuple[str, str]) -> Response:
    headers = (("Cache-Control", caching), ("Vary", "Accept-Encoding"), *more)
    encoding, body = asset.encoded(",".join(request.headers.get_all("Accept-Encoding")))
    if encoding:
        headers += (("Content-Encoding", encoding),)
    return Response(200, asset.content_type, body, headers)
