"""One ranking, wherever it shows."""

import asyncio

import redis

from samedeal.store import keys
from tests.support import recount
from tests.support.deals import stock_winnable
from tests.support.processes import samedeal


async def test_whoever_moved_beats_whoever_did_not_everywhere(crowd):
    room, ann, bob = await crowd.race()
    await ann.play(room, ["deal"])
    for player in (ann, bob):
        await player.do("resign", room=room)
    await bob.sees(bob, status="resigned", ended_by=None)
    assert (bob.order, (await bob.do("lookup", room=room))["kind"]) == ([ann.id, bob.id], "live")
    record, board = await crowd.json(f"/api/rooms/{room}/record"), await bob.do("leaderboard", room=room)
    for rows in (record["players"], board["rows"], (await bob.do("tracks", room=room))["tracks"]):
        recount.check_rows(rows, {ann.id: 1, bob.id: None})
    assert (record["format"], board["total"], board["you"]["percentile"]) == (2, 2, None)
    for player in (ann, bob):
        recount.check_history(player.id, await player.do("profile"), {room: record})


async def test_a_daily_with_no_move_earns_no_day_and_one_with_a_move_does_at_once(local):
    local.server.go_to("2031-03-09T12:00:00Z")
    await stock_winnable(local.server)
    quitter, player = await local.several(2)
    room = (await player.do("daily", game="spider1"))["room"]
    for each in (quitter, player):
        await each.begin(room)
    await quitter.do("resign", room=room)
    await player.play(room, ["deal"])
    for _ in range(2):
        for kind in ("today", "profile"):
            assert [(await each.do(kind))["streak"] for each in (quitter, player)] == [0, 1]
        (day,) = (await quitter.do("calendar", game="spider1"))["days"]
        assert (day["you"]["rank"], day["total"]) == (None, 2)
        await player.ask("resign", room=room)

    link = f"{local.server.url}/daily/spider1/2031-03-09"
    local.server.skip(86_400)
    assert f"Verified room {room}" in (await asyncio.to_thread(samedeal, "verify", link)).stdout
    missing = await asyncio.to_thread(samedeal, "verify", link.replace("03-09", "03-01"))
    assert (missing.returncode, "no daily challenge for that day" in missing.stderr) == (1, True)


async def test_a_seat_keeps_why_it_ended(local):
    room, first, idler, slow = await local.race(3, idle_s=40, time_limit_s=60)
    await first.do("resign", room=room)
    local.server.skip(30)
    await slow.play(room, ["deal"])
    local.server.skip(3600)
    for player, why in ((first, None), (idler, "idle"), (slow, "time")):
        assert (await player.do("table", room=room))["ended_by"] == why
        await first.sees(player, ended_by=why)


async def test_anyone_seated_can_skip_the_wait_for_bots_but_not_for_a_person(crowd):
    room, host, guest = await crowd.lobby()
    await host.do("add_bot", room=room, level="easy")
    assert await guest.refused("skip_bots", room=room) == "forbidden/people_still_playing"
    await host.do("start", room=room)
    await guest.do("resign", room=room)
    assert await guest.refused("skip_bots", room=room) == "forbidden/people_still_playing"
    await host.do("resign", room=room)
    assert await (await crowd()).refused("skip_bots", room=room) == "forbidden/not_seated"
    assert [(await guest.do("skip_bots", room=room))["state"] for _ in range(2)] == ["finished"] * 2


async def test_a_room_that_a_failover_sets_back_is_pushed_with_a_higher_rev(local, own_redis):
    store = redis.Redis.from_url(own_redis.url)
    room, host, guest = await local.lobby()
    older = store.hget(keys.room(room), "doc")
    for limit_s in (100, 200):
        await host.do("configure", room=room, time_limit_s=limit_s)
    shown = await guest.push("room", time_limit_s=200)
    store.hset(keys.room(room), "doc", older)
    store.execute_command("CLIENT", "KILL", "TYPE", "pubsub")
    await guest.until(
        lambda: any(f["rev"] > shown["rev"] and f["time_limit_s"] == 1800 for f in guest.pushes("room"))
    )
