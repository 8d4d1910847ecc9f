"""An outage counts on no clock and towards no limit."""

import asyncio
import signal
from contextlib import AsyncExitStack

import pytest
import redis

from samedeal.model.draft import Draft
from samedeal.model.kinds import apply_settings, kind_of
from samedeal.model.outages import RETURN_MS, Outage, skip_outages
from samedeal.model.room import Room, State
from samedeal.model.seat import Seat, Status
from samedeal.store.client.clock import machine_ms
from tests.support.cluster import cluster
from tests.support.nodes import local_node
from tests.support.player import Crowd, eventually

START = 1_000_000


def race(**settings):
    room = Room("ROOM", "spider1", "seed", "ann", START - 5000)
    apply_settings(room, {"countdown_s": 0, "time_limit_s": 100} | settings, START)
    draft = Draft(room, START)
    for player in ("ann", "bob"):
        draft.put(player, Seat(joined_at=START - 1000, nodes=("node",)))
    for player in ("ann", "bob"):
        kind_of(room).start(draft, player)
    return read_at(draft, 0)


def read_at(draft, second, *outages):
    draft.now = START + second * 1000
    skip_outages(draft, [Outage(START + a * 1000, START + b * 1000) for a, b in outages])
    kind_of(draft.room).settle(draft)
    return draft


def clock_s(draft, player="bob"):
    return draft.seats[player].elapsed_ms(draft.now) / 1000


def test_clocks_stand_through_an_outage_however_often_the_room_is_read():
    draft, outages = race(), [(10, 30), (29, 40)]
    assert clock_s(read_at(draft, 28, outages[0])) == 10
    assert [clock_s(read_at(draft, second, *outages)) for second in (38, 40, 45)] == [10, 10, 15]
    assert clock_s(read_at(race(), 45, *outages)) == 15
    assert (draft.room.ends_at, draft.seats["bob"].outage_ms) == (START + 130_000, 30_000)


def test_a_room_made_as_one_outage_was_ending_has_the_whole_of_the_next():
    draft = race()
    draft.room.created_at = START
    assert clock_s(read_at(draft, 30, (-10, 2), (1, 20))) == 11


def test_a_limit_that_passed_in_an_outage_is_moved_but_one_that_passed_before_it_stands():
    assert read_at(race(), 500, (99, 500)).room.state == State.PLAYING
    assert read_at(race(), 500, (101, 500)).room.state == State.FINISHED


@pytest.mark.parametrize("rule", ["last_call_s", "idle_s"])
def test_the_last_call_and_the_idle_limit_wait_too(rule):
    draft = race(**{rule: 20})
    won = draft.seats["ann"].replace(status=Status.WON, moves=9, time_ms=10_000, ended_at=START + 10_000)
    draft.put("ann", won)
    assert read_at(draft, 74, (15, 60)).seats["bob"].status == Status.PLAYING
    assert read_at(draft, 75, (15, 60)).seats["bob"].status == Status.TIMEOUT


def test_a_seat_of_a_large_room_is_put_right_whenever_it_is_next_read_and_the_closing_time_stays():
    draft = race(mode="open", rank_by="time")
    closes_at, unread = draft.room.closes_at, draft.seats.pop("bob")
    read_at(draft, 300, (50, 290))
    draft.seats["bob"] = unread
    assert clock_s(read_at(draft, 310, (50, 290))) == clock_s(draft, "ann") == 70
    assert draft.room.closes_at == closes_at


async def stored(player, **move):
    async def attempt():
        reply = await player.ask("move", **move)
        return reply if reply["type"] != "error" else None

    return await eventually(attempt)


async def assert_paused(room, ann, bob, before, began, ended):
    """`began` and `ended` are times on the server's clock between which the fault surely lay."""
    first_ms = next(
        frame["time_ms"] for frame in ann.frames if frame["type"] in ("moved", "table") and frame["moves"]
    )
    await stored(ann, room=room, seq=1, move="deal")
    table = await ann.do("table", room=room)
    after = await bob.do("lookup", room=room)
    moved_ms = after["ends_at"] - before["ends_at"]
    assert table["resumes_at"] == after["resumes_at"] >= ended + RETURN_MS
    assert moved_ms >= ended - began + RETURN_MS
    # The move is stored at the outage's start, unless this test was so slow that it came after its end.
    now = (await ann.do("ping"))["now"]
    assert table["time_ms"] <= max(first_ms, max(now, after["resumes_at"]) - before["starts_at"] - moved_ms)
    assert table["time_ms"] >= after["resumes_at"] - before["starts_at"] - moved_ms
    await bob.push("table", resumes_at=after["resumes_at"])


@pytest.mark.parametrize("layout", ["one Redis", "a cluster"])
async def test_a_frozen_redis_pauses_a_race_on_two_nodes(own_redis, layout):
    async with AsyncExitStack() as stack:
        stores = stack.enter_context(cluster()) if layout == "a cluster" else [own_redis]
        one, other = [await stack.enter_async_context(local_node(stores[-1].url)) for _ in range(2)]
        crowd = await stack.enter_async_context(Crowd(one))
        ann, bob = await crowd(), await crowd(other)
        await bob.do("join", room=(room := await ann.create()))
        await ann.do("start", room=room)
        await ann.play(room, ["t1-t6"])
        before = await ann.do("lookup", room=room)
        for store in stores:
            store.process.send_signal(signal.SIGSTOP)
        try:
            began = machine_ms()
            await ann.send("move", room=room, seq=1, move="deal")  # Redis runs it when it wakes.
            # One node tells of the pause by its own last probe, which may be older than the other's.
            await asyncio.gather(bob.push("outage", room=room), asyncio.sleep(2.1))
            ended = machine_ms()
        finally:
            for store in stores:
                store.process.send_signal(signal.SIGCONT)
        await assert_paused(room, ann, bob, before, began, ended)


async def test_a_full_redis_is_an_outage_in_which_a_table_can_still_be_read(local, own_redis):
    room, ann, bob = await local.race()
    await ann.play(room, ["t1-t6"])
    before, store = await ann.do("lookup", room=room), redis.Redis.from_url(own_redis.url)
    store.config_set("maxmemory", 1)
    began = machine_ms()
    await bob.push("outage", room=room)
    assert (await ann.do("table", room=room))["moves"] == 1
    assert await ann.refused("resign", room=room) == "unavailable/unavailable"
    ended = machine_ms()
    store.config_set("maxmemory", 0)
    await assert_paused(room, ann, bob, before, began, ended)


@pytest.mark.parametrize("another_serves", [False, True])
async def test_a_restart_is_an_outage_unless_another_node_serves(own_redis, another_serves):
    async with AsyncExitStack() as stack:
        if another_serves:
            await stack.enter_async_context(local_node(own_redis.url))
        async with local_node(own_redis.url) as node, Crowd(node) as crowd:
            room, ann, bob = await crowd.race()
            await ann.play(room, ["t1-t6"])
            before = await ann.do("lookup", room=room)
        began = machine_ms()
        await asyncio.sleep(2.1)
        ended = machine_ms()
        node = await stack.enter_async_context(local_node(own_redis.url))
        crowd = await stack.enter_async_context(Crowd(node))
        ann, bob = await crowd(token=ann.token), await crowd(token=bob.token)
        after = await bob.do("join", room=room)
        await ann.do("table", room=room)
        if another_serves:
            assert (after["ends_at"], after["resumes_at"]) == (before["ends_at"], None)
        else:
            await assert_paused(room, ann, bob, before, began, ended)
