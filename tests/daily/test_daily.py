import asyncio
from datetime import date, datetime

import pytest

from samedeal.results.streaks import streaks
from samedeal.runtime.days import Days
from samedeal.store.client.connection import connect
from samedeal.store.store import Store
from samedeal_rules import Game, verify_record
from tests.support.deals import stock_distinct, stock_winnable
from tests.support.nodes import local_node
from tests.support.player import Crowd
from tests.support.processes import RedisProcess


def ms(moment):
    return int(datetime.fromisoformat(moment).timestamp() * 1000)


async def begin_daily(local, player):
    await stock_winnable(local.server)
    room = (await player.do("daily", game="spider1"))["room"]
    await player.begin(room)
    return room


async def proof_of(local, room):
    return await local.server.store.rooms.proof(room)


async def test_a_daily_begun_at_2359_and_won_at_0001_counts_for_the_day_it_began(local):
    local.server.go_to("2031-03-09T23:59:00Z")
    player, latecomer = await local.several(2)
    old = await begin_daily(local, player)
    await latecomer.do("join", room=old)
    local.server.go_to("2031-03-10T00:01:00Z")
    assert await latecomer.refused("start", room=old) == "room_closed/room_closed"
    assert (await latecomer.do("lookup", room=old))["seed"] is None
    assert (await player.play(old, await proof_of(local, old)))["status"] == "won"
    finished = await player.push("room", state="finished")
    assert (finished["date"], finished["closes_at"]) == ("2031-03-09", ms("2031-03-10T00:00Z"))
    assert await player.refused("rematch", room=old) == "forbidden/daily_once"

    new = await begin_daily(local, player)
    assert new != old
    await player.play(new, ["deal"])
    today = await player.do("today")
    assert (today["date"], today["streak"], today["next_at"]) == ("2031-03-10", 2, ms("2031-03-11T00:00Z"))
    days = (await player.do("calendar", game="spider1"))["days"]
    assert [(day["date"], day["you"]["status"]) for day in days] == [
        ("2031-03-09", "won"),
        ("2031-03-10", "playing"),
    ]
    assert (await player.do("daily", game="spider1", date="2031-03-09"))["seed"] == finished["seed"]
    for other in ("2031-03-11", "2031-03-08", "0001-01-01", "9999-12-31"):
        assert await player.refused("daily", game="spider1", date=other) == "not_found/no_such_day"


async def test_games_left_running_end_an_hour_after_the_day(local):
    local.server.go_to("2031-03-09T12:00:00Z")
    player = await local()
    room = await begin_daily(local, player)
    local.server.go_to("2031-03-10T00:55:00Z")
    await player.play(room, ["deal"])
    (day,) = (await player.do("calendar", game="spider1"))["days"]
    assert day["replays_at"] == ms("2031-03-10T01:00Z")
    local.server.go_to("2031-03-10T01:00:01Z")
    await player.push("table", status="timeout")
    await player.push("room", state="finished")
    assert (await player.do("calendar", game="spider1"))["days"][0]["replays_at"] is None
    played = {daily["game"]: daily["last_played"] for daily in (await player.do("today"))["dailies"]}
    assert {game: day for game, day in played.items() if day} == {"spider1": "2031-03-09"}


@pytest.mark.parametrize("node_settings", [{"timezone": "Europe/Kyiv"}])
async def test_the_day_turns_at_the_operators_midnight_also_when_clocks_change(local):
    local.server.go_to("2031-03-29T22:30:00Z")
    await stock_winnable(local.server)
    daily = await (await local()).do("daily", game="spider1")
    assert (daily["date"], daily["closes_at"]) == ("2031-03-30", ms("2031-03-31T00:00+03:00"))
    assert daily["open_for_s"] == 23 * 3600


def test_a_day_ends_even_where_clocks_skip_midnight():
    days = Days("America/Santiago")
    end = days.end_of(date(2024, 9, 7))
    assert (days.date_at(end - 1), days.date_at(end)) == (date(2024, 9, 7), date(2024, 9, 8))


def test_a_streak_lasts_until_a_whole_day_is_missed():
    played = {"2031-02-27", "2031-02-28", "2031-03-01", "2031-03-05"}
    assert [streaks(played, date(2031, 3, day)).streak for day in (5, 6, 7)] == [1, 1, 0]
    assert streaks(played, date(2031, 3, 7)).best_streak == 3


async def test_a_streak_survives_a_change_of_time_zone_either_way(own_redis):
    async with connect(own_redis.url) as db:
        db.clock.shift_ms = ms("2031-03-10T10:30Z") - db.now()
        zones = [Days(zone) for zone in ("Pacific/Pago_Pago", "Pacific/Kiritimati", "Pacific/Pago_Pago")]
        assert [days.date_at(db.now()).day for days in zones] == [9, 11, 9]
        played = {"2031-03-07", "2031-03-08"}
        for days, expected in zip(zones, (2, 2, 3), strict=True):
            await days.start(Store(db))
            assert streaks(played, days.date_at(db.now()), days.excused).streak == expected
            played |= {"2031-03-11"} if days is zones[1] else set()
        assert streaks(played, date(2031, 3, 13), days.excused) == (0, 3)


