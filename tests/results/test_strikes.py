"""A struck game is as if it had never been played."""

import signal
import sys

import redis

from samedeal.errors import Unavailable
from samedeal.moderation import actions
from samedeal.store import keys
from samedeal.store.client.connection import connect
from samedeal.store.contests.deals import Deal
from samedeal.store.players.history import Result, Stats
from samedeal.store.players.players import Player
from samedeal.store.store import Store
from tests.matches.playing import GAME, begin, find, play_match
from tests.support import recount
from tests.support.deals import stock_distinct
from tests.support.nodes import local_node
from tests.support.player import Crowd, eventually
from tests.support.processes import ServerProcess

DIES_AT_THE_SECOND_STRIKE = (
    sys.executable,
    "-c",
    """
import os, signal, samedeal.cli
from samedeal.model.kinds.match import Match
strikes = iter([Match.strike, lambda *_: os.kill(os.getpid(), signal.SIGKILL)])
Match.strike = lambda *arguments: next(strikes)(*arguments)
samedeal.cli.main()
""",
)


async def rating_of(player):
    you = (await player.do("ratings", game=GAME))["you"]
    return you and (you["rating"], you["matches"])


async def told(player, room):
    def pushed():
        rows = [row for frame in player.pushes("match_results") for row in frame["results"]]
        return next((row for row in rows if row["room"] == room and row["annulled"]), None)

    return await player.until(pushed)


async def test_a_strike_annuls_a_match_and_both_are_told(local):
    node, (cheat, ann, bob) = local.server, await local.several(3)
    struck = await play_match(node, cheat, ann)
    later = await play_match(node, ann, bob)
    (before, _), of_bob = await rating_of(ann), await rating_of(bob)
    await ann.do("match_results", seen=[struck, later])

    await actions.strike(node.store, struck, cheat.id)
    for player, refund in ((ann, 111), (cheat, -111)):
        result = await told(player, struck)
        assert (result["outcome"], result["rating_change"], result["refund"]) == ("unrated", None, refund)
        assert result in (await player.do("match_results"))["results"]
    assert [await rating_of(player) for player in (cheat, ann, bob)] == [None, (before + 111, 1), of_bob]
    await ann.push("room", room=struck, rated=False, annulled=True)
    await ann.until(
        lambda: any(row["refund"] == 111 for frame in ann.pushes("standings") for row in frame["rows"])
    )
    assert [(line["outcome"], line["annulled"]) for line in (await ann.do("profile"))["history"]] == [
        ("won", False),
        (None, True),
    ]

    await actions.strike(node.store, struck, ann.id)
    rooms = [struck, later, await play_match(node, ann, cheat)]
    records = [await local.json(f"/api/rooms/{room}/record") for room in rooms]
    for player in (cheat, ann, bob):
        frames = [await player.do(kind, game=GAME) for kind in ("ratings", "rating_history")]
        recount.check_rating(player.id, *frames, records)


async def test_an_annulment_that_fails_midway_is_redone_and_counts_once(local, monkeypatch):
    node, (cheat, ann) = local.server, await local.several(2)
    struck, _ = [await play_match(node, cheat, ann) for _ in range(2)]
    (before, _), write, failures = await rating_of(ann), node.store.ratings.write, [Unavailable()]

    async def write_and_lose_the_reply(*arguments):
        written = await write(*arguments)
        if failures:
            node.skip(3)  # The job's lease.
            raise failures.pop()
        return written

    monkeypatch.setattr(node.store.ratings, "write", write_and_lose_the_reply)
    await actions.strike(node.store, struck, cheat.id)
    await told(ann, struck)
    assert (failures, await rating_of(ann)) == ([], (before + 111, 1))


async def test_a_match_that_is_struck_in_play_is_never_rated(local):
    node, (cheat, ann) = local.server, await local.several(2)
    await stock_distinct(node)
    room, _ = [(await find(player))["room"] for player in (cheat, ann)]
    await begin(node, room, cheat, ann)
    await actions.strike(node.store, room, cheat.id)
    assert (await told(ann, room))["refund"] is None
    await ann.play(room, ["deal"])
    await ann.do("resign", room=room)
    await ann.push("room", state="finished", rated=False, annulled=True)
    assert await rating_of(ann) is None


async def test_a_race_whose_host_was_struck_can_have_its_rematch(local):
    room, host, guest = await local.race()
    for player in (host, guest):
        await player.do("resign", room=room)
    await actions.strike(local.server.store, room, host.id)
    await host.ask("rematch", room=room)
    assert (await guest.do("rematch", room=room))["state"] == "lobby"


