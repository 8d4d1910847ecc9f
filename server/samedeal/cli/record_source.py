"""Reads the pages of a record for `samedeal verify`: from a file however it was saved, or from a server."""

import asyncio
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from typing import IO, Any
from urllib.error import HTTPError, URLError
from urllib.parse import unquote
from urllib.request import Request, urlopen

from samedeal.client import Refused, connect
from samedeal.client.links import AROUND_A_LINK
from samedeal.errors import Fatal
from samedeal.text import read_code

# A page of 100 games of 20,000 moves each takes about 45 MiB.
MAX_MIB = 64
_TIMEOUT_S = 30
_ROOM_LINK = re.compile(
    r"(?P<scheme>https?://)?(?P<host>[^/\s]+)/(?:r|api/rooms)/(?P<code>[^/?#]+)(?:/[^.?#]*)?(?:[?#].*)?", re.I
)
_DAILY_LINK = re.compile(
    r"(?P<scheme>https?://)?(?P<host>[^/\s]+)/daily/(?P<game>[\w-]+)(?:/(?P<date>[\d-]+))?/?(?:[?#].*)?", re.I
)
_HTTP_CAUSES = {
    401: "the server is private; give its --passphrase",
    403: "the room has not finished, and its record stays secret until it has",
    404: "there is no such room or record",
    429: "the server has had too many requests from here; try again in a minute",
}


@contextmanager
def pages_of(source: str, passphrase: str | None) -> Iterator[Iterable[Any]]:
    """Each page is fetched only once the one before has been checked, so its `total` can be relied on."""
    link = source.strip(AROUND_A_LINK)
    room = _ROOM_LINK.fullmatch(link) or _DAILY_LINK.fullmatch(link)
    if room and (room["scheme"] or not _exists(source)):
        server = f"{room['scheme'] or 'http://'}{room['host']}"
        code = _room_code(unquote(room["code"])) if room.re is _ROOM_LINK else None
        with _signed_in(server, passphrase) as token:
            yield _room_pages(server, code or _daily_code(server, room["game"], room["date"], token), token)
    elif re.match("https?://", link, re.I):
        with _signed_in(link, passphrase) as token:
            yield [_fetch(link, token)]
    else:
        yield [_read_file(source)]


@contextmanager
def _signed_in(server: str, passphrase: str | None) -> Iterator[str | None]:
    """A token for reading from a private server. Its player does nothing else, and so expires."""
    if passphrase is None:
        yield None
        return

    async def sign_in() -> str:
        async with connect(server, passphrase=passphrase, bot=False, patience_s=_TIMEOUT_S) as client:
            return client.token

    async def sign_out(token: str) -> None:
        async with connect(server, token=token, patience_s=_TIMEOUT_S) as client:
            await client.request("sign_out")

    try:
        token = asyncio.run(sign_in())
    except Refused as refusal:
        raise Fatal("That passphrase is wrong." if refusal.reason == "passphrase" else str(refusal)) from None
    except (ValueError, ConnectionError) as error:
        raise Fatal(str(error)) from None
    try:
        yield token
    finally:
        with suppress(Refused, ConnectionError):
            asyncio.run(sign_out(token))


def _exists(name: str) -> bool:
    try:
        return Path(name).exists()
    except OSError:
        return False


def _daily_code(server: str, game: str, date: str | None, token: str | None) -> str:
    async def ask() -> str:
        async with connect(server, token=token, bot=False, patience_s=_TIMEOUT_S) as client:
            return str((await client.request("daily", game=game.lower(), date=date))["room"])

    try:
        return asyncio.run(ask())
    except (Refused, ValueError, ConnectionError) as error:
        is_private = isinstance(error, Refused) and error.reason == "passphrase"
        raise Fatal(f"Cannot find that daily: {_HTTP_CAUSES[401] + '.' if is_private else error}") from None


def _room_code(typed: str) -> str:
    if (code := read_code(typed)) is None:
        raise Fatal(f"{typed[:40]!r} is not a room's code, which has 8 letters and digits.")
    return code


def _room_pages(server: str, code: str, token: str | None) -> Iterator[Any]:
    offset = 0
    while True:
        page = _fetch(f"{server}/api/rooms/{code}/record?offset={offset}", token)
        yield page
        if page["offset"] != offset:
            raise Fatal(f"The server was asked for offset {offset}, and sent offset {page['offset']}.")
        offset += len(page["players"])
        if offset >= page["total"]:
            return


def _fetch(url: str, token: str | None) -> Any:
    try:
        request = Request(url, headers={"User-Agent": "samedeal"})
        if token:
            request.add_unredirected_header("Authorization", f"Bearer {token}")
        with urlopen(request, timeout=_TIMEOUT_S) as response:
            return _parse(response, url)
    except HTTPError as error:
        error.close()
        cause = _HTTP_CAUSES.get(error.code, f"the server answered with status {error.code}")
    except URLError as error:
        cause = getattr(error.reason, "strerror", None) or str(error.reason)
    except TimeoutError:
        cause = f"no answer in {_TIMEOUT_S} s"
    except (OSError, HTTPException, ValueError) as error:
        cause = f"{error!r:.100}"
    raise Fatal(f"Cannot fetch {url}: {cause}.")


def _read_file(name: str) -> Any:
    if name == "-":
        return _parse(sys.stdin.buffer, "The input")
    try:
        with Path(name).open("rb") as file:
            return _parse(file, name)
    except OSError as error:
        advice = " For a room, give its whole link." if read_code(name) else ""
        raise Fatal(f"Cannot read {name}: {error.strerror}.{advice}") from None


def _parse(stream: IO[bytes], name: str) -> Any:
    data = stream.read(MAX_MIB * 2**20 + 1)
    if len(data) > MAX_MIB * 2**20:
        raise Fatal(f"{name} is over {MAX_MIB} MiB, which is more than any page of a record.")
    # A wrong encoding can spoil only names. Editors leave byte order marks, and old ones a Ctrl-Z.
    text = data.decode(json.detect_encoding(data), errors="replace").strip("\ufeff\x1a\x00 \t\r\n")
    if not text:
        raise Fatal(f"{name} is empty.")
    if text.startswith("<"):
        raise Fatal(
            f"{name} is a web page, not a record. Give the room's link, or save /api/rooms/CODE/record."
        )
    try:
        return json.loads(text, object_pairs_hook=_object, parse_float=_number)
    except json.JSONDecodeError as error:
        cause = "it is cut short" if error.pos >= len(text) else error.msg.removesuffix(" at").lower()
        raise Fatal(f"{name} is not JSON, at line {error.lineno}, column {error.colno}: {cause}.") from None
    except (RecursionError, ValueError):
        raise Fatal(f"{name} is not a record: it nests too deep, or holds an endless number.") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # With a field given twice, a person could read one value while the check reads the other.
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise Fatal(f"The record gives the field {name[:40]!r} twice in one object.")
    return fields


def _number(text: str) -> float:
    """Some tools write 499 back as 499.0."""
    number = float(text)
    return int(number) if number.is_integer() else number
