import asyncio

import pytest
import redis

from tests.support.nodes import local_node
from tests.support.player import eventually
from tests.support.processes import ServerProcess


def row_of(frame, player):
    return next((row for row in frame["table"] if row["player"] == player.id), None)


@pytest.mark.parametrize(
    "setting",
    [
        {"rounds": 51},
        {"handicap_s": 121},
        {"pause_s": 4},
        {"starts_at": 2**52},
        {"starts_at": 1_800_000_000},
        {"mode": "open"},
    ],
)
async def test_a_bad_setting_is_named_and_changes_nothing(evening, setting):
    code, host = await evening(1)
    before = await host.do("lookup_series", series=code)
    for request in ("configure_series", "create_series"):
        reply = await host.ask(request, series=code, game="spider2", name="New", **setting)
        assert (reply["reason"], f"'{next(iter(setting))}'" in reply["message"]) == ("bad_field", True)
    assert await host.do("lookup_series", series=code) | {"id": 0} == before | {"id": 0}


async def test_one_can_sit_out_only_follow_or_come_late(evening, crowd):
    code, host, tired = await evening()
    screen, late = await crowd.several(2)
    await tired.do("join_series", series=code, play=False)
    await screen.do("join_series", series=code, play=False)
    assert row_of(await screen.do("join_series", series=code), screen) is None
    assert row_of(await tired.do("join_series", series=code), tired)["play"] is False
    room = await evening.begin()
    await screen.push("series", room=room)
    assert (await host.do("lookup", room=room))["players"] == 1
    await late.do("join", room=room)
    frame = await evening.finish(room, {host: ["deal"], late: ["t1-t6"]})
    assert (row_of(frame, late)["points"], row_of(frame, late)["online"]) == (2, False)
    assert [each["series"] for each in (await late.do("profile"))["series"]] == [code]
    assert (await late.do("lookup_code", code=code.lower()))["kind"] == "series"


async def test_the_host_stays_the_host_and_a_deputy_changes_no_setting(local_evening, local):
    code, host, first, second = await local_evening(3)
    assert await first.refused("next_round", series=code) == "forbidden/not_host"
    await host.close()
    await local_evening.seen(lambda frame: not frame["host_online"], by=first)
    local.server.skip(30)
    await second.push("series", deputy=first.id, host=host.id)
    for request in ("configure_series", "add_bot"):
        assert await first.refused(request, series=code) == "forbidden/not_host"
    assert await second.refused("next_round", series=code) == "forbidden/not_host"
    room = (await first.do("next_round", series=code))["room"]
    back = await local(token=host.token)
    assert (await back.do("join_series", series=code))["deputy"] is None
    assert await back.refused("configure_series", series=code, host="nobody") == "forbidden/not_a_member"
    await back.do("configure_series", series=code, host=second.id)
    assert (await first.do("lookup", room=room))["host"] == second.id
    await second.do("leave_series", series=code)
    await back.push("series", host=host.id)
    await back.do("delete_me")
    await first.push("series", host=first.id)


async def test_points_outlast_leaving_and_a_removed_member_stays_out(evening, crowd):
    code, host, leaver, pest = await evening(3)
    await evening.play({host: [], leaver: ["deal"], pest: []})
    await leaver.do("leave_series", series=code)
    heard = len(leaver.pushes("series"))
    room = await evening.begin()
    assert await pest.refused("leave_series", series=code, player=host.id) == "forbidden/not_host"
    await host.do("leave_series", series=code, player=pest.id)
    await pest.push("removed", series=code)
    assert await pest.refused("join_series", series=code) == "forbidden/removed_from_series"
    frame = await evening.finish(room, {host: ["deal"]})
    assert await pest.refused("join", room=await evening.begin()) == "forbidden/removed_from_series"
    assert (row_of(frame, leaver)["points"], row_of(frame, leaver)["left"], row_of(frame, pest)) == (
        1,
        True,
        None,
    )
    assert (len(leaver.pushes("series")), (await leaver.do("profile"))["series"]) == (heard, [])
    await leaver.hello(name="Ganna")
    await evening.seen(lambda frame: row_of(frame, leaver)["name"] == "Ganna")


async def test_a_hundred_play_and_the_next_may_follow(evening, crowd):
    code, _ = await evening(1)
    guests = await crowd.several(100)
    replies = await asyncio.gather(*(guest.ask("join_series", series=code) for guest in guests))
    (extra,) = [guest for guest, reply in zip(guests, replies, strict=True) if reply["type"] == "error"]
    assert await extra.refused("join_series", series=code) == "room_full/series_full"
    assert len((await extra.do("join_series", series=code, play=False))["table"]) == 100
    assert (await extra.do("lookup", room=await evening.begin()))["players"] == 100


async def test_members_on_a_node_that_is_killed_go_offline(local_evening, local, own_redis):
    code, _ = await local_evening(1)
    with ServerProcess(redis_url=own_redis.url) as doomed:
        await (guest := await local(doomed)).do("join_series", series=code)
        await local_evening.seen(lambda frame: (row_of(frame, guest) or {}).get("online"))
        doomed.kill()
    local.server.skip(10)
    await local_evening.seen(lambda frame: not row_of(frame, guest)["online"])


async def test_an_unused_series_expires_and_leaves_nothing_in_a_node(local_evening, local, own_redis):
    store = redis.Redis.from_url(own_redis.url, decode_responses=True)
    code, host = await local_evening(1, key="once")
    assert (await host.do("create_series", game="spider1", key="once"))["series"] == code
    assert 29 * 86_400 < store.ttl(f"sd:series:{{{code}}}:series") <= 30 * 86_400
    await local_evening.play({host: ["deal"]})
    assert store.ttl(f"sd:series:{{{code}}}:series") == -1
    assert await host.refused("join_series", series="ZZZZZZZZ") == "not_found/no_such_series"
    await host.close()

    async def unsubscribed():
        return sorted(store.pubsub_shardchannels()) == ["sd:pause", "sd:players"]

    await eventually(unsubscribed)
    async with local_node(own_redis.url) as twin:
        assert not (await (await local(twin)).do("lookup_series", series=code))["host_online"]
