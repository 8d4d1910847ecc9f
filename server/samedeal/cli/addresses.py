"""Reads the addresses that flags take, and says what is wrong with one."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from urllib.parse import SplitResult, urlsplit

import idna
from click import BadParameter

_DEFAULT_PORTS = {"http": 80, "https": 443}
_REDIS_SCHEMES = {
    "redis": "redis",
    "rediss": "rediss",
    "valkey": "redis",
    "valkeys": "rediss",
    "unix": "unix",
}
_HOST_NAME = re.compile(r"(?=.{1,253}$)(?!-)[\w-]{1,63}(\.[\w-]{1,63})*\.?", re.ASCII)


def host(text: str) -> str:
    bare = text.removeprefix("[").removesuffix("]")
    if not _is_host(bare):
        raise BadParameter(
            f"{text!r} is not an address of this machine, such as 127.0.0.1 or 0.0.0.0; "
            "the port goes in --port, and a web address in --public-url"
        )
    return bare


def public_url(text: str) -> str:
    """An origin as a browser writes it: lower case, in ASCII, with no default port."""
    if not re.match(r"https?://", text, re.IGNORECASE):
        raise BadParameter(f"{text!r} must start with https:// or http://, as in https://cards.example.org")
    parts = _split(text)
    name = _ascii_host(parts.hostname or "") if parts else ""
    if parts is None or not _is_host(name) or "@" in parts.netloc:
        raise BadParameter("this is not a web address such as https://cards.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise BadParameter(f"{text!r} has a path, but the game needs the root of a host name or a port")
    port = "" if parts.port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{f'[{name}]' if ':' in name else name}{port}"


def redis_url(text: str) -> str:
    """No message here quotes the text, which may hold a password."""
    scheme, found, rest = text.partition("://")
    if not found:
        scheme, rest = ("unix" if text.startswith("/") else "redis"), text
    if scheme.lower() not in _REDIS_SCHEMES:
        raise BadParameter("the address must start with redis://, rediss:// or unix://")
    url = f"{_REDIS_SCHEMES[scheme.lower()]}://{rest}"
    parts = _split(url)
    if parts and parts.scheme == "unix" and parts.path:
        return url
    if parts and _is_host(parts.hostname or "") and re.fullmatch(r"/?\d*", parts.path) and not parts.fragment:
        return url
    raise BadParameter(
        "the address must look like redis://[USER:PASSWORD@]HOST[:PORT][/DB]; "
        "in a password, write / as %2F, ? as %3F and # as %23"
    )


def networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    found: list[IPv4Network | IPv6Network] = []
    for item in re.findall(r"[^\s,;]+", text):
        for address in ("127.0.0.1", "::1") if item.lower() == "localhost" else (item.strip("[]"),):
            try:
                found.append(ip_network(address, strict=False))
            except ValueError:
                raise BadParameter(
                    f"{item!r} is not an IP address, or a network such as 10.0.0.0/8"
                ) from None
    return tuple(found)


def _split(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        _ = parts.port  # Checked only when read.
    except ValueError:
        return None
    return parts


def _ascii_host(name: str) -> str:
    """As browsers do it, by UTS 46. Python's own codec would make straße another domain, strasse."""
    try:
        return name if name.isascii() else idna.encode(name, uts46=True).decode()
    except UnicodeError:
        return ""


def _is_host(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return bool(_HOST_NAME.fullmatch(text))
    return True
