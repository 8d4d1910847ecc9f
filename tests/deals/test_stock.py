"""The stock of secret deals cannot be drained by one address, and never deals a seed twice."""

import asyncio
import shutil

import pytest

from samedeal.deals import dealer
from samedeal.store.client.connection import connect
from samedeal.store.contests.deals import Deal, Deals
from tests.support.deals import stock_distinct
from tests.support.processes import RedisProcess, ServerProcess, samedeal


@pytest.fixture
def node_settings():
    return {"rate_limits": True}


async def test_an_address_that_takes_all_it_can_leaves_nearly_half_of_the_stock(local, monkeypatch):
    node = local.server
    await node.tasks.stop()
    monkeypatch.setattr(dealer, "POOL", 60)
    await stock_distinct(node, count=60 - await node.store.deals.stock("spider1"))
    greedy = await local()
    rooms = [await greedy.do("create", game="spider1", play=False) for _ in range(12)]
    assert all(room["proven_winnable"] for room in rooms)
    while await node.dealer.take_proven("spider1", address="127.0.0.1"):
        pass
    assert not (await greedy.do("create", game="spider1", play=False))["proven_winnable"]
    others = [await node.dealer.take_proven("spider1", address=f"other-{n}") for n in range(26)]
    assert [bool(deal) for deal in others] == [True] * 25 + [False]


async def test_the_stock_is_dropped_when_redis_may_have_gone_back_in_time(own_redis, tmp_path):
    log = own_redis.folder / "appendonlydir"
    async with connect(own_redis.url) as db:
        for daily in (False, True):
            await Deals(db).add("spider1", Deal("secret", ["deal"]), daily=daily)
        shutil.copytree(log, tmp_path, dirs_exist_ok=True)
        assert (await Deals(db).take("spider1")).seed == "secret"
        dealt_at = db.now()
    own_redis.kill()
    shutil.copytree(tmp_path, log, dirs_exist_ok=True)
    await asyncio.to_thread(own_redis.start)
    async with connect(own_redis.url) as db:
        assert await db.call("LLEN", "sd:pool:spider1") == 1
        await Deals(db).put_back("spider1", Deal("secret", ["deal"]), dealt_at)
        assert [await Deals(db).take("spider1", daily=daily) for daily in (False, True)] == [None, None]


def test_a_redis_with_no_append_only_file_is_refused_unless_the_loss_is_accepted():
    with RedisProcess("--appendonly", "no") as volatile:
        refused = samedeal("serve", "--port", 0, "--redis-url", volatile.url)
        assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
        assert "appendonly yes" in refused.stderr
        with ServerProcess("--allow-volatile-redis", redis_url=volatile.url) as server:
            assert "made a new store" in server.log
