"""Commands and scripts for Redis, be it one server or a cluster.

Nothing here is retried after it may have run: a failure becomes `Unavailable` within two seconds,
and the client decides. Scripts, subscriptions and the commonest commands go through each shard's own
multiplexer, and fall back on redis-py to follow a slot that has moved. All else goes through redis-py.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, cast

import hiredis
import structlog
from redis.asyncio import Redis, RedisCluster
from redis.exceptions import NoScriptError, RedisClusterException, RedisError, ResponseError

from samedeal.errors import Unavailable
from samedeal.store.client import scripts
from samedeal.store.client.channels import Channels
from samedeal.store.client.clock import Clock
from samedeal.store.client.endpoint import Endpoint
from samedeal.store.client.multiplexer import Multiplexer
from samedeal.store.client.shard import Shard
from samedeal.tasks import Tasks

Argument = str | bytes | int

FAILURES = (RedisError, RedisClusterException, OSError, TimeoutError)

_TIMEOUT_S = 1.7
_COMMANDS_AT_ONCE = 32
_BULK_READS_AT_ONCE = 2
_LOG_REFUSALS_EVERY_S = 60
_NOT_RUN = ("MOVED", "ASK", "TRYAGAIN", "NOSCRIPT")
_MULTIPLEXED = frozenset(
    {"GET", "MGET", "HGET", "EXISTS", "EXPIRE", "PERSIST", "LLEN", "SADD", "SREM", "SMEMBERS"}
    | {"ZADD", "ZREM", "ZCOUNT", "ZRANGE"}
)
"""What play and signing in set off, at a tenth of redis-py's cost."""
_NOT_HERE = object()

log = structlog.get_logger()


