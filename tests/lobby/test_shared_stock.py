"""One visitor cannot use up what all share: proven deals, bots, the public list and the store."""

import asyncio

import pytest
import redis

from samedeal.bots import bots
from samedeal.deals.dealer import Dealer
from samedeal.lobby import creation
from samedeal.runtime import limits
from samedeal.store.contests.deals import Deal
from tests.support.player import eventually


@pytest.fixture
def node_settings():
    return {"rate_limits": True}


async def test_a_deal_that_nobody_saw_goes_back_and_a_daily_has_its_own(local):
    await local.server.tasks.stop()
    deals, host = local.server.store.deals, await local()
    for game in ("spider1", "spider2"):
        while await deals.take(game):
            pass
        await deals.add(game, Deal("anyones", ["deal"]))
    await deals.add("spider1", Deal("the-dailys", ["deal"]), daily=True)
    room = await host.create(seed=None)
    for game in ("spider2", "spider1") * 5:
        assert (await host.do("configure", room=room, game=game))["proven_winnable"]
    assert not (await host.do("create", game="spider1"))["proven_winnable"]
    assert (await host.do("daily", game="spider1"))["proven_winnable"]


async def test_a_game_whose_solver_finds_nothing_does_not_starve_the_others(local, monkeypatch):
    async def solve(self, game, *_):
        await asyncio.sleep(0.001)
        return None if game == "spider1" else ["deal"]

    monkeypatch.setattr(Dealer, "_solve", solve)
    dealer, deals = local.server.dealer, local.server.store.deals
    for _ in range(3):
        while await dealer.take_proven("spider1"):
            pass
        await eventually(lambda: dealer.take_proven("spider4"))
    assert await deals.stock("spider1") == 0


async def test_a_host_has_a_share_of_the_bots_and_a_full_server_says_so(local, monkeypatch):
    monkeypatch.setattr(bots, "SHARES", bots.SHARES._replace(player=2, playing=2))
    (first, greedy), (other, modest) = await local.lobby(1), await local.lobby(1)
    second = await greedy.create()
    for room in (first, second):
        await greedy.do("add_bot", room=room)
    assert await greedy.refused("add_bot", room=second) == "room_full/bot_share_used"
    await modest.do("add_bot", room=other)
    for room in (first, second):
        await greedy.do("start", room=room)
    assert await modest.refused("start", room=other) == "room_full/bots_busy"
    await greedy.do("end", room=first, in_s=0)

    async def started():
        return (await modest.ask("start", room=other))["type"] == "room"

    await eventually(started)


async def test_the_public_list_has_what_is_worth_joining_or_watching(local):
    lobby, host = await local.lobby(1, public=True)
    left = await host.create(public=True)
    await host.do("leave", room=left)
    idler = await local()
    for _ in range(6):
        await idler.create(mode="solo", public=True)
        await idler.solo(public=True)
    await idler.play(played := await idler.solo(public=True), ["deal"])
    assert [room["room"] for room in (await host.do("rooms"))["rooms"]] == [lobby, played]


async def test_a_refused_create_stores_nothing(local, own_redis):
    player, store = await local(), redis.Redis.from_url(own_redis.url)
    await local.server.limits.spend(limits.NEW_ROOMS, "127.0.0.1", limits.NEW_ROOMS.most)
    before = sorted(store.keys(f"*{player.id}*"))
    assert await player.refused("create", game="spider1", key="k") == "rate_limited/too_many_rooms"
    assert sorted(store.keys(f"*{player.id}*")) == before


async def test_the_moves_that_playing_on_copies_are_counted(local, monkeypatch):
    monkeypatch.setattr(creation, "COPIED_MOVES", creation.COPIED_MOVES._replace(most=10))
    player = await local()
    await player.play(room := await player.solo(), ["deal", "undo"] * 3)
    await player.do("resign", room=room)
    await player.do("play_on", room=room, at=6)
    assert await player.refused("play_on", room=room, at=5) == "rate_limited/too_many_copies"
