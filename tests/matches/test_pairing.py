"""Who meets whom, and which games are nobody's opponent."""

import asyncio

import pytest

from samedeal.matches import matchmaker
from samedeal.model.kinds.match import MOST_WAITING
from samedeal.store import keys
from samedeal_rules import GAMES
from tests.matches.playing import GAME, begin, find, record_a_game
from tests.support.deals import stock_distinct
from tests.support.player import eventually


@pytest.fixture
def search_clock(monkeypatch):
    """Sets the time, in seconds, by which searches wait. It stands still otherwise."""

    def set_to(seconds):
        monkeypatch.setattr(matchmaker, "monotonic", lambda: seconds)

    set_to(0)
    return set_to


async def until_seeking(node, *players):
    """Waits until exactly these are looking for an opponent."""

    async def are_seeking():
        found = await node.store.db.call("ZRANGE", keys.matches(GAME, "seeking"), 0, -1)
        return {each.decode() for each in found} == {player.id for player in players}

    await eventually(are_seeking)


async def test_each_game_has_a_limit_that_fits_it(local):
    player, limits = await local(), {}
    for game in GAMES:
        await stock_distinct(local.server, game)
        limits[game] = (await player.do("find_match", game=game))["time_limit_s"]
    assert limits == {"freecell": 300, "klondike1": 420, "klondike3": 420, "spider1": 600} | {
        "spider2": 720,
        "shady-lanes": 720,
        "spider4": 900,
    }


async def test_friends_who_press_together_meet_though_a_strangers_game_waits(local, search_clock):
    stranger, ann, bob = await local.several(3)
    recorded = await record_a_game(local.server, stranger)
    await stock_distinct(local.server, count=2)
    first = asyncio.create_task(find(ann))
    await until_seeking(local.server, ann)
    search_clock(2)
    await asyncio.sleep(0.3)  # Her search looks again.
    rooms = await asyncio.gather(first, find(bob))
    assert rooms[0]["room"] == rooms[1]["room"] != recorded
    assert (await ann.do("lookup", room=rooms[0]["room"]))["pairing"] == "live"
    for player in (ann, bob):
        await player.push("standings")
        assert [frame["type"] for frame in player.frames[:2]] == ["welcome", "room"]


async def test_whoever_gives_up_the_search_has_no_seat(local, search_clock):
    stranger, ann, bob, cy = await local.several(4)
    recorded = await record_a_game(local.server, stranger)
    search = await ann.send("find_match", game=GAME)
    await ann.do("cancel_match")
    assert (await ann.reply(search))["reason"] == "search_cancelled"
    await bob.send("find_match", game=GAME)
    await until_seeking(local.server, bob)
    await bob.close()
    await until_seeking(local.server)
    patient = asyncio.create_task(find(cy))
    await until_seeking(local.server, cy)
    search_clock(3)
    assert (await patient)["room"] == recorded

    await stock_distinct(local.server)
    alone = (await find(ann))["room"]
    await ann.do("cancel_match")
    assert (await ann.do("lookup", room=alone))["pairing"] == "cancelled"
    for player in (ann, await local(token=bob.token)):
        assert (await player.do("profile"))["unfinished"] == []


async def test_a_game_with_no_move_is_nobodys_opponent_and_its_deal_is_not_dealt_again(local, no_wait):
    node, (quitter, leaver, ann) = local.server, await local.several(3)
    await stock_distinct(node, count=3)
    resigned = await find(quitter)
    await begin(node, resigned["room"], quitter)
    await quitter.do("resign", room=resigned["room"])
    assert (await quitter.push("room", rated=False))["state"] == "finished"

    left = await find(leaver)
    await begin(node, left["room"], leaver)
    await leaver.do("leave", room=left["room"])
    own = await find(ann)
    assert own["pairing"] == "waiting"
    assert len({room["commitment"] for room in (resigned, left, own)}) == 3
    node.skip(600)
    assert (await ann.do("lookup", room=left["room"]))["state"] == "finished"


async def test_a_sixth_waiting_match_ends_the_oldest(local):
    ann = await local()
    rooms = [await record_a_game(local.server, ann) for _ in range(MOST_WAITING + 1)]
    await ann.push("room", room=rooms[0], rated=False)
    states = [(await ann.do("lookup", room=room))["state"] for room in rooms]
    assert states == ["finished", *["playing"] * 5]
