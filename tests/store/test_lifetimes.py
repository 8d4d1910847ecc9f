import asyncio
import gc
import os
import re
from pathlib import Path

import redis

from samedeal.gateway.session import Session
from samedeal.live import connections
from samedeal.live.hub import Hub
from samedeal.rooms.tables import Table
from samedeal.store import keys
from tests.store.everything import use_everything
from tests.support.deals import stock_winnable
from tests.support.player import Crowd, eventually

MANUAL = Path(__file__).parents[2] / "docs" / "storage.md"
ROOMS = int(os.environ.get("ROOMS", 300))
DAY_S = 86_400


def documented_keys():
    """A pattern for each key in the manual's table, and whether it is said to expire."""
    rows = re.findall(r"^\| (`sd:.*?) \|.*\| (.*) \|$", MANUAL.read_text(), re.MULTILINE)
    return {
        re.sub("[A-Z]{2,}", "[^:]+", re.escape(name)): lifetime
        for names, lifetime in rows
        for name in re.findall("`(.*?)`", names)
    }


async def finish_rooms(node, count):
    async with Crowd(node) as crowd:
        host, guest, watcher = await crowd.several(3)
        for _ in range(count):
            room = await host.create(public=True, watch_delay_s=0)
            await guest.do("join", room=room)
            await watcher.do("watch", room=room)
            await host.do("start", room=room)
            for player in (host, guest):
                await player.play(room, ["t1-t6", "undo"])
                await player.do("resign", room=room)
            for player in (host, guest, watcher):
                await player.do("leave", room=room)
                player.forget()


async def test_finished_rooms_leave_nothing_behind_in_the_node_or_the_indexes(local, own_redis):
    store = redis.Redis.from_url(own_redis.url, decode_responses=True)

    async def footprint():
        await asyncio.sleep(0.3)
        gc.collect()
        everything = gc.get_objects()
        kinds = [sum(type(thing) is kind for thing in everything) for kind in (Session, Hub, Table)]
        return [*kinds, len(asyncio.all_tasks())], len(everything)

    await finish_rooms(local.server, 10)
    before, objects_before = await footprint()
    await asyncio.gather(*(finish_rooms(local.server, ROOMS // 10) for _ in range(10)))

    async def back_where_it_began():
        now, objects = await footprint()
        # The first count may have caught a passing task, which is gone by now.
        no_more = all(count <= earlier for count, earlier in zip(now, before, strict=True))
        return no_more and sorted(store.pubsub_shardchannels()) == ["sd:pause", "sd:players"] and objects

    # One object kept for each room would show; the slack is for connections and caches that have warmed up.
    assert await eventually(back_where_it_began) - objects_before < 2500
    assert store.exists("sd:public", "sd:bots", *store.keys("sd:node:*")) == 0
    local.server.skip(1800)  # A write that lost a conflict leaves its deadline in the index until it is due.
    await eventually(lambda: asyncio.to_thread(lambda: not store.exists("sd:due")))


async def test_a_lost_sockets_table_is_checked_on_a_return_and_does_not_wait_for_ever(local, monkeypatch):
    waiting = local.server.connections

    async def is_kept():
        return first.id in waiting._left_behind

    first = await local()
    other_tab, room = await local(token=first.token), await first.solo()
    await first.play(room, ["t1-t6"])
    await first.close()
    await eventually(is_kept)
    await other_tab.play(room, ["undo"], 1)
    again = await local(token=first.token)
    assert await again.refused("move", room=room, seq=1, move="deal") == "out_of_sync/out_of_sync"
    await again.play(room, ["t1-t6"], 2)
    await again.close()
    await eventually(is_kept)
    monkeypatch.setattr(connections, "TABLES_WAIT_S", 0)
    await waiting.clear_tables()
    assert not await is_kept()


async def test_every_key_has_the_lifetime_that_the_manual_states(local, own_redis):
    local.server.limits.enabled = True
    everything = await use_everything(local)
    unplayed = (await everything.bob.do("create_series", game="spider1"))["series"]
    visitor = await local()
    lobby, player = await local.lobby(1, public=True, key="once")
    await player.do("add_bot", room=lobby)
    (bot,) = (await local.server.store.rooms.read(lobby)).room().bots
    solo, finished = await player.solo(), await player.solo()
    await stock_winnable(local.server)
    daily = (await player.do("daily", game="spider1"))["room"]
    await player.begin(daily)
    for room in (solo, finished, daily):
        await player.play(room, ["deal"])
    await player.do("resign", room=finished)
    await player.do("solve", room=finished, at=0)
    await player.do("create_club", name="Club", game="spider1")
    for request in ("pair", "profile"):
        await player.do(request)
    await local.get("/healthz")

    store, patterns = redis.Redis.from_url(own_redis.url, decode_responses=True), documented_keys()
    room_lifetimes = {lobby: DAY_S, solo: 90 * DAY_S, finished: None, daily: None}
    room_lifetimes |= dict.fromkeys([*everything.sample["finished"], everything.series])
    room_lifetimes |= {everything.sample["unfinished"]: 90 * DAY_S, unplayed: 30 * DAY_S}
    for key in store.scan_iter():
        stated = [lifetime for pattern, lifetime in patterns.items() if re.fullmatch(pattern, key)]
        assert len(stated) == 1, f"docs/storage.md needs one row for {key}"
        if (left_s := store.ttl(key)) == -2:
            continue  # It has gone since the scan.
        if visitor.id in key or keys.digest(visitor.token) in key:
            assert 30 * DAY_S - 600 < left_s <= 30 * DAY_S, key
        elif key.startswith(keys.player(bot, "")):
            assert 90 * DAY_S - 600 < left_s <= 90 * DAY_S, key
        elif stated[0] in ("the room's", "the series'"):
            lifetime_s = room_lifetimes[re.search("{(.*)}", key)[1]]
            assert left_s == -1 if lifetime_s is None else lifetime_s - 600 < left_s <= lifetime_s, key
        else:
            assert (left_s != -1) == stated[0][0].isdigit(), key
