"""Notices mistakes in hosting, and logs the cure for each. docs/deploy.md lists them."""

from time import monotonic

import structlog

from samedeal.gateway.clients import is_trusted
from samedeal.gateway.messages import Request
from samedeal.settings import Settings

log = structlog.get_logger()

WRONG_ORIGIN = (
    "The page's Origin is not this server. If it is yours, have the proxy pass on the Host header with its "
    "port (in nginx, $http_host), or give that address as --public-url."
)
_REPEAT_S = 600
"""Anybody can set off these lines, so each is logged at most once in this time."""
_LONGEST_QUOTE = 100


class Advice:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._quiet_until: dict[str, float] = {}

    def wrong_origin(self, request: Request, origin: str) -> None:
        self._warn("a page's socket is refused", WRONG_ORIGIN, origin=origin, host=request.header("Host"))

    def check_handshake(self, request: Request) -> None:
        """For a request for a socket, from a page of ours or a program."""
        origin, public_url = request.header("Origin"), self._settings.public_url
        if "Sec-WebSocket-Key" in request.headers and "Upgrade" not in request.headers:
            cure = "Have the proxy pass on the Upgrade and Connection headers, over HTTP/1.1."
            self._warn("a proxy does not pass on the WebSocket", cure, proxy=request.peer)
        if "X-Forwarded-For" not in request.headers:
            return
        if not is_trusted(request.peer, self._settings):
            cure = f"If that proxy is yours, add --trusted-proxy {request.peer}"
            self._warn("all players behind a proxy share one address's limits", cure, proxy=request.peer)
        if origin and public_url and origin != public_url:
            cure = "If invitations should say the page's address, give it as --public-url."
            self._warn("a page is not at the public address", cure, origin=origin, public_url=public_url)

    def _warn(self, event: str, cure: str, **seen: str) -> None:
        if self._quiet_until.get(event, 0) <= monotonic():
            self._quiet_until[event] = monotonic() + _REPEAT_S
            log.warning(event, cure=cure, **{name: text[:_LONGEST_QUOTE] for name, text in seen.items()})
