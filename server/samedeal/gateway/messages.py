"""An HTTP request and a response, as the rest of the gateway sees them."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import msgspec
from websockets.datastructures import Headers

JSON = "application/json"
NO_SNIFFING = ("X-Content-Type-Options", "nosniff")


class Request(NamedTuple):
    method: str
    path: str
    query: str
    version: str
    headers: Headers
    body: bytes
    peer: str
    """The other end of the connection, which may be a proxy."""
    address: str
    """The client, as limits count it."""

    def header(self, name: str) -> str:
        return ",".join(self.headers.get_all(name))


class Response(NamedTuple):
    status: int
    content_type: str
    body: bytes
    headers: tuple[tuple[str, str], ...] = (("Cache-Control", "no-store"), NO_SNIFFING)
    rest: AsyncIterator[bytes] | None = None
    """More of the body, of a length that is not known."""

    def with_header(self, name: str, value: str) -> "Response":
        return self._replace(headers=(*self.headers, (name, value)))


def plain(status: int, text: str) -> Response:
    return Response(status, "text/plain; charset=utf-8", f"{text}\n".encode())


NOT_FOUND = plain(404, "There is nothing at this address.")


def as_json(status: int, value: object) -> Response:
    return Response(status, JSON, msgspec.json.encode(value))
