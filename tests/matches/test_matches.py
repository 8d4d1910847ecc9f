import asyncio
import json
from collections import Counter

import pytest

from samedeal.client import connect
from samedeal.errors import Unavailable
from samedeal.matches import matchmaker
from samedeal.moderation import actions
from samedeal.store import keys
from samedeal_rules import verify_record
from tests.matches.playing import GAME, begin, find, play_match
from tests.support.deals import stock_distinct, stock_winnable
from tests.support.nodes import local_node
from tests.support.player import Crowd, eventually

DAY_S = 86_400


async def test_two_who_come_together_race_live_and_are_rated(local):
    node, (ann, bob, eve) = local.server, [await local(name=name) for name in ("Ann", "Bob", "Eve")]
    await stock_winnable(node)
    waiting = await find(ann)
    room = waiting["room"]
    assert (waiting["match"], waiting["pairing"], waiting["proven_winnable"]) == (True, "waiting", True)
    assert (waiting["mode"], waiting["sealed"], waiting["time_limit_s"], waiting["max_hints"]) == (
        "open",
        True,
        600,
        0,
    )
    assert (await find(ann))["room"] == room
    assert await eve.refused("join", room=room) == "room_closed/room_closed"
    assert await (await local(bot=True)).refused("find_match", game=GAME) == "forbidden/no_bots"
    await ann.do("start", room=room)
    assert await ann.refused("table", room=room) == "not_started/not_started"

    paired = await find(bob)
    assert (paired["room"], paired["pairing"]) == (room, "live")
    assert [start["player"] for start in paired["starts"]] == [ann.id, bob.id]
    assert len({start["at"] for start in paired["starts"]}) == 1
    await bob.do("leave", room=room)
    assert (await find(bob))["room"] == room
    first, second = await begin(node, room, ann, bob)
    assert (first["piles"], first["ends_at"], first["hints_left"]) == (second["piles"], second["ends_at"], 0)

    await eve.do("watch", room=room)
    await bob.play(room, ["deal"])
    await ann.play(room, await node.store.rooms.proof(room))
    assert await ann.refused("rematch", room=room) == "forbidden/match_once"
    for asker in (bob, eve):
        for kind in ("replay", "steps", "watch"):
            assert (await asker.refused(kind, room=room, player=ann.id)).startswith("forbidden/")
    seed = (await node.store.rooms.read(room)).room().seed
    assert not any(seed in json.dumps(player.frames) for player in (ann, bob, eve))
    assert not eve.pushes("table") + eve.pushes("moved") + bob.pushes("moved")
    assert [row["player"] for row in (await bob.do("tracks", room=room))["tracks"]] == [ann.id, bob.id]

    node.skip(600)
    await bob.sees(ann, rating=1500, rating_change=111)
    await bob.sees(bob, rating=1500, rating_change=-111, status="timeout")
    record = await local.json(f"/api/rooms/{room}/record")
    assert (record["match"], verify_record([record]).total) == (True, 2)
    profile = await bob.do("profile")
    assert profile["ratings"] == {
        GAME: {"rating": 1389, "deviation": 339, "matches": 1, "provisional": True, "rank": None}
    }
    assert {"match": True, "rank": 2, "players": 2, "rating_change": -111}.items() <= profile["history"][
        0
    ].items()
    assert [rival["name"] for rival in profile["history"][0]["rivals"]] == ["Ann"]


async def test_someone_alone_has_a_bot_for_pace_and_hears_of_the_result_later(local, no_wait):
    node, ann, bob = local.server, await local(name="Ann"), await local(name="Bob")
    await stock_distinct(node, count=3)
    rooms = []
    for _ in range(2):
        rooms.append(room := (await find(ann))["room"])
        await begin(node, room, ann)
        await ann.push("room", room=room, pairing="open")
        await ann.play(room, ["deal"])
        await ann.do("resign", room=room)
    taken, never_taken = rooms
    assert taken != never_taken

    async def pace():
        return (await ann.do("tracks", room=taken))["tracks"][1:]

    (bot,) = await eventually(pace)
    assert (bot["bot"], bot["rank"], bot["track"][-1][1]) == (True, None, bot["moves"])
    assert bot["time_ms"] < 600_000 and (await ann.do("leaderboard", room=taken))["total"] == 1

    node.skip(DAY_S)
    found = await find(bob)
    assert (found["room"], found["pairing"], found["seed"]) == (taken, "recorded", None)
    assert [(row["name"], len(row["track"])) for row in (await bob.do("tracks", room=taken))["tracks"]] == [
        ("Ann", 1)
    ]
    await bob.do("leave", room=taken)
    node.skip(7 * DAY_S)
    for room, rated in ((taken, True), (never_taken, False)):
        await ann.push("room", room=room, rated=rated)

    results = {result["room"]: result for result in (await ann.do("match_results"))["results"]}
    told = [
        [results[room][field] for field in ("outcome", "rival", "rating", "rating_change")] for room in rooms
    ]
    assert told == [["won", {"player": bob.id, "name": "Bob"}, 1500, 111], ["unrated", None, 1500, None]]
    assert (await ann.do("match_results", seen=rooms))["results"] == []
    assert await ann.refused("match_results", seen=[1]) == "bad_request/bad_field"
    assert (await find(bob))["pairing"] == "waiting"


