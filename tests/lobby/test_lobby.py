import asyncio

import pytest

from samedeal_rules import commitment

DEFAULTS = {
    "live": ("lobby", "time", 1800, 3, None, False),
    "open": ("playing", "score", None, 0, 7 * 86_400, True),
    "solo": ("playing", "score", None, 0, None, False),
}


@pytest.mark.parametrize("mode", DEFAULTS)
async def test_each_mode_has_its_defaults_and_a_secret_seed(crowd, mode):
    host = await crowd()
    room = await host.do("create", game="spider2", mode=mode)
    names = ("state", "rank_by", "time_limit_s", "countdown_s", "open_for_s", "sealed")
    assert tuple(room[name] for name in names) == DEFAULTS[mode]
    assert (room["host"], room["seed"], room["watch_delay_s"], len(room["commitment"])) == (
        host.id,
        None,
        20 if mode == "live" else 0,
        64,
    )
    await host.sees(host, status="waiting", online=True, score=500)


@pytest.mark.parametrize(("typed", "shown"), [("  Guide-433\n", "guide-433"), (0, "0"), ("E\u0301", "é")])
async def test_a_typed_seed_is_tidied_and_shown_from_the_start(crowd, typed, shown):
    room = await (await crowd()).do("create", game="spider1", seed=typed)
    assert (room["seed"], room["commitment"]) == (shown, commitment("spider1", shown))


async def test_a_create_sent_again_with_its_key_gives_the_same_room_to_that_player_alone(crowd):
    ann, bob = await crowd.several(2)
    again = await crowd(token=ann.token)
    first, second = await asyncio.gather(ann.create(key="k"), again.create(key="k"))
    assert first == second != await bob.create(key="k")


async def test_a_code_is_read_as_people_type_it(crowd):
    room, _ = await crowd.lobby(1)
    typed = f" {room[:4]}-{room[4:]} ".lower().replace("0", "O").replace("1", "l")
    guest = await crowd()
    assert (await guest.do("join", room=typed))["room"] == room
    for wrong in ("ZZZZZZZZ", "nope", "", "{}\r\n"):
        assert await guest.refused("join", room=wrong) == "not_found/no_such_room"


async def test_a_new_game_or_seed_is_a_new_deal_and_other_settings_are_not(crowd):
    room, host, guest = await crowd.lobby(seed=None)
    first = await host.do("lookup", room=room)
    same = await host.do("configure", room=room, time_limit_s=60, public=True, seed=None)
    assert (same["commitment"], same["time_limit_s"], same["watch_delay_s"]) == (first["commitment"], 60, 20)
    assert same["rev"] > first["rev"]
    other = await host.do("configure", room=room, game="shady-lanes")
    assert (other["time_limit_s"], other["seed"]) == (60, None)
    assert other["commitment"] != first["commitment"]
    await guest.push("room", commitment=other["commitment"])
    await guest.sees(guest, score=1000)
    assert (await host.do("configure", room=room, seed="Mine"))["seed"] == "mine"
    assert (await host.do("configure", room=room, seed=None))["seed"] is None
    assert await guest.refused("configure", room=room, public=False) == "forbidden/not_host"
    assert await host.refused("configure", room=room, mode="solo") == "forbidden/others_seated"
    await host.do("start", room=room)
    assert await host.refused("configure", room=room, public=False) == "forbidden/not_in_lobby"


async def test_a_host_can_give_up_the_seat_and_take_it_again(crowd):
    room, host, guest = await crowd.lobby(play=False)
    await host.until(lambda: host.order == [guest.id])
    await host.do("configure", room=room, play=True)
    await guest.sees(host, online=True)
    await host.do("configure", room=room, play=False)
    await guest.until(lambda: guest.order == [guest.id])


async def test_a_kicked_player_is_told_and_cannot_return(crowd):
    room, host, guest = await crowd.lobby()
    assert await guest.refused("kick", room=room, player=host.id) == "forbidden/not_host"
    assert await host.refused("kick", room=room, player=host.id) == "forbidden/kick_self"
    assert await host.refused("kick", room=room, player="who") == "not_found/no_such_player"
    await host.do("kick", room=room, player=guest.id)
    await guest.push("kicked", room=room)
    await host.until(lambda: host.order == [host.id])
    assert await guest.refused("join", room=room) == "forbidden/kicked"


async def test_leaving_a_lobby_frees_the_seat_and_stops_the_pushes(crowd):
    room, host, guest = await crowd.lobby()
    await host.sees(guest)
    await guest.do("leave", room=room)
    heard = len(guest.frames)
    await host.until(lambda: host.order == [host.id])
    await host.do("start", room=room)
    await host.push("table")
    assert await guest.refused("join", room=room) == "room_closed/race_started"
    assert len(guest.frames) == heard + 1


