"""The way to Redis, be it one server or a cluster.

Nothing here is retried after it may have run: a failure becomes `Unavailable` within two seconds,
and the client decides. Scripts, subscriptions and the commonest commands go through each shard's own
link, and fall back on redis-py to follow a slot that has moved. All else goes through redis-py.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, cast

import hiredis
from redis.asyncio import Redis, RedisCluster
from redis.asyncio.connection import SSLConnection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisClusterException, RedisError

from samedeal.errors import Fatal, Unavailable
from samedeal.store import keys, scripts
from samedeal.store.channels import Channels
from samedeal.store.link import Link
from samedeal.store.shard import Endpoint, Shard
from samedeal.tasks import Tasks

Argument = str | bytes | int

_TIMEOUT_S = 1.7
_COMMANDS_AT_ONCE = 32
_FAILURES = (RedisError, RedisClusterException, OSError, TimeoutError)
_NOT_RUN = ("MOVED", "ASK", "TRYAGAIN", "NOSCRIPT")
_ON_THE_LINK = frozenset({"GET", "MGET", "SADD", "SREM"})
"""What a returning player sets off, at a tenth of redis-py's cost. Both protocols give these one shape."""
_NOT_HERE = object()


class Database:
    def __init__(self, client: Redis | RedisCluster, endpoint: Endpoint) -> None:
        self.client = client
        self.shift_ms = 0
        """Moves the store's clock, for tests of deadlines and of the day's turn."""
        self.skew_ms = 0
        """Redis's clock less this machine's, as of the last heartbeat."""
        self._endpoint = endpoint
        self._tasks = Tasks()
        self.channels = Channels(self.link_for, partial(self.call, "EXISTS"), self._tasks)
        self._shards: dict[tuple[str, int], tuple[Shard, asyncio.Task[None]]] = {}
        self._turns = asyncio.Semaphore(_COMMANDS_AT_ONCE)
        self._only = (
            None if isinstance(client, RedisCluster) else self._shard_at(endpoint.host, endpoint.port)
        )
        if self._only is None:
            self._tasks.repeat(self._follow_topology)

    def now(self) -> int:
        """An estimate of Redis's clock. What decides a result reads the real one, in a script."""
        return int(time.time() * 1000) + self.skew_ms + self.shift_ms

    @property
    def all_shards_answer(self) -> bool:
        return not any(shard.away for shard, _ in self._shards.values())

    def shard_for(self, key: str) -> Shard:
        if self._only:
            return self._only
        try:
            node = cast(RedisCluster, self.client).get_node_from_key(key)
        except _FAILURES as error:
            raise Unavailable(error) from error
        if node is None:
            raise Unavailable("no node holds that slot")
        return self._shard_at(node.host, int(node.port))

    async def link_for(self, key: str) -> Link:
        shard = self.shard_for(key)
        await shard.tried.wait()
        if shard.link is None or shard.link.closed:
            raise Unavailable
        return shard.link

    async def call(self, command: str, key: str, *arguments: Argument) -> Any:
        if (
            command in _ON_THE_LINK
            and (reply := await self._ask(key, command, key, *arguments)) is not _NOT_HERE
        ):
            return reply
        return await self._through_client(key, lambda: self._execute(command, key, *arguments))

    async def get_many(self, names: Sequence[str]) -> list[bytes | None]:
        if not names:
            return []
        if self._only:
            return cast(list[bytes | None], await self.call("MGET", *names))
        client: Any = self.client
        return cast(
            list[bytes | None], await self._through_client(names[0], lambda: client.mget_nonatomic(names))
        )

    async def run(self, name: str, names: Sequence[str], *arguments: Argument) -> Any:
        script = scripts.ALL[name]
        rest = (len(names), *names, self.shift_ms, *arguments)
        reply = await self._ask(names[0], "EVALSHA", script.sha, *rest, write=name == "write")
        if reply is not _NOT_HERE:
            return reply
        return await self._through_client(names[0], lambda: self._evaluate(script, rest))

    async def close(self) -> None:
        await self._tasks.stop()
        await self.client.aclose()

    async def _ask(self, key: str, *command: Argument, write: bool = False) -> Any:
        """The reply from the key's link, or `_NOT_HERE` if Redis did not run the command."""
        link = await self.link_for(key)
        reply = await link.ask(*command, write=write)
        if isinstance(reply, Unavailable):
            raise reply
        if not isinstance(reply, hiredis.ReplyError):
            return reply
        if str(reply).startswith("NOSCRIPT"):
            for each in scripts.ALL.values():
                link.send(("SCRIPT", "LOAD", each.source), lambda _: None)
        elif str(reply).startswith("READONLY"):
            link.close()  # A failover has made this server a replica; its name may now lead elsewhere.
        if not str(reply).startswith(_NOT_RUN):
            raise Unavailable(reply)
        return _NOT_HERE

    async def _evaluate(self, script: scripts.Script, rest: Sequence[Argument]) -> Any:
        try:
            return await self._execute("EVALSHA", script.sha, *rest)
        except NoScriptError:
            return await self._execute("EVAL", script.source, *rest)

    def _execute(self, *command: Argument) -> Awaitable[Any]:
        client: Any = self.client
        return cast(Awaitable[Any], client.execute_command(*command))

    async def _through_client(self, key: str, attempt: Callable[[], Awaitable[Any]]) -> Any:
        async with self._turns:
            if self.shard_for(key).away:
                raise Unavailable
            try:
                async with asyncio.timeout(_TIMEOUT_S):
                    return await attempt()
            except _FAILURES as error:
                raise Unavailable(error) from error

    def _shard_at(self, host: str, port: int) -> Shard:
        if (host, port) not in self._shards:
            shard = Shard(self._endpoint._replace(host=host, port=port), self.channels.on_push)
            self._shards[host, port] = shard, self._tasks.spawn(shard.keep_up())
        return self._shards[host, port][0]

    async def _follow_topology(self) -> float:
        """Holds a link to each primary, and looks for a successor while one is away."""
        cluster = cast(RedisCluster, self.client)
        if not self.all_shards_answer:
            try:
                await cluster.nodes_manager.initialize()
            except _FAILURES as error:
                raise Unavailable(error) from error
        primaries = {(node.host, int(node.port)) for node in cluster.get_primaries()}
        for address in primaries:
            self._shard_at(*address)
        for address in self._shards.keys() - primaries if primaries else ():
            self._shards.pop(address)[1].cancel()
        return 0.5


