"""Reads a server's address, or a room's link, as people paste them."""

import re
from urllib.parse import unquote, urlsplit

from samedeal.text import read_code

DEFAULT_SERVER = "http://127.0.0.1:8000"
SOCKET_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
AROUND_A_LINK = " \t\r\n\ufeff\u200b<>()\"'`«»“”‘’.,;!…"


def socket_url(address: str) -> str:
    """The WebSocket of the server that `address` names: its own address, or that of any of its pages."""
    text = _bare(address)
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        if parts.scheme in SOCKET_SCHEMES and parts.hostname and parts.port != 0 and " " not in parts.netloc:
            return f"{SOCKET_SCHEMES[parts.scheme]}://{parts.netloc}/ws"
    except ValueError:
        pass
    raise ValueError(f"{address!r} is not a server's address, which looks like {DEFAULT_SERVER}.")


def series_code(link_or_code: str) -> str:
    return _code(link_or_code, "series", "s")


def is_series_link(link: str) -> bool:
    return "/s/" in _bare(link)


def room_code(link_or_code: str) -> str:
    return _code(link_or_code, "room", "r")


def _code(link_or_code: str, thing: str, letter: str) -> str:
    """The code, given alone or in a link, as the server writes it."""
    text = _bare(link_or_code)
    if in_link := re.search(f"/{letter}/([^/?#]*)", text):
        text = unquote(in_link[1])
    if (code := read_code(text)) is None:
        raise ValueError(
            f"{link_or_code!r} is neither a {thing}'s link, like {DEFAULT_SERVER}/{letter}/7K3M9QXD, "
            f"nor a {thing}'s code of 8 letters and digits."
        )
    return code


def _bare(pasted: str) -> str:
    """Without the message, quotes or full stop that came along."""
    link = re.search(r"(?:http|ws)s?://\S+", pasted, re.IGNORECASE)
    return (link[0] if link else pasted).strip(AROUND_A_LINK)
