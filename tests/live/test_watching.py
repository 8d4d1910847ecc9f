import asyncio

from samedeal_rules import Game
from tests.support.player import eventually
from tests.support.wins import winning_line


def table_seen_by(watcher, player):
    piles, moves = None, None
    for frame in watcher.frames:
        if frame["type"] == "table" and frame["player"] == player.id:
            piles, moves = frame["piles"], frame["moves"]
        elif frame["type"] == "moved" and frame["player"] == player.id:
            assert frame["moves"] == moves + 1
            piles, moves = piles | frame["piles"], frame["moves"]
    return piles


async def test_spectators_who_arrive_at_any_moment_miss_no_move_and_get_none_twice(crowd):
    seed, win = winning_line("spider1")
    room, player = await crowd.race(1, seed=seed, watch_delay_s=0)
    watchers = await crowd.several(25)
    playing = asyncio.create_task(player.play(room, win[:-1]))
    for watcher in watchers:
        await watcher.do("watch", room=room)
    await playing
    await player.push("room", spectators=25)
    await player.play(room, win[-1:], len(win) - 1)
    final = (await player.do("table", room=room))["piles"]
    for watcher in watchers:
        await watcher.push("moved", status="won")
        assert table_seen_by(watcher, player) == final


async def test_the_wall_has_eight_tables_and_naming_a_player_follows_that_one(crowd):
    room, *players = await crowd.lobby(10, watch_delay_s=0)
    watcher = await crowd()
    assert (await watcher.do("watch", room=room))["spectators"] == 1
    await players[0].do("start", room=room)
    shown = {(await watcher.push("table"))["player"] for _ in range(8)}
    outside, _ = [player for player in players if player.id not in shown]
    await watcher.do("watch", room=room, player=outside.id)
    for player in [player for player in players if player is not outside] + [outside]:
        await player.play(room, ["deal"])
    await watcher.push("moved", player=outside.id)
    assert (len(watcher.pushes("moved")), len(watcher.pushes("table"))) == (1, 9)
    assert await watcher.refused("watch", room=room, player=watcher.id) == "not_found/no_such_player"
    await watcher.close()
    await eventually(lambda: _nobody_watches(players[0], room))


async def _nobody_watches(player, room):
    return (await player.do("lookup", room=room))["spectators"] == 0


async def test_a_host_who_does_not_play_starts_watches_and_follows_the_rematch(crowd):
    room, host, guest = await crowd.lobby(play=False, watch_delay_s=0)
    await host.do("watch", room=room)
    await host.do("start", room=room)
    await host.push("table", player=guest.id)
    await guest.do("resign", room=room)
    rematch = await guest.do("rematch", room=room)
    await host.push("room", next_room=rematch["room"])
    assert (await guest.do("lookup", room=rematch["room"]))["you"] == "waiting"


async def test_a_finished_room_gives_replays_steps_and_the_solvers_win(crowd):
    room, player = await crowd.race(1)
    last = await player.play(room, ["t1-t6", "undo", "deal"])
    await player.do("resign", room=room)
    replay = await player.do("replay", room=room, player=player.id)
    assert (replay["seed"], replay["moves"][-1]) == ("guide-433", [last["time_ms"], "deal"])
    steps = await player.do("steps", room=room, player=player.id, offset=2)
    assert (steps["total"], steps["table"]["score"], steps["steps"][0]["piles"]) == (3, 498, last["piles"])

    await player.push("room", proven_winnable=True)
    game = Game("spider1", "guide-433")
    for _, move in (await player.do("replay", room=room, player="solver"))["moves"]:
        game.play(move)
    assert game.won


async def test_could_i_still_have_won_plays_a_win_from_that_position(crowd):
    room, player = await crowd.race(1)
    await player.play(room, ["t1-t6", "undo", "deal"])
    await player.do("resign", room=room)
    assert await player.refused("solve", room=room, at=4) == "bad_request/bad_field"

    async def answered():
        reply = await player.do("solve", room=room, at=3)
        return reply["state"] != "searching" and reply

    solution = await eventually(answered, 120)
    game = Game("spider1", "guide-433")
    for move in ("t1-t6", "undo", "deal"):
        game.play(move)
    for step in solution["steps"]:
        assert (game.play(step["move"]), game.moves, game.score) == (
            step["piles"],
            step["moves"],
            step["score"],
        )
    assert game.won


async def test_a_track_keeps_up_with_its_game(crowd):
    player = await crowd()
    room = await player.solo()
    for seq, move in enumerate(("t1-t6", "undo")):
        await player.play(room, [move], seq)
        for _ in range(2):
            (row,) = (await player.do("tracks", room=room))["tracks"]
            assert [score for _, _, score, _ in row["track"]] == [499, 498][: seq + 1]
