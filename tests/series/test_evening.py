"""Whoever is present can always go on, finish, and play again."""

import asyncio
import json

import pytest

from tests.series.test_rounds import BEST, POOR
from tests.support.player import eventually


@pytest.mark.parametrize("settings", [{}, {"pause_s": 600}])
async def test_with_the_host_away_the_deputy_goes_on_finishes_and_plays_again(local_evening, local, settings):
    code, host, guest = await local_evening(**settings)
    await local_evening.play({host: [], guest: []})
    await host.close()
    local_evening.host = guest
    await local_evening.seen(lambda frame: not frame["host_online"])
    local.server.skip(30)
    await guest.push("series", deputy=guest.id)
    room = (await guest.do("next_round", series=code))["room"]
    await local_evening.finish(room, {guest: POOR})
    assert (await guest.do("join_series", series=code, play=False))["deputy"] == guest.id
    assert (await guest.do("end_series", series=code))["champions"][0]["players"][0]["player"] == guest.id
    await guest.do("join_series", series=code, play=True)
    assert (await guest.do("next_round", series=code))["round"] == 1


async def test_rounds_cannot_be_fewer_than_those_played_and_the_running_game_keeps_its_name(evening):
    code, host = await evening(1)
    await evening.play({host: POOR})
    room = await evening.begin()
    assert await host.refused("configure_series", series=code, rounds=1) == "bad_request/bad_field"
    changed = await host.do("configure_series", series=code, rounds=2, game="freecell", seed="#617")
    assert [changed[each] for each in ("final", "game", "round_game", "seed")] == [
        True,
        "freecell",
        "spider1",
        "617",
    ]
    await host.do("configure_series", series=code, rounds=3)
    finished_at = (await evening.finish(room, {host: POOR}))["table"][0]["joined_at"]
    for setting in ({"rounds": 2}, {"starts_at": finished_at - 301_000}):
        reply = await host.ask("configure_series", series=code, **setting)
        assert f"'{next(iter(setting))}'" in reply["message"]
    await host.do("end_series", series=code)
    await host.do("configure_series", series=code, rounds=1)


async def test_leaving_in_a_round_resigns_and_the_game_counts(evening):
    code, host, leaver = await evening()
    room = await evening.begin()
    await leaver.play(room, BEST)
    await leaver.do("leave_series", series=code)
    frame = await evening.finish(room, {host: POOR})
    assert [(row["points"], row["left"]) for row in frame["table"]] == [(2, True), (1, False)]


async def test_the_bots_of_a_round_that_is_slow_to_be_written_play(local_evening, local, monkeypatch):
    code, host = await local_evening(1)
    await host.do("add_bot", series=code, level="hard")
    rooms = local.server.store.rooms
    write = rooms.write

    async def slow_write(before, change):
        await asyncio.sleep(0 if before.doc else 0.8)
        return await write(before, change)

    monkeypatch.setattr(rooms, "write", slow_write)
    room = await local_evening.begin()

    async def bot_has_moved():
        return any(row["moves"] for row in (await host.do("leaderboard", room=room))["rows"])

    await eventually(bot_has_moved)


async def test_series_that_nobody_joined_push_no_other_off_the_list(evening):
    family, host, _ = await evening()
    unused = [(await host.do("create_series", game="spider1"))["series"] for _ in range(25)]
    listed = [each["series"] for each in (await host.do("profile"))["series"]]
    assert (len(listed), unused[-1] in listed, listed[-1]) == (20, True, family)


async def test_a_socket_that_asks_for_changes_gets_little_and_ends_with_the_same_frame(evening, crowd):
    code, host, *guests = await evening(40)
    screen = await crowd()
    frame = await screen.do("follow_series", series=code, changes=True)

    async def catch_up(condition):
        """Applies pushes as the manual says. Gives the size of the last."""
        nonlocal frame
        while True:
            push = await screen._take(lambda each: each.get("push"))
            if push["type"] == "series":
                frame = push
            else:
                rows = {
                    row["player"]: row
                    for row in frame["table"] + push["rows"]
                    if row["player"] not in push["gone"]
                }
                table = sorted(rows.values(), key=lambda row: (row["rank"] or 999, row["seat"]))
                frame |= push["head"] | {"table": table, "champions": push["champions"] or frame["champions"]}
            if condition(frame):
                return len(json.dumps(push))

    await guests[0].close()
    await catch_up(lambda frame: not frame["table"][1]["online"])
    await guests[1].close()
    assert await catch_up(lambda frame: not frame["table"][2]["online"]) < 1200
    await guests[2].do("leave_series", series=code)
    await guests[3].hello(name="Ganna")
    room = await evening.begin()
    await guests[5].play(room, POOR)
    await host.do("end_series", series=code)
    await host.do("end", room=room, in_s=0)
    await catch_up(lambda frame: frame["state"] == "finished")
    whole = await screen.do("lookup_series", series=code)
    for name in whole.keys() - {"id", "barred", "rev"}:
        assert frame[name] == whole[name], name
