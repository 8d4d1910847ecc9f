"""Reads a Redis URL, and makes redis-py's clients for it."""

from ssl import SSLContext
from typing import Any, NamedTuple

import structlog
from redis.asyncio import Redis, RedisCluster
from redis.asyncio.connection import SSLConnection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from samedeal.errors import Fatal

log = structlog.get_logger()


class Endpoint(NamedTuple):
    host: str
    port: int
    path: str | None
    username: str | None
    password: str | None
    db: int
    ssl: SSLContext | None
    ssl_options: dict[str, Any]

    @property
    def name(self) -> str:
        return self.path or f"{self.host}:{self.port}"

    def client(self) -> Redis:
        return Redis(unix_socket_path=self.path, **self._options())

    def cluster_client(self) -> RedisCluster:
        # By default the URL's name gives way to the addresses found through it, which may all change.
        return RedisCluster(dynamic_startup_nodes=False, require_full_coverage=False, **self._options())

    def _options(self) -> dict[str, Any]:
        return self.ssl_options | {
            "host": self.host,
            "port": self.port,
            "username": self.username,
            "password": self.password,
            "db": self.db,
            "ssl": self.ssl is not None,
            "protocol": 2,
            "retry": Retry(NoBackoff(), 0),  # The default would run a script twice when its reply is lost.
            "socket_connect_timeout": 2,
        }


def read_url(url: str) -> Endpoint:
    """Options that tune some other client, such as `protocol=3` or `family=0`, are named and ignored."""
    try:
        options: dict[str, Any] = dict(parse_url(url))
        ssl_options = {name: options.pop(name) for name in list(options) if name.startswith(("ssl", "tls"))}
        ssl = None
        if options.pop("connection_class", None) is SSLConnection:
            ssl_options = {name: value for name, value in ssl_options.items() if name.startswith("ssl_")}
            ssl = SSLConnection(**ssl_options).ssl_context.get()
        elif ssl_options:
            raise ValueError(f"{', '.join(ssl_options)} has no effect here. For TLS, begin it with rediss://")
    except (ValueError, TypeError, RedisError, OSError) as error:
        raise Fatal(f"The Redis URL cannot be used: {error}") from error
    endpoint = Endpoint(
        host=options.pop("host", "localhost"),
        port=options.pop("port", 6379),
        path=options.pop("path", None),
        username=options.pop("username", None),
        password=options.pop("password", None),
        db=options.pop("db", 0),
        ssl=ssl,
        ssl_options=ssl_options,
    )
    if options:
        log.warning("ignoring options of the Redis URL", options=sorted(options))
    return endpoint