class Database:
    def __init__(self, client: Redis | RedisCluster, endpoint: Endpoint, *, read_only: bool = False) -> None:
        self.client = client
        self.clock = Clock()
        self.now = self.clock.now
        self.tasks = Tasks()
        """Background work that ends when the database is closed."""
        self.channels = Channels(self.mux_for, partial(self.call, "EXISTS"), self.tasks, endpoint.db)
        self.on_invalidate: Callable[[list[bytes] | None], None] = lambda _: None
        """Gets the keys that have changed, on a multiplexer that has turned on CLIENT TRACKING."""
        self._context_tail = b" " + self.channels.suffix.encode()
        self._resumed = asyncio.Event()
        self._resumed.set()
        self._pause_timer: asyncio.TimerHandle | None = None
        self._endpoint = endpoint
        self._read_only = read_only
        self._shards: dict[tuple[str, int], tuple[Shard, asyncio.Task[None]]] = {}
        self._turns = asyncio.Semaphore(_COMMANDS_AT_ONCE)
        self._bulk_turns = asyncio.Semaphore(_BULK_READS_AT_ONCE)
        self._quiet_until: dict[str, float] = {}
        self._only = (
            None if isinstance(client, RedisCluster) else self._shard_at(endpoint.host, endpoint.port)
        )
        if self._only is None:
            self.tasks.repeat(self._follow_topology)

    @property
    def shards(self) -> list[Shard]:
        return [shard for shard, _ in self._shards.values()]

    @property
    def all_shards_answer(self) -> bool:
        return not any(shard.away for shard in self.shards)

    def shard_for(self, key: str) -> Shard:
        if self._only:
            return self._only
        try:
            node = cast(RedisCluster, self.client).get_node_from_key(key)
        except FAILURES as error:
            raise Unavailable(error) from error
        if node is None:
            raise Unavailable("no node holds that slot")
        return self._shard_at(node.host, int(node.port))

    async def mux_for(self, key: str) -> Multiplexer:
        return await self.shard_for(key).open_mux()

    async def muxes(self) -> list[Multiplexer]:
        """One to each primary."""
        if self._only:
            return [await self._only.open_mux()]
        primaries = cast(RedisCluster, self.client).get_primaries()
        return [await self._shard_at(node.host, int(node.port)).open_mux() for node in primaries]

    def script_context(self) -> bytes:
        """The first argument of every script, which lua/prelude.lua reads."""
        return self.clock.argument() + self._context_tail

    def pause(self, seconds: float) -> None:
        """Commands wait, and none fails for it. This replaces any earlier pause, so 0 ends one."""
        if self._pause_timer:
            self._pause_timer.cancel()
        muxes = [shard.mux for shard in self.shards if shard.mux]
        if seconds:
            self._pause_timer = asyncio.get_running_loop().call_later(seconds, self.pause, 0)
            self._resumed.clear()
            for mux in muxes:
                mux.pause()
        else:
            self._resumed.set()
            for mux in muxes:
                mux.resume()

    async def call(self, command: str, key: str, *arguments: Argument) -> Any:
        if command == "SPUBLISH":
            key += self.channels.suffix
        if (
            command in _MULTIPLEXED
            and (reply := await self._ask(key, command, key, *arguments)) is not _NOT_HERE
        ):
            return reply
        return await self._through_client(key, partial(self._execute, command, key, *arguments))

    async def highest(self, key: str, limit: int, offset: int = 0) -> dict[str, int]:
        """A page of a sorted set's members, with their scores, from the highest down."""
        page = (offset, offset + limit - 1, "REV", "WITHSCORES")
        found = await self.call("ZRANGE", key, *page) if limit else []
        # The multiplexer's protocol gives pairs, and redis-py's a flat list.
        pairs = found if found and type(found[0]) is list else zip(found[::2], found[1::2], strict=True)
        return {member.decode(): int(score) for member, score in pairs}

    async def call_many(self, commands: Iterable[tuple[str, str, *tuple[Argument, ...]]]) -> None:
        """Writes in one pipeline for each shard, and so with one sync to disk. A key's keep their order."""
        sent = [(command, (await self.mux_for(command[1])).ask(*command)) for command in commands]
        for command, reply in sent:
            if self._checked(command[1], await reply) is _NOT_HERE:
                await self._through_client(command[1], partial(self._execute, *command))

    async def call_bulk(self, command: str, key: str, *arguments: Argument) -> Any:
        """For a large reply, which on the multiplexer would delay moves and overflow Redis's buffer."""
        async with self._bulk_turns:
            return await self._through_client(key, partial(self._execute, command, key, *arguments))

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
        rest = (len(names), *names, self.script_context(), *arguments)
        reply = await self._ask(names[0], "EVALSHA", script.sha, *rest, write=name == "write")
        if reply is not _NOT_HERE:
            return reply
        return await self._through_client(names[0], partial(self._evaluate, script, rest))

    async def scan(self, pattern: str) -> AsyncIterator[str]:
        """Each matching key that is there throughout, perhaps more than once."""
        try:
            async for key in self.client.scan_iter(match=pattern, count=1000):
                yield key.decode()
        except FAILURES as error:
            raise Unavailable(error) from error

    async def scan_hash(self, key: str) -> AsyncIterator[dict[str, bytes]]:
        """Its fields, about a hundred at a time. One that is there throughout comes at least once."""
        cursor = 0
        while True:
            cursor, found = await self.call("HSCAN", key, cursor, "COUNT", 100)
            yield {name.decode(): value for name, value in found.items()}
            if not cursor:
                return

    async def close(self) -> None:
        await self.tasks.stop()
        await self.client.aclose()

    async def _ask(self, key: str, *command: Argument, write: bool = False) -> Any:
        mux = await self.mux_for(key)
        return self._checked(key, await mux.ask(*command, write=write))

    def _checked(self, key: str, reply: Any) -> Any:
        """A multiplexer's reply, or `_NOT_HERE` if Redis did not run the command and redis-py should."""
        if isinstance(reply, Unavailable):
            raise reply
        if not isinstance(reply, hiredis.ReplyError):
            return reply
        if not str(reply).startswith(_NOT_RUN):
            raise self._refused(key, str(reply))
        if str(reply).startswith("NOSCRIPT") and (mux := self.shard_for(key).mux):
            for each in scripts.ALL.values():
                mux.send(("SCRIPT", "LOAD", each.source), lambda _: None)
        return _NOT_HERE

    def _refused(self, key: str, error: str) -> Unavailable:
        """`error` begins with Redis's code for it, such as OOM or NOPERM."""
        code = error.partition(" ")[0]
        if code == "READONLY" and (mux := self.shard_for(key).mux):
            mux.close()  # A failover has made this server a replica; its name may now lead elsewhere.
        if monotonic() >= self._quiet_until.get(code, 0):
            self._quiet_until[code] = monotonic() + _LOG_REFUSALS_EVERY_S
            log.warning("Redis refused a command", cause=error)
        return Unavailable(error)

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
            await self._resumed.wait()
            if (shard := self.shard_for(key)).away:
                raise Unavailable(shard.trouble or "no connection")
            try:
                async with asyncio.timeout(_TIMEOUT_S):
                    return await attempt()
            except ResponseError as error:
                raise self._refused(key, f"{error.status_code or ''} {error}".strip()) from error
            except FAILURES as error:
                raise Unavailable(error) from error

    def _shard_at(self, host: str, port: int) -> Shard:
        if (host, port) not in self._shards:
            shard = Shard(
                self._endpoint._replace(host=host, port=port), self._on_push, read_only=self._read_only
            )
            self._shards[host, port] = shard, self.tasks.spawn(shard.stay_connected())
        return self._shards[host, port][0]

    def _on_push(self, mux: Multiplexer, push: list[Any]) -> None:
        if push[0] == b"closed" and self._only and self._only.mux is mux:
            # redis-py's connections may lead to the same old primary, and would stay there.
            self.tasks.spawn(self._drop_connections())
        elif push[0] == b"invalidate":
            self.on_invalidate(push[1])
        self.channels.on_push(mux, push)

    async def _drop_connections(self) -> None:
        with suppress(*FAILURES):
            await cast(Redis, self.client).connection_pool.disconnect()

    async def _follow_topology(self) -> float:
        """Holds a multiplexer to each primary, and looks for a successor while one is away."""
        cluster = cast(RedisCluster, self.client)
        if not self.all_shards_answer:
            try:
                await cluster.nodes_manager.initialize()
            except FAILURES as error:
                raise Unavailable(error) from error
        primaries = {(node.host, int(node.port)) for node in cluster.get_primaries()}
        for address in primaries:
            self._shard_at(*address)
        for address in self._shards.keys() - primaries if primaries else ():
            self._shards.pop(address)[1].cancel()
        return 0.5
