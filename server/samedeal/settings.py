"""What an operator chooses for a node."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network


@dataclass(frozen=True)
class Settings:
    redis_url: str
    """`redis://`, `rediss://` or `unix://`; any node of a cluster will do."""
    public_url: str | None = None
    """What invitations say: scheme and host, with no trailing slash."""
    lan_url: str | None = None
    """The address on the local network, when the node listens there."""
    timezone: str = "UTC"
    """The IANA zone at whose midnight the daily challenge turns."""
    rate_limits: bool = True
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    max_connections: int = 20_000
    passphrase: str | None = field(default=None, repr=False)
    """What `hello` needs in order to make a player, on a private server."""
