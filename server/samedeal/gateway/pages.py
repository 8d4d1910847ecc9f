"""What each HTTP address gives."""

import html
import re
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from prometheus_client import CONTENT_TYPE_LATEST

from samedeal import metrics
from samedeal.gateway import cookie
from samedeal.gateway.advice import WRONG_ORIGIN
from samedeal.gateway.api import Api
from samedeal.gateway.assets import Asset, Assets
from samedeal.gateway.clients import is_our_origin, is_trusted, may_read_metrics
from samedeal.gateway.costs import Account, Budget
from samedeal.gateway.messages import NO_SNIFFING, NOT_FOUND, Request, Response, as_json, plain
from samedeal.gateway.previews import PLAIN_TITLE, Previews
from samedeal.gateway.router import refuse
from samedeal.gateway.schema import schema_json
from samedeal.settings import Settings
from samedeal.store.store import Store

_HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)
_STATUSES = {
    "bad_request": 400,
    "forbidden": 403,
    "not_found": 404,
    "rate_limited": 429,
    "damaged": 500,
    "unavailable": 503,
}
_PITCH = "Everyone gets the same deal. Free, with no sign-up."


class Trouble(NamedTuple):
    """Why a page cannot play just now."""

    name: str
    message: str
    status: int = 503


_STORE_TROUBLES = {
    "full": Trouble("store_full", "The store is full. Give Redis more memory or disk."),
    "away": Trouble("store_away", "The server cannot reach its store."),
}


@dataclass
class Pages:
    settings: Settings
    assets: Assets
    store: Store
    api: Api
    previews: Previews

    async def respond(self, request: Request, account: Account, budget: Budget) -> Response:
        """The page and its files load even for an address that has spent its budget."""
        optional = request.path.startswith(("/api/", "/metrics")) and request.path != "/api/cookie"
        try:
            return await account.run(self._route(request), budget, optional=optional)
        except Exception as error:
            refusal = refuse(error)
            response = as_json(_STATUSES.get(refusal.code, 400), refusal)
            if refusal.retry_ms:
                return response.with_header("Retry-After", str(refusal.retry_ms // 1000 + 1))
            return response

    async def status(self, trouble: Trouble | None) -> Response:
        """What a page asks when its socket fails, since a browser tells it nothing of the cause."""
        name, message, _ = trouble or _STORE_TROUBLES.get(await self.store.health()) or (None, None, None)
        return as_json(200, {"trouble": name, "message": message, "build": self.assets.build})

    async def _route(self, request: Request) -> Response:
        path = request.path
        if path == "/api/cookie":
            return self._cookie(request)
        if request.method not in ("GET", "HEAD"):
            return plain(405, "Only GET and HEAD are served. Writes go over /ws.").with_header(
                "Allow", "GET, HEAD"
            )
        if asset := self.assets.files.get(path.removeprefix(f"{self.assets.prefix}/")):
            # A first load fetches many files, so they do without every header that they can.
            return await _file(request, asset, "max-age=31536000, immutable")
        if path == "/healthz":
            is_well = await self.store.health() == "ok"
            return plain(200, "ok") if is_well else plain(503, "Moves cannot be stored.")
        if path == "/metrics" and may_read_metrics(request, self.settings):
            return Response(200, CONTENT_TYPE_LATEST, metrics.exposition())
        if path == "/manifest.webmanifest":
            return await _file(request, self.assets.fill("manifest.webmanifest", {}), "no-cache")
        if path == "/sw.js":
            return await _file(request, self.assets.worker(), "no-cache")
        if path == "/api/schema.json":
            return await _file(request, _schema(), "no-cache")
        if path.startswith("/api/"):
            return await self.api.respond(request)
        if route := self.assets.route(path, request.query):
            return await self._page(request, route)
        return NOT_FOUND

    def _cookie(self, request: Request) -> Response:
        if request.method not in ("PUT", "DELETE"):
            return plain(405, "PUT sets the cookie, and DELETE clears it.").with_header(
                "Allow", "PUT, DELETE"
            )
        if not is_our_origin(request.header("Origin"), request, self.settings):
            return plain(403, WRONG_ORIGIN)
        return cookie.store(request) or plain(400, "The body must be the token of a welcome.")

    async def _page(self, request: Request, route: dict[str, Any]) -> Response:
        path, host = request.path, request.header("Host")
        host = host if _HOST.fullmatch(host) else "localhost"
        secure = is_trusted(request.peer, self.settings) and request.header("X-Forwarded-Proto") == "https"
        title = PLAIN_TITLE if self.settings.passphrase else await self.previews.title(path, request.address)
        values = {"title": title, "description": _PITCH, "path": path}
        values["origin"] = self.settings.public_url or f"{'https' if secure else 'http'}://{host}"
        values = {name: html.escape(value) for name, value in values.items()}
        page = self.assets.page(values, route, request.header("Accept-Language"))
        # Older Safaris do not take 'self' to cover sockets.
        policy = (
            f"default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
            "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        guards = ("Content-Security-Policy", policy), ("Referrer-Policy", "no-referrer"), NO_SNIFFING
        return await _file(request, page, "no-cache", *guards)


@cache
def _schema() -> Asset:
    return Asset(".json", schema_json())


async def _file(request: Request, asset: Asset, caching: str, *more: tuple[str, str]) -> Response:
    headers = (("Cache-Control", caching), ("Vary", "Accept-Encoding"), *more)
    encoding, body = await asset.packed(request.header("Accept-Encoding"))
    if encoding:
        headers += (("Content-Encoding", encoding),)
    return Response(200, asset.content_type, body, headers)