async def test_closing_a_second_tab_keeps_the_seat_in_a_lobby(crowd):
    room, _, guest = await crowd.lobby()
    await (second_tab := await crowd(token=guest.token)).do("join", room=room)
    await second_tab.do("leave", room=room)
    assert (await guest.do("lookup", room=room))["you"] == "waiting"


async def test_when_the_host_leaves_the_longest_seated_person_may_start(crowd):
    room, host, first, second = await crowd.lobby(3)
    assert await first.refused("start", room=room) == "forbidden/not_host"
    await host.do("leave", room=room)
    await second.push("room", deputy=first.id)
    assert await second.refused("start", room=room) == "forbidden/not_host"
    assert (await first.do("start", room=room))["state"] == "playing"


async def test_when_the_host_is_offline_for_thirty_seconds_a_guest_may_start(local):
    room, host, guest = await local.lobby()
    await host.close()
    await guest.sees(host, online=False)
    local.server.skip(25)
    assert await guest.refused("start", room=room) == "forbidden/not_host"
    local.server.skip(5)
    await guest.push("room", deputy=guest.id)
    back = await local(token=host.token)
    assert (await back.do("join", room=room))["deputy"] is None


async def test_a_crowd_that_joins_at_once_fills_exactly_the_hundred_seats(crowd):
    room, host = await crowd.lobby(1)
    guests = await crowd.several(105)
    replies = await asyncio.gather(*(guest.ask("join", room=room) for guest in guests))
    assert sorted(reply.get("code", "") for reply in replies) == [""] * 99 + ["room_full"] * 6
    await host.until(lambda: len(host.order) == 100)


async def test_three_who_press_rematch_at_once_get_one_new_room_with_three_seats(crowd):
    room, *players = await crowd.race(4, time_limit_s=77)
    *done, slow = players
    assert await slow.refused("rematch", room=room) == "forbidden/still_playing"
    for player in done:
        await player.do("resign", room=room)
    replies = await asyncio.gather(*(player.do("rematch", room=room) for player in done))
    (code,) = {reply["room"] for reply in replies}
    rematch = await slow.do("lookup", room=code)
    assert (rematch["players"], rematch["time_limit_s"], rematch["seed"]) == (3, 77, None)
    assert rematch["host"] in [player.id for player in done]
    await slow.push("room", room=room, next_room=code)


async def test_public_rooms_are_listed_until_they_finish(crowd):
    public, host = await crowd.lobby(1, public=True)
    private = await host.create()

    async def listed():
        return {room["room"]: room for room in (await host.do("rooms"))["rooms"]}

    rooms = await listed()
    assert private not in rooms
    assert (rooms[public]["players"], rooms[public]["host_name"]) == (1, host.welcome["name"])
    await host.do("start", room=public)
    await host.do("resign", room=public)
    assert public not in await listed()


async def test_a_reaction_reaches_the_room(crowd):
    room, host, guest = await crowd.lobby()
    await guest.do("react", room=room, reaction="wave")
    await host.push("reaction", player=guest.id, reaction="wave")
    assert await (await crowd()).refused("react", room=room, reaction="gg") == "forbidden/not_seated"


async def test_watchers_react_too_and_a_room_passes_on_five_a_second(local):
    room, host = await local.lobby(1)
    watchers = await local.several(8)
    for watcher in watchers:
        await watcher.do("watch", room=room)
    began = local.server.store.db.now()
    await asyncio.gather(*(watcher.do("react", room=room, reaction="clap") for watcher in watchers))
    within_a_second = local.server.store.db.now() - began < 1000
    local.server.skip(2)
    await host.do("react", room=room, reaction="gg")
    await host.push("reaction", reaction="gg")
    claps = len(host.pushes("reaction")) - 1
    assert claps == 5 if within_a_second else claps >= 5


async def test_a_bot_is_kept_only_once_it_has_raced(local):
    room, host = await local.lobby(1)
    await host.do("add_bot", room=room)
    await host.until(lambda: len(host.order) == 2)
    (bot,), client = set(host.order) - {host.id}, local.server.store.db.client
    assert {await client.ttl(key) > 0 for key in await client.keys(f"sd:player:{{{bot}}}:*")} == {True}
    await host.do("start", room=room)
    assert await client.ttl(f"sd:player:{{{bot}}}:name") == -1


async def test_a_hosted_bot_plays_and_comes_to_the_rematch(crowd):
    room, host = await crowd.lobby(1)
    await host.do("add_bot", room=room, level="hard")
    await host.do("start", room=room)
    await host.until(lambda: any(row["bot"] and row["moves"] for row in host.rows.values()))
    await host.do("end", room=room, in_s=0)
    rematch = (await host.do("rematch", room=room))["room"]
    standings = await host.push("standings", room=rematch)
    assert [(row["name"][:5], row["online"]) for row in standings["rows"] if row["bot"]] == [("Hard ", True)]
