"""An outside Redis that is set up badly, or changes under the server."""

import asyncio
from unittest import mock

import pytest
import redis
from structlog.testing import capture_logs

from samedeal.errors import Fatal
from samedeal.store.client import clock
from samedeal.store.client.connection import ACL_RULES, connect, open_database
from samedeal.store.contests import timezone
from tests.faults.test_nodes import SEED, WIN, play_patiently
from tests.support.cluster import cluster, introduce
from tests.support.deals import stock_winnable
from tests.support.nodes import local_node
from tests.support.player import Crowd, eventually
from tests.support.processes import RedisProcess, free_port, wait_until
from tests.support.relay import Relay

DAY_MS = 86_400_000


async def refusal(url):
    with pytest.raises(Fatal) as refused:
        async with connect(url):
            pass
    return str(refused.value)


async def test_a_redis_that_is_unfit_is_named_at_the_start_and_can_still_be_copied(own_redis):
    store, url = redis.Redis.from_url(own_redis.url), own_redis.url

    async def can_be_copied():
        async with open_database(url, read_only=True) as db:
            return await db.run("dump", ["sd:due"])

    store.config_set("maxmemory-policy", "volatile-lru", "maxmemory", "1gb")
    assert "volatile-lru, so it deletes games when it is full. Set it to noeviction" in await refusal(url)
    assert await can_be_copied()
    store.config_set("maxmemory-policy", "noeviction")

    for lack in ("-info", "-@scripting", "-@sortedset", "resetchannels", "resetkeys ~other:*"):
        store.execute_command("ACL SETUSER", *f"game reset on >secret {ACL_RULES} {lack}".split())
        assert ACL_RULES in await refusal(url.replace("//", "//game:secret@")), lack

    assert "begin it with rediss://" in await refusal(url + "?ssl=true")
    with mock.patch.object(clock, "machine_ms", lambda: store.time()[0] * 1000 + DAY_MS):
        assert "behind this machine's" in await refusal(url)
        assert await can_be_copied()
    store.replicaof("127.0.0.1", free_port())
    assert "it is a replica" in await refusal(url)
    assert await can_be_copied()
    assert store.keys() == []


async def test_the_documented_acl_and_other_clients_url_options_are_enough_to_play(own_redis):
    store = redis.Redis.from_url(own_redis.url)
    store.execute_command("ACL SETUSER", *f"game on >secret {ACL_RULES}".split())
    url = own_redis.url.replace("//", "//game:secret@") + "/2?protocol=3&decode_responses=true&family=0"
    async with local_node(url) as node, Crowd(node) as crowd:
        room, ann, bob = await crowd.race(2, seed=SEED, public=True)
        assert len((await bob.do("rooms"))["rooms"]) == 1
        await ann.play(room, WIN)
        await bob.sees(ann, status="won")
        await bob.do("resign", room=room)
        assert (await ann.do("profile"))["total"] == 1
    assert store.acl_log() == []


async def test_while_redis_is_a_day_ahead_nothing_is_decided(own_redis):
    async with local_node(own_redis.url) as node, Crowd(node) as crowd:
        player = await crowd()
        await stock_winnable(node)
        daily = (await player.do("daily", game="spider1"))["room"]
        await player.begin(daily)
        # The shift moves both clocks on, and the node's is put back: so Redis's alone has jumped.
        real_ms = clock.machine_ms
        with capture_logs() as logs, mock.patch.object(clock, "machine_ms", lambda: real_ms() - DAY_MS):
            node.skip(86_400)
            for _ in range(2):  # At once by the script, and then because the link is down.
                assert (
                    await player.refused("move", room=daily, seq=0, move="deal") == "unavailable/unavailable"
                )
                assert await player.refused("join", room=daily) == "unavailable/unavailable"
                await asyncio.sleep(0.6)
            assert (await crowd.get("/healthz"))[0] == 503
            node.skip(-86_400)
        assert any("ahead of this machine's" in entry.get("cause", "") for entry in logs)
        await play_patiently(player, daily, ["deal"])
        room = await player.do("join", room=daily)
        assert (room["state"], room.get("seed")) == ("playing", None)


async def test_play_resumes_after_a_failover_that_leaves_the_old_primary_up(own_redis):
    old = redis.Redis.from_url(own_redis.url)
    old.config_set("repl-diskless-sync-delay", 0)
    with RedisProcess("--replicaof", "127.0.0.1", own_redis.port) as standby, Relay(own_redis.port) as name:
        async with local_node(f"redis://127.0.0.1:{name.port}") as node, Crowd(node) as crowd:
            room, ann, bob = await crowd.race(2, seed=SEED)
            await asyncio.gather(*(crowd.lobby() for _ in range(4)))  # To fill redis-py's pool.
            await ann.play(room, WIN[:5])
            wait_until(lambda: old.info().get("slave0", {}).get("state") == "online", "the replica")
            old.execute_command("FAILOVER")
            wait_until(lambda: old.info()["master_failover_state"] == "no-failover", "the failover")
            assert await ann.refused("move", room=room, seq=5, move=WIN[5]) == "unavailable/unavailable"
            name.server_port = standby.port
            await play_patiently(ann, room, WIN[5:], 5)
            await bob.sees(ann, status="won")
            await asyncio.gather(*(crowd.lobby() for _ in range(4)))
            assert old.info()["role"] == "slave"


async def test_a_cluster_is_found_again_at_new_addresses_behind_the_same_name():
    with cluster() as stores, Relay(stores[0].port) as name:
        async with local_node(f"redis://127.0.0.1:{name.port}") as node, Crowd(node) as crowd:
            room, ann, bob = await crowd.race(2, seed=SEED)
            await ann.play(room, WIN[:5])
            for store in stores:
                store.stop()
            for store in stores:
                store.port = free_port()
                store.url = f"redis://127.0.0.1:{store.port}"
                store.start()
            await asyncio.to_thread(introduce, stores)
            name.server_port = stores[0].port

            async def is_healthy():
                return (await crowd.get("/healthz"))[0] == 200

            await eventually(is_healthy)
            await play_patiently(ann, room, WIN[5:], 5)
            await bob.sees(ann, status="won")


async def test_a_second_time_zone_is_refused_until_the_first_has_stopped(own_redis, monkeypatch):
    monkeypatch.setattr(timezone, "_LEASE_S", 1)
    monkeypatch.setattr(timezone, "_RENEW_S", 0.05)
    async with connect(own_redis.url) as second:
        async with connect(own_redis.url) as first:
            await timezone.hold_timezone(first, "Europe/Kyiv")
            with pytest.raises(Fatal, match="is UTC, but a running node's is Europe/Kyiv"):
                await timezone.hold_timezone(second, "UTC")
        await timezone.hold_timezone(second, "UTC")