async def test_nodes_on_one_store_share_one_proven_daily_and_another_server_has_its_own(local, own_redis):
    with RedisProcess() as other_redis:
        async with (
            local_node(own_redis.url) as twin,
            local_node(other_redis.url) as other,
            Crowd(twin) as crowd,
        ):
            for node in (local.server, twin, other):
                node.go_to("2031-03-09T12:00:00Z")
                await stock_distinct(node)
            players = [await crowd(node) for node in (local.server, twin) * 4 + (other,)]
            *ours, theirs = await asyncio.gather(*(player.do("daily", game="spider1") for player in players))
    assert len({(daily["room"], daily["commitment"]) for daily in ours}) == 1
    assert (ours[0]["proven_winnable"], ours[0]["sealed"], ours[0]["date"]) == (True, True, theirs["date"])
    assert ours[0]["commitment"] != theirs["commitment"]


@pytest.mark.parametrize("node_settings", [{"rate_limits": True}])
async def test_a_scripts_win_is_flagged_and_off_the_ranks_and_a_bot_gets_no_seat(local):
    local.server.go_to("2031-03-09T12:00:00Z")
    script, person, bot = await local(), await local(), await local(bot=True)
    room = await begin_daily(local, script)
    win = await proof_of(local, room)
    await script.play(room, win)
    await begin_daily(local, person)
    local.server.skip(120)
    await person.play(room, win[:5])
    assert await bot.refused("join", room=room) == "forbidden/no_bots"
    board = await script.do("leaderboard", room=room)
    assert [(row["player"], row["rank"], row["flagged"]) for row in board["rows"]] == [
        (person.id, 1, False),
        (script.id, None, True),
    ]
    assert (board["you"]["percentile"], (await script.do("profile"))["stats"]["spider1"]["best_score"]) == (
        None,
        None,
    )
    local.server.skip(86_400)
    assert verify_record([await local.json(f"/api/rooms/{room}/record")]).total == 2


async def test_a_large_board_has_pages_live_standings_and_a_whole_record(local):
    host = await local()
    room = await host.create(mode="open", open_for_s=600)
    players = await local.several(130)
    for player in players:
        await player.begin(room)
    for player in players[:3]:
        await player.play(room, ["t1-t6"])
    await players[3].play(room, ["deal", "undo"])
    await host.until(lambda: set(host.order[:4]) == {player.id for player in players[:4]})
    assert (len(host.order), host.order[3]) == (100, players[3].id)
    assert all(player in host.rows for player in host.order)

    page = await players[3].do("leaderboard", room=room, offset=100, limit=50)
    assert (page["total"], [row["rank"] for row in page["rows"]]) == (130, [None] * 30)
    assert (page["you"]["rank"], page["you"]["percentile"]) == (4, 0)
    last = next(player for player in players if player.id == page["rows"][-1]["player"])
    assert (await last.do("leaderboard", room=room, around=2))["near"] == page["rows"][-3:]
    middle = next(player for player in players if player.id == page["rows"][10]["player"])
    assert (await middle.do("leaderboard", room=room, around=2))["near"] == page["rows"][8:13]
    assert (await host.do("leaderboard", room=room, around=2))["near"] == []
    await players[3].play(room, ["t1-t6", "t4-t10"], 2)
    await host.until(lambda: host.order[0] == players[3].id)

    local.server.skip(600 + 3600)
    await host.push("room", state="finished")
    pages = [await local.json(f"/api/rooms/{room}/record?offset={offset}") for offset in (0, 100)]
    assert len(verify_record(pages).places) == 130


async def test_the_clean_board_has_the_games_that_are_over_with_no_undo_and_no_hint(crowd):
    room, undid, hinted, playing, best, second = await crowd.race(5)
    await hinted.do("hint", room=room)
    for player in (undid, hinted, playing):
        await player.play(room, ["deal", "undo", "t1-t6"] if player is undid else ["t1-t6"])
    await best.play(room, ["t1-t6"])
    await second.play(room, ["deal"])
    for player in (undid, hinted, best, second):
        await player.do("resign", room=room)
    clean = await second.do("leaderboard", room=room, clean=True, around=1)
    assert [(row["player"], row["rank"]) for row in clean["rows"]] == [(best.id, 1), (second.id, 2)]
    assert (clean["total"], clean["you"]["rank"], clean["near"]) == (2, 2, clean["rows"])
    assert (await undid.do("leaderboard", room=room, clean=True))["you"] is None


async def test_each_deal_from_the_pool_is_proven_and_a_dry_pool_says_so(local):
    host, deals = await local(), local.server.store.deals
    await local.server.dealer.take_proven("spider2")  # A dry pool is filled first.
    while not await deals.stock("spider2"):
        await asyncio.sleep(0.05)
    await local.server.tasks.stop()
    rooms = [await host.do("create", game="spider2") for _ in range(2)]
    assert [room["proven_winnable"] for room in rooms] == [True, False]
    game = Game("spider2", (await local.server.store.rooms.read(rooms[0]["room"])).room().seed)
    for move in await proof_of(local, rooms[0]["room"]):
        game.play(move)
    assert game.won