async def test_leaving_while_waiting_alone_is_free_and_gives_nothing_of_the_deal_away(local):
    node, (ann, bob) = local.server, await local.several(2)
    await node.dealer.stop()
    await node.tasks.stop()
    while await node.store.deals.take(GAME):
        pass
    await stock_winnable(node)
    left = await find(ann)
    for _ in range(2):
        await ann.do("leave", room=left["room"])
    assert await node.store.deals.stock(GAME) == 1

    again = await find(bob)
    assert again["room"] != left["room"] and again["commitment"] == left["commitment"]
    node.skip(8 * DAY_S)
    assert (await ann.do("lookup", room=left["room"]))["seed"] is None
    assert await ann.refused("replay", room=left["room"], player="solver") == "forbidden/not_finished"
    assert 0 < await node.store.db.client.ttl(keys.room(left["room"])) <= 10
    assert (await ann.do("profile"))["total"] == 0


async def test_forty_requests_at_once_on_two_nodes_make_twenty_matches(local, own_redis, monkeypatch):
    monkeypatch.setattr(matchmaker, "_PATIENCE_S", 60)  # Nobody gives up, however slow the machine.
    monkeypatch.setattr(matchmaker, "_BEING_CREATED_MS", 60_000)
    await stock_distinct(local.server, count=25)
    async with local_node(own_redis.url) as twin, Crowd(twin) as crowd:
        players = [await crowd(node) for node in (local.server, twin) * 20]
        second_tabs = [await crowd(twin, token=player.token) for player in players[:8]]
        replies = await asyncio.gather(*map(find, players + second_tabs))
        rooms = [reply["room"] for reply in replies]
        assert rooms[40:] == rooms[:8]
        assert list(Counter(rooms[:40]).values()) == [2] * 20
        assert len({reply["commitment"] for reply in replies}) == 20
        for room in set(rooms):
            seated = {start["player"] for start in (await players[0].do("lookup", room=room))["starts"]}
            assert seated == {player.id for player, its in zip(players, rooms, strict=False) if its == room}
        assert await twin.store.deals.stock(GAME) >= 5


@pytest.mark.parametrize("node_settings", [{"rate_limits": True}])
async def test_a_flagged_win_is_worth_no_more_than_no_move(local):
    node, (script, idler) = local.server, await local.several(2)
    await stock_winnable(node)
    room = (await find(script))["room"]
    await find(idler)
    await begin(node, room, script, idler)
    await script.play(room, await node.store.rooms.proof(room))
    await idler.do("resign", room=room)
    await idler.sees(script, flagged=True, rating_change=0, outcome="drawn")
    (game,) = (await script.do("profile"))["history"]
    assert (game["rank"], game["outcome"]) == (None, "drawn")
    assert [result["outcome"] for result in (await script.do("match_results"))["results"]] == ["drawn"]


async def test_a_settlement_that_fails_at_any_step_is_redone_and_counts_once(local, monkeypatch):
    node, (ann, bob) = local.server, await local.several(2)
    failed = []

    def fail_once_after(part, name):
        original = getattr(part, name)

        async def step(*arguments):
            reply = await original(*arguments)
            if name not in failed:
                failed.append(name)
                node.skip(3)  # The job's lease.
                raise Unavailable("the reply was lost")
            return reply

        monkeypatch.setattr(part, name, step)

    fail_once_after(node.store.ratings, "write")
    fail_once_after(node.store.history, "note_settled")
    await play_match(node, ann, bob)
    assert len(failed) == 2
    for player, rating in ((ann, 1611), (bob, 1389)):
        assert {"rating": rating, "matches": 1}.items() <= (await player.do("ratings", game=GAME))[
            "you"
        ].items()
        assert len((await player.do("match_results"))["results"]) == 1