async def test_a_strike_with_no_node_running_is_completed_by_the_next(own_redis):
    async with local_node(own_redis.url) as node, Crowd(node) as crowd:
        cheat, ann = await crowd.several(2)
        room = await play_match(node, cheat, ann)
    async with connect(own_redis.url) as db:
        await actions.strike(Store(db), room, cheat.id)
    async with local_node(own_redis.url) as node, Crowd(node) as crowd:
        ann = await crowd(token=ann.token)

        async def refunded():
            return await rating_of(ann) is None

        await eventually(refunded)


async def test_all_of_a_players_last_thirty_days_can_be_struck(local):
    node, (cheat, ann) = local.server, await local.several(2)
    old = await play_match(node, cheat, ann)
    node.skip(31 * 86_400)
    recent, running = await play_match(node, cheat, ann), await cheat.solo()
    assert [await actions.ban(node.store, cheat.id, and_strike=True) for _ in range(2)] == [2, 0]
    await told(ann, recent)
    await actions.unban(node.store, cheat.id)
    cheat = await local(token=cheat.token)

    async def only_the_old_game_is_left():
        profile = await cheat.do("profile")
        return [line["room"] for line in profile["history"] + profile["unfinished"]] == [old]

    await eventually(only_the_old_game_is_left)
    assert (await rating_of(ann), (await ann.do("leaderboard", room=running))["total"]) == ((1389, 1), 0)


async def test_a_ban_whose_node_is_killed_amid_its_strikes_is_completed_by_another(own_redis):
    async with local_node(own_redis.url) as node, Crowd(node) as crowd:
        cheat, ann = await crowd.several(2)
        rooms = [await play_match(node, cheat, ann) for _ in range(3)]
        key = await node.store.moderation.new_key()
    with ServerProcess(redis_url=own_redis.url, program=DIES_AT_THE_SECOND_STRIKE) as doomed:
        async with Crowd(doomed) as crowd:
            operator = await crowd()
            session = (await operator.do("admin_login", key=key))["session"]
            await operator.send("admin_act", session=session, action="ban", player=cheat.id, strike=True)
            await operator.closed()
        assert doomed.process.wait() == -signal.SIGKILL
    async with local_node(own_redis.url) as node, Crowd(node) as crowd:
        ann = await crowd(token=ann.token)

        async def all_annulled():
            results = (await ann.do("match_results"))["results"]
            return [each["annulled"] for each in results] == [True] * 3 and await rating_of(ann) is None

        await eventually(all_annulled)
        assert [(await ann.do("leaderboard", room=room))["total"] for room in rooms] == [1, 1, 1]


async def test_a_strike_takes_back_its_day_of_a_streak_but_not_another_games_or_an_older_releases(local):
    node, cheat = local.server, await local()

    async def play(game):
        await node.store.deals.add(game, Deal(f"{node.store.db.now()}", ["deal"]), daily=True)
        room = (await cheat.do("daily", game=game))["room"]
        await cheat.begin(room)
        await cheat.play(room, ["deal"])
        await cheat.do("resign", room=room)
        await cheat.do("profile")  # Files a game that has only just ended.
        return room

    node.go_to("2031-03-09T12:00Z")
    await node.store.db.call("SADD", keys.player(cheat.id, "days"), "2031-03-09")
    rooms = [await play("spider1")]
    node.skip(86_400)
    rooms += [await play("spider1"), await play("spider2")]
    for room, streak in zip(rooms, (2, 2, 1), strict=True):
        await actions.strike(node.store, room, cheat.id)
        today = await cheat.do("today")
        assert (today["streak"], today["best_streak"]) == (streak, streak)


async def test_the_next_best_is_found_in_small_steps_and_a_late_add_does_not_undo_the_strike(own_redis):
    def win(number):
        return Result(
            f"R{number}", GAME, "solo", None, False, "won", 100 + number, 100, 9000 - number, False, number
        )

    client = redis.Redis.from_url(own_redis.url)
    async with connect(own_redis.url) as db:
        store = Store(db)
        await store.players.add(Player("ann", "Ann"))
        for number in range(1000):
            await store.history.add("ann", win(number)._replace(known_deal=number == 1))
        client.config_resetstat()
        await store.history.remove("ann", GAME, "R500", 500)
        assert "cmdstat_zscan" not in client.info("commandstats")
        for _ in range(2):
            await store.history.remove("ann", GAME, "R0", 0)
            await store.history.add("ann", win(0))
        assert await store.history.stats("ann") == {GAME: Stats(998, 998, moves=102, time=8001)}
        assert client.info("commandstats")["cmdstat_zscan"]["calls"] > 1
        assert client.zcard(keys.player("ann", "history")) == 998
