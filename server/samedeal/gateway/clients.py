"""Who is asking: the client's address, and whether its page is ours."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from websockets.datastructures import Headers

from samedeal.gateway.messages import Request
from samedeal.settings import Networks, Settings


def is_trusted(peer: str, settings: Settings) -> bool:
    return _is_in(peer, settings.trusted_proxies)


def may_read_metrics(request: Request, settings: Settings) -> bool:
    """A tunnel or a proxy on this machine also comes from loopback, but says that it forwards."""
    peer = _parse(request.peer)
    forwarded = "Forwarded" in request.headers or "X-Forwarded-For" in request.headers
    if peer is not None and peer.is_loopback and not forwarded:
        return True
    return _is_in(_client(request.peer, request.headers, settings), settings.metrics_from)


def client_address(peer: str, headers: Headers, settings: Settings) -> str:
    return limit_key(_client(peer, headers, settings))


def _client(peer: str, headers: Headers, settings: Settings) -> str:
    """Each trusted proxy vouches for the hop before it. Further left is the client's own word."""
    hops = [hop.strip() for value in headers.get_all("X-Forwarded-For") for hop in value.split(",")]
    while hops and is_trusted(peer, settings) and _parse(hops[-1]):
        peer = hops.pop()
    return peer


def _is_in(peer: str, networks: Networks) -> bool:
    address = _parse(peer)
    return address is not None and any(address in network for network in networks)


@lru_cache(maxsize=256)
def limit_key(peer: str) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    address = _parse(peer)
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


@lru_cache(maxsize=256)
def _parse(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add a port."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def is_our_origin(origin: str, request: Request, settings: Settings) -> bool:
    ours = {request.header("Host"), urlsplit(settings.public_url or "").netloc}
    if is_trusted(request.peer, settings):
        ours.update(request.headers.get_all("X-Forwarded-Host"))
    hosts = {_without_default_port(host) for host in ours if host}
    return _without_default_port(origin.partition("://")[2]) in hosts


def _without_default_port(host: str) -> str:
    return host.lower().removesuffix(":80").removesuffix(":443")
