"""Totals and titles follow from each round's places, and so can be put right."""

import csv
import io

import orjson
import redis

from samedeal.moderation import actions
from tests.series.test_rounds import BEST, POOR, WORST, totals
from tests.support.player import eventually


def champions(frame):
    return [[row["player"] for row in title["players"]] for title in frame["champions"]]


async def titles_of(asker, player):
    return (await asker.do("player", player=player.id))["titles"]


async def test_a_strike_puts_right_the_totals_and_an_earlier_title(local_evening, local):
    code, host, cheat, third = await local_evening(3, rounds=1)
    earlier = (await local_evening.play({cheat: BEST, host: POOR, third: WORST}))["room"]
    await eventually(lambda: titles_of(host, cheat))
    await host.do("configure_series", series=code, rounds=3)
    running = (await local_evening.play({cheat: POOR, third: BEST, host: WORST}))["room"]

    await actions.strike(local.server.store, running, cheat.id)
    frame = await local_evening.seen(lambda frame: totals(frame, cheat) == [(3, 0, 0, 0)])
    assert (totals(frame, third, host), champions(frame)) == ([(1, 2, 1, 1), (2, 1, 0, 1)], [[cheat.id]])
    assert (await host.push("notices"))["notices"][0]["kind"] == "place"

    await actions.strike(local.server.store, earlier, cheat.id)
    assert (await host.push("notices"))["notices"][0]["kind"] == "title"
    frame = await host.do("lookup_series", series=code)
    assert (champions(frame), frame["champions"][0]["players"][0]["points"]) == ([[host.id]], 2)

    async def honour_has_moved():
        return [len(await titles_of(host, player)) for player in (cheat, host)] == [0, 1]

    await eventually(honour_has_moved)
    await local.server.events.game_struck((await local.server.store.rooms.read(earlier)).room(), cheat.id)
    assert (await host.do("lookup_series", series=code))["table"] == frame["table"]


async def test_a_removed_leader_gets_no_title_and_a_banned_host_hands_over(local_evening, local):
    code, host, leader, heir = await local_evening(3)
    await local_evening.play({leader: BEST, host: POOR, heir: WORST})
    await host.do("leave_series", series=code, player=leader.id)
    assert (await leader.do("lookup_series", series=code))["barred"]
    room = await local_evening.begin()
    await heir.do("join", room=room)
    await actions.ban(local.server.store, host.id)
    frame = await heir.push("series", host=heir.id)
    assert totals(frame, heir, host, leader) == [(1, 1, 0, 1), (None, 2, 0, 1), (None, 3, 1, 1)]
    await heir.push("room", host=heir.id)
    await heir.do("end_series", series=code)
    await heir.do("end", room=room, in_s=0)
    assert champions(await heir.push("series", state="finished")) == [[heir.id]]
    await actions.unban(local.server.store, host.id)
    frame = await heir.do("lookup_series", series=code)
    assert (frame["host"], totals(frame, host), champions(frame)) == (heir.id, [(1, 2, 0, 1)], [[heir.id]])


async def test_teams_have_a_table_a_title_and_a_column(evening, crowd):
    code, host, guest, third = await evening(3, rounds=1, teams=["Red", "Blue"], team_best=1)
    for player, team in ((host, "Red"), (guest, "Blue"), (third, "Red")):
        await player.do("set_team", series=code, team=team)
    frame = await evening.play({guest: BEST, host: POOR, third: WORST})
    blue = {"rank": 1, "team": "Blue", "points": 3, "members": 1}
    assert frame["team_table"] == [blue, {"rank": 2, "team": "Red", "points": 2, "members": 2}]
    assert frame["champions"][0]["teams"] == [blue]
    assert await guest.refused("set_team", series=code, team="Red") == "forbidden/team_fixed"
    body = (await crowd.get(f"/api/series/{code}/table.csv"))[2].decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(body)))[:2] == [
        ["rank", "name", "team", "points", "played", "round 1"],
        ["1", guest.welcome["name"], "Blue", "3", "1", "3"],
    ]


async def test_a_series_of_format_2_keeps_its_titles_and_its_last_can_be_put_right(
    local_evening, local, own_redis
):
    code, host, cheat = await local_evening(rounds=1)
    room = (await local_evening.play({cheat: BEST, host: POOR}))["room"]
    await eventually(lambda: titles_of(host, cheat))
    members = {host.id: [1, 0, False, None, True, False, 1, 0, 1, 1, None]}
    members[cheat.id] = winner = [2, 1, False, None, True, False, 2, 1, 1, 2, None]
    old = {"code": code, "game": "spider1", "host": host.id, "rev": 99, "state": "finished", "round": 1}
    old |= {
        "room": room,
        "rooms": [room],
        "members": members,
        "titles": [[at, {cheat.id: winner}] for at in (9, 5)],
    }
    key = f"sd:series:{{{code}}}:series"

    def store_as_format_2():
        pipeline = redis.Redis.from_url(own_redis.url).pipeline().delete(key)
        pipeline.hset(key, mapping={"stamp": "old", "doc": orjson.dumps(old)}).execute()

    store_as_format_2()
    frame = await host.do("lookup_series", series=code)
    assert (totals(frame, cheat, host), champions(frame)) == ([(1, 2, 1, 1), (2, 1, 0, 1)], [[cheat.id]] * 2)
    await actions.strike(local.server.store, room, cheat.id)
    frame = await local_evening.seen(lambda frame: champions(frame) == [[host.id], [cheat.id]])
    assert [title["finished_at"] for title in frame["champions"]] == [9, 5]

    store_as_format_2()  # As if the strike had come before the migration.
    assert champions(await host.do("lookup_series", series=code)) == [[host.id], [cheat.id]]

    old |= {"removed": [host.id], "titles": [[9, {host.id: members[host.id]}]], "host": cheat.id}
    store_as_format_2()  # That release crowned a removed leader, and a title that was given stays.
    assert champions(await cheat.do("lookup_series", series=code)) == [[host.id]]
