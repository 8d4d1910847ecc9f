import asyncio
from time import monotonic

import pytest

from samedeal.client import connect
from samedeal_rules import GAMES, MAX_MOVES, Game
from tests.support.player import eventually
from tests.support.wins import read_vector, winning_line


@pytest.mark.parametrize("game", GAMES)
async def test_a_worked_win_gives_the_worked_piles_and_finishes_the_room(crowd, game):
    deal, steps = read_vector(f"{game}-win")
    player = await crowd()
    room = await player.create(mode="solo", game=game, seed=deal["seed"])
    assert (await player.begin(room))["piles"] == deal["piles"]
    sent = [await player.send("move", room=room, seq=seq, move=s["move"]) for seq, s in enumerate(steps)]
    for request, step in zip(sent, steps, strict=True):
        moved = await player.reply(request)
        assert (moved["piles"], moved["score"], moved["progress"]) == (
            step["piles"],
            step["score"],
            step["progress"],
        )
    assert moved["status"] == "won"
    await player.push("room", state="finished")
    cards = sum(pile["down"] + len(pile["up"]) for pile in deal["piles"].values())
    await player.sees(player, status="won", runs=cards // 13, flagged=False)


async def test_a_countdown_hides_the_cards_and_then_deals_to_all(crowd):
    room, host, guest = await crowd.lobby(countdown_s=1)
    started = await host.do("start", room=room)
    assert started["state"] == "countdown"
    tables = [await player.push("table") for player in (host, guest)]
    assert (await host.do("ping"))["now"] >= started["starts_at"] - 5
    assert tables[0]["piles"] == tables[1]["piles"]
    assert tables[0]["ends_at"] == started["starts_at"] + 1_800_000
    assert (await guest.do("start", room=room))["starts_at"] == started["starts_at"]


async def test_the_first_rule_that_applies_decides_the_reply_to_a_move(crowd):
    room, player, _ = await crowd.lobby()
    stranger = await crowd()

    async def refusal(who=player, **fields):
        return await who.refused("move", **{"room": room, "seq": 9, "move": "t99-r1"} | fields)

    assert await refusal(room="ZZZZZZZZ", move="t01-t2") == "bad_request/bad_move"
    assert await refusal(room="ZZZZZZZZ") == "not_found/no_such_room"
    assert await refusal(stranger) == "forbidden/not_seated"
    assert await refusal() == "not_started/not_started"
    await player.do("start", room=room)
    await player.play(room, ["t1-t6", "deal"])
    assert await refusal() == "out_of_sync/out_of_sync"
    assert await refusal(seq=0, move="deal") == "out_of_sync/out_of_sync"
    assert await refusal(seq=2) == "illegal_move/no_such_pile"
    assert await refusal(seq=True, move="deal") == "bad_request/bad_field"
    await player.do("resign", room=room)
    assert await refusal() == "game_over/game_over"
    again = await player.do("move", room=room, seq=0, move="t1-t6")
    assert (again["type"], again["moves"], again["score"], again["status"]) == ("table", 2, 498, "resigned")


async def test_a_move_resent_on_a_new_socket_while_the_old_one_lingers_is_applied_once(crowd):
    old = await crowd()
    room = await old.solo()
    new = await crowd(token=old.token)
    assert new.welcome["rooms"] == [room]
    await new.do("join", room=room)
    for seq, move in enumerate(["deal", "deal", "undo"]):
        replies = await asyncio.gather(*(p.do("move", room=room, seq=seq, move=move) for p in (old, new)))
        assert sorted((reply["type"], reply["moves"]) for reply in replies) == [
            ("moved", seq + 1),
            ("table", seq + 1),
        ]


async def test_two_tabs_share_one_history_and_closing_one_keeps_the_player_online(crowd):
    room, tab, rival = await crowd.race()
    other_tab = await crowd(token=tab.token)
    await other_tab.do("join", room=room)
    first = await tab.play(room, ["t1-t6"])
    assert (await other_tab.push("moved"))["piles"] == first["piles"]
    await other_tab.play(room, ["undo"], 1)
    await tab.push("moved", move="undo", moves=2)
    assert len(tab.pushes("moved")) == 1
    await other_tab.close()
    await tab.play(room, ["deal"], 2)
    assert (await rival.sees(tab, moves=3))["online"]
    await tab.close()
    await rival.sees(tab, online=False)


async def test_a_hint_is_paid_for_once_and_survives_a_reload_with_the_undo_history(crowd):
    player = await crowd()
    room = await player.solo()
    await player.play(room, ["t1-t6"])
    hint = await player.do("hint", room=room)
    again = await crowd(token=player.token)
    await again.do("join", room=room)
    table = await again.push("table")
    assert (table["hints_left"], table["undos"], hint["hints_left"]) == (2, 1, 2)
    assert await again.do("hint", room=room) == hint | {"id": 2}
    for seq in (1, 2):
        await again.play(room, [hint["move"]], seq)
        hint = await again.do("hint", room=room)
    await again.play(room, ["undo"], 3)
    assert await again.refused("hint", room=room) == "no_hints_left/no_hints_left"
    await again.sees(again, hints_used=3)


async def test_standings_send_only_what_changed_and_the_last_change_always_arrives(crowd):
    room, mover, rival, idle = await crowd.race(3)
    await rival.sees(idle, status="playing")
    heard = len(rival.pushes("standings"))
    began = monotonic()
    await mover.play(room, ["t1-t6", "undo"] * 50 + ["t1-t6"])
    await rival.sees(mover, moves=101, progress=1)
    seconds = monotonic() - began
    later = rival.pushes("standings")[heard:]
    assert {row["player"] for frame in later for row in frame["rows"]} == {mover.id}
    assert len(later) < 101
    assert len(later) <= 2 + 10 * seconds
    assert rival.order[0] == mover.id


async def test_pushes_follow_the_reply_that_sets_them_off(crowd):
    room, host = await crowd.lobby(1)
    await host.do("start", room=room)
    again = await crowd(token=host.token)
    await again.do("join", room=room)
    await again.push("table")
    assert [frame["type"] for frame in again.frames[:4]] == ["welcome", "room", "standings", "table"]
    started = next(frame for frame in host.frames if frame.get("state") == "playing")
    assert "push" not in started


async def test_time_runs_out_with_nobody_connected_and_leaves_the_time_of_the_last_move(local):
    room, player = await local.race(1, time_limit_s=60)
    moved = await player.play(room, ["t1-t6"])
    await player.close()
    local.server.skip(61)

    async def finished():
        return (await local.server.store.rooms.read(room)).room().state == "finished"

    await eventually(finished)
    (row,) = (await local.json(f"/api/rooms/{room}/leaderboard"))["rows"]
    assert (row["status"], row["time_ms"], row["rank"]) == ("timeout", moved["time_ms"], 1)


async def test_a_move_after_the_limit_is_refused_though_no_timer_has_fired(local):
    room, player = await local.race(1, time_limit_s=60)
    await player.play(room, ["t1-t6"])
    local.server.skip(60)
    assert await player.refused("move", room=room, seq=1, move="deal") == "game_over/game_over"
    assert (await player.push("table", status="timeout"))["piles"]["stock"]["down"] == 50


async def test_the_host_can_only_bring_the_end_forward(local):
    room, host, guest = await local.race()
    assert await guest.refused("end", room=room) == "forbidden/not_host"
    ends_at = (await host.do("end", room=room))["ends_at"]
    assert (await host.do("end", room=room, in_s=600))["ends_at"] == ends_at
    local.server.skip(100)
    await guest.play(room, ["deal"])
    local.server.skip(20)
    assert (await guest.push("table", status="timeout"))["ends_at"] == ends_at
    await host.push("room", state="finished")


@pytest.mark.parametrize(("rank_by", "stops"), [("score", True), ("time", False)])
async def test_a_clock_stops_while_its_player_is_away_only_when_ranked_by_score(local, rank_by, stops):
    player = await local()
    room = await player.solo(rank_by=rank_by, time_limit_s=3600)
    local.server.skip(100)
    await player.do("leave", room=room)
    local.server.skip(1000)
    assert (await player.do("table", room=room))["paused"] == stops
    await player.do("join", room=room)
    seconds = (await player.play(room, ["deal"]))["time_ms"] / 1000
    assert seconds == pytest.approx(100 if stops else 1100, abs=30)
    local.server.skip(3500)
    await player.push("table", status="timeout")


async def test_two_who_finish_at_once_finish_the_room(crowd):
    room, *players = await crowd.race(6)
    await asyncio.gather(*(player.do("resign", room=room) for player in players))
    await players[0].push("room", state="finished")


async def test_the_longest_game_ends_as_a_timeout_and_can_be_rebuilt(server):
    async with connect(server.url, bot=False) as client:
        room = (await client.create("spider1", mode="solo", seed="guide-433")).room["room"]
        await client.request("start", room=room)
        moves = ["t1-t6", "undo"] * (MAX_MOVES // 2)
        for start in range(0, MAX_MOVES, 500):
            asked = (
                client.request("move", room=room, seq=s, move=moves[s]) for s in range(start, start + 500)
            )
            *_, last = await asyncio.gather(*asked)
        assert (last["status"], last["score"]) == ("timeout", 500 - MAX_MOVES)
    async with connect(server.url, token=client.token, bot=False) as again:
        assert (await again.request("table", room=room))["piles"] == Game("spider1", "guide-433").view()
        assert len((await again.request("replay", room=room, player=again.player))["moves"]) == MAX_MOVES
        (row,) = (await again.request("tracks", room=room))["tracks"]
        assert (len(row["track"]), row["track"][-1][1]) == (500, MAX_MOVES)


async def test_someone_who_ran_out_of_time_plays_on_alone_and_unranked(crowd):
    seed, win = winning_line("spider1")
    room, player, quitter = await crowd.race(seed=seed)
    await player.play(room, win[:40])
    await quitter.do("resign", room=room)
    assert await player.refused("play_on", room=room) == "forbidden/not_finished"
    await player.do("end", room=room, in_s=0)
    assert await quitter.refused("play_on", room=room) == "forbidden/not_timed_out"
    solo = await player.do("play_on", room=room)
    assert (await player.do("play_on", room=room))["room"] == solo["room"]
    assert (solo["unranked"], (await player.push("table", room=solo["room"]))["undos"]) == (True, 40)
    assert (await player.play(solo["room"], win[40:], 40))["status"] == "won"
    assert (await player.do("profile"))["stats"]["spider1"] == {
        "played": 1,
        "won": 0,
        "best_score": None,
        "best_time_ms": None,
    }
