"""What an operator chooses for a node."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network

Networks = tuple[IPv4Network | IPv6Network, ...]


@dataclass(frozen=True)
class Settings:
    redis_url: str
    """`redis://`, `rediss://` or `unix://`; any node of a cluster will do."""
    allow_volatile_redis: bool = False
    """Whether to start on a Redis that has no append-only file."""
    public_url: str | None = None
    """What invitations say: scheme and host, with no trailing slash."""
    lan_urls: tuple[str, ...] = ()
    """The addresses on the local network, likeliest first, when the node listens there."""
    timezone: str = "UTC"
    """The IANA zone at whose midnight the daily challenge turns."""
    rate_limits: bool = True
    trusted_proxies: Networks = ()
    metrics_from: Networks = ()
    """Who may read /metrics, besides this machine."""
    max_connections: int = 20_000
    passphrase: str | None = field(default=None, repr=False)
    """What each device must give once, on a private server."""
