"""Recaps, coaching and the list of recent races, through the protocol."""

import asyncio

import pytest

from samedeal.reviews import recaps
from tests.support.deals import stock_distinct
from tests.support.player import eventually
from tests.support.wins import winning_line

SEED, WIN = winning_line("freecell")
DEAL = {"game": "freecell", "seed": SEED}
ASTRAY = ["t8-r4" if not WIN[0].startswith("t8") else "t7-r4"]


async def finished_race(crowd, **settings):
    room, ann, bob = await crowd.race(2, **DEAL | settings)
    await bob.play(room, ["t1-r1", "t1-r2", "t1-r3", "t1-r4", *["undo"] * 4, *ASTRAY])
    await ann.play(room, WIN)
    await bob.do("resign", room=room)
    return room, ann, bob


@pytest.mark.parametrize("node_settings", [{"rate_limits": True}])
async def test_a_recap_waits_for_the_end_is_made_once_and_follows_renames(local, monkeypatch):
    monkeypatch.setattr(recaps, "NEW_RECAPS", recaps.NEW_RECAPS._replace(most=1))
    rooms = []
    for _ in range(2):
        room, ann, bob = await local.race(2, **DEAL)
        await ann.play(room, WIN[:9])
        await bob.play(room, ASTRAY)
        await ann.do("resign", room=room)
        assert await ann.refused("recap", room=room) == "forbidden/not_finished"
        await bob.do("resign", room=room)
        rooms.append(room)
    replies = await asyncio.gather(ann.do("recap", room=room), bob.do("recap", room=room))
    assert replies[0]["scenes"] == replies[1]["scenes"]
    assert [(n, moves) for n, moves, _ in replies[0]["scenes"][-1][1]["rows"]] == [(0, 9), (1, 1)]
    await bob.hello(name="Robert")
    assert [(row["rank"], row["name"]) for row in (await ann.do("recap", room=room))["players"]][1] == (
        2,
        "Robert",
    )
    assert await ann.refused("recap", room=rooms[0]) == "rate_limited/too_many_recaps"


async def test_a_review_coaches_the_loser_against_the_winner(crowd):
    room, ann, bob = await finished_race(crowd)
    review = await bob.do("review", room=room)
    assert review["rival"] == ann.id
    coaching = [(each["at"], each["moment"]["kind"]) for each in review["coaching"]]
    assert coaching == [(0, "undos"), (8, "parted"), (9, "lead")]


async def test_recent_lists_finished_public_races_with_two_games_that_count_newest_first(local):
    async def recent():
        return (await bob.do("rooms"))["recent"]

    older, *_ = await finished_race(local, public=True)
    await finished_race(local)
    lonely, ann, idler = await local.race(2, **DEAL, public=True)
    await ann.play(lonely, WIN[:1])
    for player in (ann, idler):
        await player.do("resign", room=lonely)
    local.server.skip(5)
    newer, ann, bob = await finished_race(local, public=True)

    async def lists_the_newer():
        return newer in [room["room"] for room in await recent()]

    await eventually(lists_the_newer)
    assert [room["room"] for room in await recent()] == [newer, older]
    assert (await recent())[0] | {"id": 0} == await bob.do("lookup", room=newer) | {"id": 0}

    await stock_distinct(local.server, "klondike3")
    daily = (await ann.do("daily", game="klondike3"))["room"]
    for player in (ann, bob):
        await player.begin(daily)
        await player.play(daily, ["deal"])
        await player.do("resign", room=daily)
    local.server.skip(86_400)
    await ann.do("lookup", room=daily)

    async def leads_with_the_daily():
        return (await recent())[0]["room"] == daily

    await eventually(leads_with_the_daily)
    assert len((await bob.do("recap", room=daily))["players"]) == 2
