"""Connects to Redis, and refuses one that cannot keep the store safely, naming the cause."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import structlog
from redis.asyncio import Redis, RedisCluster

from samedeal.errors import Fatal, Unavailable
from samedeal.store import keys
from samedeal.store.client import formats, pauses
from samedeal.store.client.database import FAILURES, Database
from samedeal.store.client.endpoint import Endpoint, read_url

ACL_RULES = "~sd:* &sd:* +@all -@dangerous +info +bgrewriteaof"

log = structlog.get_logger()


@asynccontextmanager
async def connect(url: str, *, durable: bool = False) -> AsyncIterator[Database]:
    """A store to read and write, marked with this release's format. Raises `Fatal` if there is none.

    With `durable`, a Redis that would lose games when it is killed is refused.
    """
    async with open_database(url, durable=durable) as db:
        try:
            await check_whole(db)
            if await formats.stored_format(db) is None:
                log.info("made a new store, since Redis held none")
            await formats.mark_current(db)
            await pauses.listen(db)
        except Unavailable as error:
            raise Fatal(f"Cannot use Redis: {error.cause}") from None
        yield db


@asynccontextmanager
async def open_database(
    url: str, *, read_only: bool = False, durable: bool = False
) -> AsyncIterator[Database]:
    """Changes nothing. With `read_only` it also takes a Redis that is unfit to play on, to copy it."""
    endpoint = read_url(url)
    try:
        client, servers = await _open_client(endpoint)
    except FAILURES as error:
        raise _unusable(endpoint, str(error) or "no answer") from error
    db = Database(client, endpoint, read_only=read_only)
    try:
        try:
            await formats.stored_format(db, endpoint.name)
            if not read_only:
                _check_eviction(endpoint, servers)
                await _check_permissions(endpoint, db)
            if durable:
                _check_append_only(endpoint, servers)
        except Unavailable as error:
            raise _unusable(endpoint, error.cause) from None
        yield db
    finally:
        await db.close()


async def check_whole(db: Database) -> None:
    if await db.call("EXISTS", keys.RESTORING):
        raise Fatal("A restore into this store was cut short. Run `samedeal restore` again.")


async def _open_client(endpoint: Endpoint) -> tuple[Redis | RedisCluster, list[dict[str, Any]]]:
    """The client, and the INFO of each primary."""
    async with endpoint.client() as probe:
        info = await probe.info()
    if int(str(info["redis_version"]).split(".")[0]) < 7:
        raise Fatal(f"Redis at {endpoint.name} is version {info['redis_version']}; 7.0 or later is needed.")
    if not info.get("cluster_enabled"):
        return endpoint.client(), [info]
    cluster = endpoint.cluster_client()
    try:
        await cluster.initialize()
    except BaseException:
        await cluster.aclose()
        raise
    servers = []
    for node in cluster.get_primaries():
        with suppress(*FAILURES):  # One that is away must not keep the node from starting.
            servers.append(await cluster.info(target_nodes=node))
    return cluster, servers


def _check_eviction(endpoint: Endpoint, servers: list[dict[str, Any]]) -> None:
    for info in servers:
        if (policy := info.get("maxmemory_policy", "noeviction")) == "noeviction":
            continue
        cause = f"its maxmemory-policy is {policy}, so it deletes games when it is full. Set it to noeviction"
        if info.get("maxmemory"):
            raise _unusable(endpoint, cause)
        log.warning("Redis must not be given a maxmemory", cause=cause)


def _check_append_only(endpoint: Endpoint, servers: list[dict[str, Any]]) -> None:
    if not all(info.get("aof_enabled") for info in servers):
        raise _unusable(
            endpoint,
            "it has no append-only file, so it loses games when it is killed. Run `CONFIG SET appendonly "
            "yes` on it, and put `appendonly yes` and `appendfsync always` in its configuration. "
            "To accept the loss instead, add --allow-volatile-redis",
        )


async def _check_permissions(endpoint: Endpoint, db: Database) -> None:
    if command := await db.run("forbidden", [keys.room("ACL")]):
        raise _unusable(endpoint, f"this user has no permissions for {command.decode()} on sd:*")


def _unusable(endpoint: Endpoint, cause: str) -> Fatal:
    advice = f" Its user needs the ACL rules `{ACL_RULES}`." if "permission" in cause else ""
    return Fatal(f"Cannot use Redis at {endpoint.name}: {cause.rstrip('.')}.{advice}")
