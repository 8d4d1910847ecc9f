"""What each HTTP address gives."""

import html
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

import orjson
from prometheus_client import CONTENT_TYPE_LATEST
from websockets.http11 import Request

from samedeal import metrics
from samedeal.errors import Refusal
from samedeal.gateway.assets import Asset, Assets
from samedeal.gateway.fields import CODE, Field, read_fields
from samedeal.gateway.requests import refuse, trying_code
from samedeal.gateway.routes import LIMIT, OFFSET
from samedeal.rooms import results
from samedeal.rooms.house import House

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


def plain(status: int, text: str) -> Response:
    return Response(status, _TEXT, f"{text}\n".encode())


async def respond(house: House, assets: Assets, request: Request, address: str) -> Response:
    path, _, query = request.path.partition("?")
    if request.method not in ("GET", "HEAD"):
        return plain(405, "Only GET and HEAD are served. Writes go over /ws.")._replace(
            headers=(("Allow", "GET, HEAD"),)
        )
    if asset := assets.files.get(path.removeprefix(f"{assets.prefix}/")):
        # A first load fetches some seventy small files, so each header that they do without saves kilobytes.
        return _file(request, asset, "max-age=31536000, immutable")
    if path == "/healthz":
        return plain(200, "ok") if await house.store.can_write() else plain(503, "Moves cannot be stored.")
    if path == "/metrics":
        house.count_moves()
        return Response(200, CONTENT_TYPE_LATEST, metrics.exposition())
    if path == "/manifest.webmanifest":
        return _file(request, assets.fill("manifest.webmanifest", {}), "no-cache")
    if found := _API.fullmatch(path):
        return await _api(house, address, found[2], {**dict(parse_qsl(query)), "room": unquote(found[1])})
    if _SCREEN.fullmatch(path):
        return await _page(house, assets, request, path, address)
    return plain(404, "There is nothing at this address.")


def _file(request: Request, asset: Asset, caching: str, *more: tuple[str, str]) -> Response:
    headers = (("Cache-Control", caching), ("Vary", "Accept-Encoding"), *more)
    encoding, body = asset.encoded(",".join(request.headers.get_all("Accept-Encoding")))
    if encoding:
        headers += (("Content-Encoding", encoding),)
    return Response(200, asset.content_type, body, headers)


async def _page(house: House, assets: Assets, request: Request, path: str, address: str) -> Response:
    host = next((host for host in request.headers.get_all("Host") if _HOST.fullmatch(host)), "localhost")
    title = "Same Deal: race friends at solitaire"
    if path.startswith("/r/"):
        with suppress(Refusal):  # The page itself says what is wrong, in the reader's language.
            title = await _invitation(house, address, CODE.read(unquote(path.split("/")[2])))
    values = {"title": title, "description": _PITCH, "path": path}
    values["origin"] = house.settings.public_url or f"http://{host}"
    page = assets.fill("index.html", {name: html.escape(value) for name, value in values.items()})
    # Older Safaris do not take 'self' to cover sockets.
    policy = (
        f"default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    guards = ("Content-Security-Policy", policy), ("Referrer-Policy", "no-referrer"), _NO_SNIFFING
    return _file(request, page, "no-cache", *guards)


async def _invitation(house: House, address: str, code: str) -> str:
    """The title that a chat shows for a room's link."""
    async with trying_code(house, address, "", code):
        room = (await results.read_board(house, code, 0, 0)).room
    game = _GAME_NAMES.get(room.game, room.game)
    if room.date:
        return f"The daily {game} of {room.date}"
    host = (await house.store.players.names([room.host or ""]))[room.host or ""] or "A friend"
    if room.state == "finished":
        return f"Results: {game}, hosted by {host}"
    verb = {"live": "invites you to a race at", "open": "challenges you at", "solo": "is playing"}[room.mode]
    return f"{host} {verb} {game}"


async def _api(house: House, address: str, what: str, query: dict[str, str]) -> Response:
    fields: dict[str, Field] = (
        {"offset": OFFSET, "limit": LIMIT} if what == "leaderboard" else {"offset": OFFSET}
    )
    numbers = {name: int(text) for name, text in query.items() if re.fullmatch(r"-?[0-9]{1,18}", text)}
    try:
        values, code = read_fields(fields, query | numbers), CODE.read(query["room"])
        async with trying_code(house, address, "", code):
            if what == "leaderboard":
                return Response(
                    200, _JSON, orjson.dumps(await results.leaderboard(house, None, code, **values))
                )
            pieces = results.record(house, code, **values)
            return Response(200, _JSON, await anext(pieces), rest=pieces)
    except Exception as error:
        frame = refuse(error)
        response = Response(_STATUSES[frame["code"]], _JSON, orjson.dumps(frame))
        if "retry_ms" in frame:
            return response._replace(headers=(("Retry-After", str(frame["retry_ms"] // 1000 + 1)),))
        return response
