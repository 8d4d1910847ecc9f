import asyncio
from functools import partial

import pytest

from samedeal.client import connect
from samedeal.errors import Unavailable
from samedeal_rules import verify_record
from tests.support.nodes import local_node
from tests.support.player import eventually
from tests.support.wins import winning_line

BEST, POOR, WORST = ["t1-t6"], ["deal"], ["deal", "undo"]


def totals(frame, *players):
    rows = {row["player"]: row for row in frame["table"]}
    return [tuple(rows[each.id][name] for name in ("rank", "points", "firsts", "played")) for each in players]


async def test_an_evening_of_two_rounds_has_totals_a_champion_and_a_fresh_start(evening, crowd):
    code, host, guest, idler = await evening(3, rounds=2, name=" Friday ")
    first = await evening.play({host: WORST, guest: BEST, idler: []})
    assert (first["name"], first["state"], first["round"], first["seed"]) == ("Friday", "waiting", 1, None)
    assert totals(first, guest, host, idler) == [(1, 2, 1, 1), (2, 1, 0, 1), (3, 0, 0, 0)]
    room = await guest.do("lookup", room=first["room"])
    rules = [
        room[name]
        for name in ("series", "round", "host", "time_limit_s", "late_join", "last_call_s", "idle_s")
    ]
    assert rules == [code, 1, host.id, 600, True, 120, 90]
    assert await guest.refused("rematch", room=first["room"]) == "forbidden/series_goes_on"
    verify_record([await crowd.json(f"/api/rooms/{first['room']}/record")])

    last = await evening.play({host: BEST, guest: ["t1-t6", "undo", "t1-t6"], idler: WORST})
    assert totals(last, host, guest, idler) == [(1, 4, 1, 2), (1, 4, 1, 2), (3, 1, 0, 1)]
    assert [(row["last_rank"], row["last_points"]) for row in last["table"]] == [(2, 3), (1, 2), (3, 1)]
    (title,) = last["champions"]
    assert (last["state"], [row["player"] for row in title["players"]]) == ("finished", [host.id, guest.id])

    again = await host.do("next_round", series=code)
    assert (again["round"], again["rooms"], again["champions"][0]["players"][0]["points"]) == (1, [], 4)
    assert {row["points"] for row in again["table"]} == {0}
    assert (await host.do("end_series", series=code))["final"]
    nobody_moved = await evening.finish(again["room"], {host: [], guest: [], idler: []})
    assert (nobody_moved["state"], nobody_moved["champions"][0]["players"]) == ("finished", [])


async def test_twenty_requests_on_two_nodes_make_one_round(local_evening, local, own_redis):
    code, host, _ = await local_evening()
    async with local_node(own_redis.url) as twin:
        tabs = [await local(twin if n % 2 else None, token=host.token) for n in range(20)]
        replies = await asyncio.gather(*(tab.do("next_round", series=code) for tab in tabs))
    assert len({(reply["round"], reply["room"], reply["state"]) for reply in replies}) == 1
    assert (replies[0]["round"], len((await host.do("profile"))["unfinished"])) == (1, 1)


async def test_a_round_that_was_planned_and_cut_short_is_made_and_counted_once(
    local_evening, local, monkeypatch
):
    code, host = await local_evening(1)
    dealer, failures = local.server.dealer, [Unavailable(), Unavailable()]
    open_room = dealer.open_room

    async def open_and_fail(draft):
        await open_room(draft)
        raise failures.pop()

    async def fail_once(room):
        if failures:
            raise failures.pop()

    monkeypatch.setattr(dealer, "open_room", open_and_fail)
    local.server.events.room_finished.subscribe(fail_once)
    assert await host.refused("next_round", series=code) == "unavailable/unavailable"
    room = (await host.push("series", round=1))["room"]
    await local_evening.finish(room, {host: POOR})

    async def handled():
        return not failures and not await local.server.store.rooms.ended(room)

    await eventually(handled)
    assert totals(await host.do("lookup_series", series=code), host) == [(1, 1, 1, 1)]