@asynccontextmanager
async def connect(url: str, *, restoring: bool = False) -> AsyncIterator[Database]:
    """Raises `Fatal` unless the URL leads to a Redis that this release can use."""
    endpoint = _read_url(url)
    db = Database(await _open_client(url, endpoint), endpoint)
    try:
        if not restoring and await db.client.exists(keys.RESTORING):
            raise Fatal("A restore into this store was cut short. Run `samedeal restore` again.")
        yield db
    finally:
        await db.close()


def _read_url(url: str) -> Endpoint:
    try:
        options: dict[str, Any] = dict(parse_url(url))
        ssl = None
        if options.pop("connection_class", None) is SSLConnection:
            ssl = SSLConnection(**options).ssl_context.get()
    except (ValueError, TypeError, *_FAILURES) as error:
        raise Fatal(f"The Redis URL cannot be used: {error}") from error
    host, port = options.get("host", "localhost"), options.get("port", 6379)
    login = options.get("username"), options.get("password")
    return Endpoint(host, port, options.get("path"), ssl, *login, options.get("db", 0))


async def _open_client(url: str, endpoint: Endpoint) -> Redis | RedisCluster:
    where = endpoint.path or f"{endpoint.host}:{endpoint.port}"
    options: dict[str, Any] = {"protocol": 2, "retry": Retry(NoBackoff(), 0), "socket_connect_timeout": 2}
    client: Redis | RedisCluster = Redis.from_url(url, **options)
    try:
        info = await cast(Redis, client).info()
        if int(str(info["redis_version"]).split(".")[0]) < 7:
            raise Fatal(f"Redis at {where} is version {info['redis_version']}; 7.0 or later is needed.")
        if info.get("cluster_enabled"):
            await client.aclose()
            client = RedisCluster.from_url(url, require_full_coverage=False, **options)
        await _check_format(client, where)
    except BaseException as error:
        await client.aclose()
        if isinstance(error, _FAILURES):
            raise Fatal(f"Cannot use Redis at {where}: {error or 'no answer'}") from error
        raise
    return client


async def _check_format(client: Redis | RedisCluster, where: str) -> None:
    found = await client.get(keys.FORMAT_KEY)
    if found is None:
        await client.set(keys.FORMAT_KEY, keys.FORMAT, nx=True)
    elif found != b"%d" % keys.FORMAT:
        shown = found.decode(errors="replace") if isinstance(found, bytes) else found
        raise Fatal(
            f"The store at {where} is in format {shown:.20}, newer than format {keys.FORMAT} which this "
            "release reads. Upgrade samedeal; nothing was changed."
        )
