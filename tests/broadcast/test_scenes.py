"""The scenes that spectators are sent, and who is told of which cards, and when."""

import json
import re

from tests.support.wins import winning_line

SEED, WIN = winning_line("freecell")
DEAL = {"game": "freecell", "seed": SEED}
ASTRAY = ["t8-r4" if not WIN[0].startswith("t8") else "t7-r4"]


def scenes(watcher):
    return [frame["scene"] for frame in watcher.pushes("scene")]


def told(watcher, kind):
    return [moment for scene in scenes(watcher) for moment in scene["moments"] if moment["kind"] == kind]


def most_moves(watcher):
    return max((moves for scene in scenes(watcher) for _, moves, _ in scene["rows"]), default=-1)


async def test_a_delayed_screen_is_late_as_a_whole_and_one_without_cards_is_live_and_told_of_none(local):
    room, ann, bob = await local.race(2, **DEAL, watch_delay_s=60)
    sofa, screen = await local.several(2)
    await sofa.do("watch", room=room, scenes=True)
    await screen.do("watch", room=room, scenes=True, tables=False)
    await bob.play(room, ASTRAY)
    await ann.play(room, WIN[:-1])
    await screen.until(lambda: told(screen, "lead"))
    local.server.skip(4)
    [parted] = await screen.until(lambda: told(screen, "parted"))
    assert (parted["shared"], parted["plays"]) == (0, None)
    assert most_moves(screen) == len(WIN) - 1
    assert not screen.pushes("table") and not screen.pushes("moved")
    assert not re.search(r'"[2-9TJQKA][SHDC]"|t\d-', json.dumps(screen.frames))

    await sofa.until(lambda: len(sofa.pushes("table")) == 2)
    assert (most_moves(sofa), sofa.pushes("moved"), told(sofa, "lead")) == (0, [], [])
    assert sofa.pushes("scene")[0]["delay_s"] == 60
    local.server.skip(56)
    await sofa.until(lambda: told(sofa, "lead"))
    local.server.skip(4)
    [parted] = await sofa.until(lambda: told(sofa, "parted"))
    assert [play["move"] for play in parted["plays"]] == [WIN[0], ASTRAY[0]]
    seen = 0
    for frame in sofa.frames:
        if frame["type"] == "moved":
            seen = max(seen, frame["moves"])
    assert seen == most_moves(sofa) == len(WIN) - 1

    await ann.play(room, WIN[-1:], len(WIN) - 1)
    await bob.do("resign", room=room)
    await screen.push("scene", over=True)
    assert not told(sofa, "finish") and not any(frame["over"] for frame in sofa.pushes("scene"))
    local.server.skip(60)
    await sofa.push("scene", over=True)
    assert (told(sofa, "finish")[0]["player"], told(sofa, "finish")[0]["rank"]) == (ann.id, 1)


async def test_a_latecomer_gets_the_race_so_far_and_a_pinned_table_besides_the_two_in_focus(crowd):
    room, ann, bob, cat, dan = await crowd.race(4, **DEAL, watch_delay_s=0)
    await dan.do("resign", room=room)
    await ann.play(room, WIN[:20])
    await bob.play(room, WIN[:10])
    first, late = await crowd.several(2)
    await first.do("watch", room=room, scenes=True)
    await first.until(lambda: len(first.pushes("table")) == 2)
    await late.do("watch", room=room, scenes=True, player=cat.id)
    frame = await late.push("scene", first=True)
    players, scene = frame["players"], frame["scene"]
    assert [(players[n], moves) for n, moves, _ in scene["rows"][:2]] == [(ann.id, 20), (bob.id, 10)]
    assert [players[n] for n in scene["focus"]] == [ann.id, bob.id]
    assert [(end["player"], end["rank"]) for end in scene["ends"]] == [(dan.id, None)]
    assert {table["player"] for table in late.pushes("table")} == {ann.id, bob.id, cat.id}
    await cat.play(room, WIN[:1])
    await bob.play(room, WIN[10:11], 10)
    for watcher in (first, late):
        await watcher.push("moved", player=bob.id)
    await late.push("moved", player=cat.id)
    assert [moved["player"] for moved in first.pushes("moved")] == [bob.id]


async def test_a_sealed_race_and_a_racers_own_big_screen_have_scenes_and_no_card(crowd):
    for settings, fields in (({"sealed": True}, {}), ({"watch_delay_s": 0}, {"tables": False})):
        room, ann, bob = await crowd.race(2, **DEAL, **settings)
        screen = await (crowd(token=bob.token) if fields else crowd())
        await screen.do("watch", room=room, scenes=True, **fields)
        await ann.play(room, WIN[:3])
        await screen.until(lambda screen=screen: most_moves(screen) == 3)
        assert not screen.pushes("table") and not screen.pushes("moved")


async def test_whoever_was_shown_the_tables_in_focus_takes_no_late_seat(crowd):
    room, *_ = await crowd.race(2, **DEAL, late_join=True, watch_delay_s=0)
    peeker, screen = await crowd.several(2)
    await screen.do("watch", room=room, scenes=True, tables=False)
    await peeker.do("watch", room=room, scenes=True)
    await peeker.push("table")
    await peeker.do("leave", room=room)
    assert await peeker.refused("join", room=room) == "forbidden/has_watched"
    await screen.do("join", room=room)


async def test_only_a_winner_watches_without_the_delay(crowd):
    room, winner, quitter, slow = await crowd.race(3, **DEAL, watch_delay_s=600)
    await winner.play(room, WIN)
    await quitter.play(room, WIN[:1])
    await quitter.do("resign", room=room)
    await slow.play(room, WIN[:2])
    for watcher, moves in ((winner, 2), (quitter, 0)):
        await watcher.do("watch", room=room, player=slow.id)
        assert (await watcher.push("table", player=slow.id))["moves"] == moves
    await slow.play(room, WIN[2:3], 2)
    await winner.push("moved", player=slow.id, moves=3)
    await quitter.do("ping")
    assert not quitter.pushes("moved")
