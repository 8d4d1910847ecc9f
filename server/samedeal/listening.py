"""The listening socket, and the addresses at which it can be reached."""

import errno
import resource
import socket
from contextlib import suppress
from ipaddress import ip_address

from samedeal import interfaces
from samedeal.errors import Fatal

BACKLOG = 16_384
"""Room for a crowd that reconnects at once. The kernel may allow less (somaxconn)."""

_SPARE_FILES = 128
"""For Redis, pipes, and requests for the page."""


def listen(host: str, port: int) -> socket.socket:
    try:
        # IPv4 sorts first: `localhost` names both kinds, and every browser tries 127.0.0.1.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        both_kinds = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both_kinds)
    except OSError as error:
        raise Fatal(_why_not(error, host, port)) from None


def _why_not(error: OSError, host: str, port: int) -> str:
    if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
        return f"{host} is not an address of this machine. Use --host 127.0.0.1, or 0.0.0.0 for all of them."
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is already in use. Stop the program that has it, or choose another with --port."
    if error.errno == errno.EACCES:
        return f"You may not listen on port {port}. Choose one above 1023 with --port."
    return f"Cannot listen on {host}, port {port}: {error.strerror}."


def make_room_for(connections: int) -> int:
    """Raise the open-file limit, and return how many of `connections` fit under it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * connections + _SPARE_FILES
    # macOS reports no hard limit, but refuses more than its own.
    for limit in (wanted, hard, 10_240):
        if soft < limit <= wanted and soft != resource.RLIM_INFINITY:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                soft = limit
    if soft == resource.RLIM_INFINITY or soft >= connections + _SPARE_FILES:
        return connections
    return max(1, soft - _SPARE_FILES)


def local_url(listener: socket.socket) -> str:
    """The address to open on this machine."""
    host, port = listener.getsockname()[:2]
    return _url("127.0.0.1" if ip_address(host).is_unspecified else host, port)


def lan_urls(listener: socket.socket) -> tuple[str, ...]:
    """The addresses for others on the network, likeliest first."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_loopback:
        return ()
    hosts = interfaces.likeliest_first(interfaces.read()) if ip_address(host).is_unspecified else [host]
    return tuple(_url(each, port) for each in hosts)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