async def test_the_ladder_and_public_pages_follow_matches_bans_and_deletions(local):
    node, (ann, bob, eve) = local.server, [await local(name=name) for name in ("Ann", "Bob", "Eve")]
    for winner, loser in [(ann, bob)] * 4 + [(bob, ann), (ann, eve)]:
        await play_match(node, winner, loser)
    ladder = await eve.do("ratings", game=GAME)
    assert [(row["rank"], row["name"], row["matches"]) for row in ladder["rows"]] == [
        (1, "Ann", 6),
        (2, "Bob", 5),
    ]
    assert (ladder["total"], ladder["you"]["rank"], ladder["you"]["provisional"]) == (2, None, True)
    page = await eve.do("player", player=ann.id)
    assert (page["name"], page["ratings"][GAME]["rank"]) == ("Ann", 1)
    history = await bob.do("rating_history", game=GAME, player=ann.id)
    ratings = [rating for _, rating in history["points"]]
    assert (len(ratings), ratings[0], ratings[-1]) == (6, 1611, ladder["rows"][0]["rating"])
    assert [(rival["name"], rival["won"], rival["lost"]) for rival in history["rivals"]] == [
        ("Eve", 1, 0),
        ("Bob", 4, 1),
    ]
    assert history["versus"] == {"won": 1, "drawn": 0, "lost": 4}

    await stock_distinct(node)
    withdrawn = (await find(bob))["room"]
    await begin(node, withdrawn, bob)
    for act, names in ((actions.ban, ["Ann"]), (actions.unban, ["Ann", "Bob"])):
        await act(node.store, bob.id)
        assert [row["name"] for row in (await eve.do("ratings", game=GAME))["rows"]] == names

    await stock_distinct(node, count=3)
    still_open = (await find(ann))["room"]
    assert still_open != withdrawn
    await begin(node, still_open, ann)
    await ann.play(still_open, ["deal"])
    await ann.do("resign", room=still_open)
    room = (await find(ann))["room"]
    assert (await find(eve))["room"] == room
    await ann.do("delete_me")
    await begin(node, room, eve)
    await eve.play(room, ["deal"])
    await eve.do("resign", room=room)
    await eve.push("room", room=room, rated=True)
    assert (await eve.sees(eve, status="resigned"))["rating"] < (await eve.do("profile"))["ratings"][GAME][
        "rating"
    ]
    assert await eve.refused("player", player=ann.id) == "not_found/unknown_player"
    assert (await eve.do("ratings", game=GAME))["total"] == 1
    assert (await find(eve))["room"] != still_open
    assert [key for key in await node.store.db.client.keys(f"*{ann.id}*") if b":log:" not in key] == []


@pytest.mark.parametrize("node_settings", [{"rate_limits": True}])
async def test_the_python_client_recovers_a_player_and_plays_one_match_after_another(local):
    node, player = local.server, await local()
    await stock_distinct(node, count=17)
    async with connect(node.url, recovery=(await player.do("recovery"))["code"], bot=False) as client:
        assert client.player == player.id
        for _ in range(17):  # More than one socket follows.
            seat = await client.find_match(GAME)
            node.skip(5)
            assert (await seat.ready()).status == "playing"
            await seat.move("deal")
            await seat.resign()


@pytest.mark.parametrize(("outage_ms", "rated"), [(15_000, True), (15_001, False)])
async def test_a_long_outage_leaves_a_match_unrated(outage_ms, rated, local):
    node, (ann, bob) = local.server, await local.several(2)
    await stock_distinct(node)
    room, _ = [(await find(player))["room"] for player in (ann, bob)]
    await begin(node, room, ann, bob)
    await node.transactions.change(
        room, lambda draft: draft.put(ann.id, draft.seats[ann.id].replace(outage_ms=outage_ms))
    )
    await ann.play(room, ["deal"])
    for player in (ann, bob):
        await player.do("resign", room=room)
    (result,) = (await bob.push("match_results"))["results"]
    assert result["outcome"] == ("lost" if rated else "unrated")
    assert (await bob.do("lookup", room=room))["rated"] is rated
