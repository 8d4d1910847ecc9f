import pytest

from samedeal_rules import verify_record
from tests.support.player import eventually
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")


async def test_undos_and_hints_are_held_to_the_rooms_limits(crowd):
    room, player = await crowd.race(1, max_undos=1, max_hints=0)
    await player.play(room, ["t1-t6", "undo", "t1-t6"])
    assert await player.refused("move", room=room, seq=3, move="undo") == "illegal_move/no_undos_left"
    assert await player.refused("hint", room=room) == "no_hints_left/no_hints_left"
    table = await player.do("table", room=room)
    assert [table[name] for name in ("moves", "undos", "undos_left", "hints_left")] == [3, 0, 0, 0]
    await player.play(room, ["deal"], 3)
    await player.sees(player, undos_used=1, moves=4)
    await player.do("resign", room=room)
    record = await crowd.json(f"/api/rooms/{room}/record")
    assert (record["max_undos"], record["max_hints"], verify_record([record]).moves) == (1, 0, 4)


@pytest.mark.parametrize(
    "setting", [{"max_undos": 1001}, {"max_hints": 4}, {"late_join": 1}, {"last_call_s": 0}, {"idle_s": 3601}]
)
async def test_a_bad_rule_is_named(crowd, setting):
    reply = await (await crowd()).ask("create", game="spider1", **setting)
    assert (reply["reason"], f"'{next(iter(setting))}'" in reply["message"]) == ("bad_field", True)


async def test_a_latecomer_plays_on_the_common_clock_unless_they_have_seen_a_table(local):
    room, host = await local.lobby(1, late_join=True)
    early, screen, gone, late, spy = await local.several(5)
    await early.do("watch", room=room)
    await gone.do("watch", room=room)
    await gone.do("leave", room=room)
    await screen.do("watch", room=room, tables=False)
    await host.do("start", room=room)
    await early.push("table")
    await spy.do("watch", room=room)
    local.server.skip(100)
    for watcher in (early, spy):
        await watcher.close()
        assert await (await local(token=watcher.token)).refused("join", room=room) == "forbidden/has_watched"
    assert screen.pushes("table") == []
    for newcomer in (late, screen, gone):
        await newcomer.do("join", room=room)
        assert (await newcomer.push("table"))["elapsed_ms"] >= 100_000
    assert (await late.play(room, ["deal"]))["time_ms"] >= 100_000


async def test_a_persons_win_starts_the_last_call_and_a_bots_does_not(local):
    room, winner, slow = await local.lobby(seed=SEED, last_call_s=60)
    await (bot := await local(bot=True)).do("join", room=room)
    ends_at = (await winner.do("start", room=room))["ends_at"]
    await bot.play(room, WIN)
    assert (await slow.do("lookup", room=room))["ends_at"] == ends_at
    won = await winner.play(room, WIN)
    frame = await slow.do("lookup", room=room)
    assert frame["ends_at"] == frame["starts_at"] + won["time_ms"] + 60_000
    local.server.skip(60)
    await slow.push("table", status="timeout")
    await slow.push("room", state="finished")


async def test_once_a_game_is_over_an_idle_one_ends_and_each_move_puts_that_off(local):
    room, quitter, absent, busy = await local.race(3, idle_s=90)
    local.server.skip(300)
    await busy.play(room, ["t1-t6"])
    await quitter.do("resign", room=room)
    local.server.skip(60)
    await busy.play(room, ["undo"], 1)
    local.server.skip(40)
    await quitter.sees(absent, status="timeout")
    assert (await busy.do("table", room=room))["status"] == "playing"
    await busy.play(room, ["t1-t6"], 2)
    await busy.close()
    local.server.skip(91)
    await quitter.push("room", state="finished")


async def test_an_idle_game_takes_no_move_though_no_timer_has_fired(local):
    room, quitter, idle = await local.race(idle_s=90)
    await idle.play(room, ["t1-t6"])
    await quitter.do("resign", room=room)
    await local.server.tasks.stop()
    local.server.skip(91)
    assert await idle.refused("move", room=room, seq=1, move="undo") == "game_over/game_over"


async def test_a_move_restarts_a_stopped_clock_until_the_next_leave(local):
    player = await local()
    room = await player.create(mode="open", time_limit_s=100)
    await player.begin(room)
    await player.do("leave", room=room)
    local.server.skip(500)
    assert (await player.play(room, ["t1-t6"]))["time_ms"] < 50_000
    local.server.skip(50)
    assert (await player.play(room, ["undo"], 1))["time_ms"] >= 50_000
    await player.do("leave", room=room)
    local.server.skip(500)
    await player.play(room, ["t1-t6"], 2)
    local.server.skip(50)
    assert await player.refused("move", room=room, seq=3, move="undo") == "game_over/game_over"


async def test_a_host_cannot_erase_a_result_and_its_player_may_step_through_it_at_once(crowd):
    host, guest = await crowd.several(2)
    room = await host.create(mode="open", seed=None)
    await guest.begin(room)
    await guest.play(room, ["deal"])
    assert await guest.refused("steps", room=room, player=guest.id) == "forbidden/not_finished"
    await guest.do("resign", room=room)
    assert await host.refused("kick", room=room, player=guest.id) == "game_over/result_stands"
    assert (await host.do("leaderboard", room=room))["total"] == 1
    assert (await guest.do("steps", room=room, player=guest.id))["total"] == 1
    assert await host.refused("steps", room=room, player=guest.id) == "forbidden/not_finished"
    for request in ("replay", "solve", "play_on"):
        assert await guest.refused(request, room=room, player=guest.id, at=0) == "forbidden/not_finished"


async def test_any_position_of_a_finished_game_can_be_played_on_unranked(crowd):
    room, player = await crowd.race(1, seed=SEED)
    await player.play(room, [WIN[0], "undo", *WIN[:20]])
    await player.do("resign", room=room)
    assert await player.refused("play_on", room=room, at=23) == "bad_request/bad_field"
    for at, first in ((22, 20), (7, 5), (0, 0)):
        solo = await player.do("play_on", room=room, at=at)
        assert (solo["unranked"], (await player.push("table", room=solo["room"]))["moves"]) == (True, at)
        assert (await player.play(solo["room"], WIN[first:], at))["status"] == "won"
        verify_record([await crowd.json(f"/api/rooms/{solo['room']}/record")])
    assert (await player.do("play_on", room=room, at=0))["room"] == solo["room"]
    assert (await player.do("play_on", room=room, at=0, key="again"))["room"] != solo["room"]

    async def counted():
        return (await player.do("profile"))["stats"]["spider1"]["played"] == 1

    await eventually(counted)