@pytest.mark.parametrize("node_settings", [{"rate_limits": True}])
async def test_a_flagged_win_counts_for_nobody(local_evening):
    code, script, person = await local_evening()
    seed, win = winning_line("spider1")
    await script.do("configure_series", series=code, seed=seed)
    room = (await script.do("next_round", series=code))["room"]
    await asyncio.gather(
        *[script.reply(await script.send("move", room=room, seq=n, move=m)) for n, m in enumerate(win)]
    )
    frame = await local_evening.finish(room, {person: POOR})
    assert totals(frame, person, script) == [(1, 1, 1, 1), (2, 0, 0, 0)]


async def test_a_first_place_opens_ones_table_later_on_the_common_clock(local_evening, local):
    code, strong, weak = await local_evening(handicap_s=120, time_limit_s=300)
    await local_evening.play({strong: BEST, weak: POOR})
    room = await local_evening.begin()
    frame = await strong.do("join", room=room)
    assert frame["opens_at"] == {strong.id: frame["starts_at"] + 100_000}
    await strong.sees(strong, status="waiting")
    assert await strong.refused("table", room=room) == "not_started/not_started"
    assert await strong.refused("move", room=room, seq=0, move="deal") == "not_started/not_started"
    assert await strong.refused("watch", room=room) == "forbidden/still_playing"
    await weak.do("resign", room=room)
    local.server.skip(101)
    assert (await strong.push("table", room=room))["elapsed_ms"] >= 101_000
    assert (await strong.play(room, BEST))["status"] == "playing"
    assert (await strong.do("lookup_series", series=code))["state"] == "playing"


async def test_a_tournament_starts_at_its_time_and_goes_on_while_people_play(local_evening, local):
    starts_at = local.server.store.db.now() + 3_600_000
    code, host = await local_evening(1, starts_at=starts_at, pause_s=30, public=True, play=False)
    (listed,) = (await host.do("rooms"))["series"]
    assert (listed["series"], listed["next_at"], listed["members"]) == (code, starts_at, 0)
    assert await host.refused("next_round", series=code) == "not_started/nobody_to_seat"
    local.server.skip(4000)
    await (player := await local()).do("join_series", series=code)
    room = (await host.push("series", round=1))["room"]
    assert (await local_evening.finish(room, {player: POOR}))["next_at"]
    local.server.skip(30)
    room = (await host.push("series", round=2))["room"]
    assert (await local_evening.finish(room, {player: []}))["next_at"] is None
    assert (await host.do("end_series", series=code))["champions"][0]["players"][0]["player"] == player.id
    assert (await host.do("rooms"))["series"] == []


async def test_a_member_who_closes_the_tab_holds_up_nobody_for_long(local_evening, local):
    _, host, gone = await local_evening()
    room = await local_evening.begin()
    await gone.close()
    await host.play(room, BEST)
    await host.do("resign", room=room)
    local.server.skip(90)
    await local_evening.seen(lambda frame: frame["rooms"] == [room])
    assert (await host.do("lookup", room=await local_evening.begin()))["players"] == 1


async def test_the_python_client_plays_every_round_beside_a_hosted_bot(server):
    async with connect(server.url, bot=False) as host, connect(server.url) as guest:
        series = await host.create_series("spider1", rounds=2, countdown_s=0)
        await host.request("add_bot", series=series.frame["series"], level="hard")
        joined = await guest.join_series(f"{server.url}/s/{series.frame['series']}.")

        async def play_along():
            async for seat in joined.rounds():
                await seat.ready()
                await seat.move("deal")
                await seat.resign()

        async def run_it():
            await series.next_round()
            async for seat in series.rounds():
                await seat.ready()
                await eventually(partial(_two_have_moved, host, seat.room["room"]))
                await host.request("end", room=seat.room["room"], in_s=0)
                if seat.room["round"] == 1:
                    await eventually(lambda: _is_at_round(series, 2))

        await asyncio.gather(play_along(), run_it())
    assert sorted(row["played"] for row in joined.frame["table"]) == [0, 2, 2]


async def _two_have_moved(client, room):
    """And one has resigned, which would be refused once the round had been ended."""
    moved = [row for row in (await client.request("leaderboard", room=room))["rows"] if row["moves"]]
    return len(moved) == 2 and any(row["status"] == "resigned" for row in moved)


async def _is_at_round(series, number):
    return (await series.next_round())["round"] == number
