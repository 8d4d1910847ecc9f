"""Games that the page deals, and whose clock it keeps."""

import pytest

from samedeal_rules.records import verify_record
from tests.support.player import GUIDE
from tests.support.wins import winning_line

PRACTICE = {"mode": "solo", "practice": True}
DAY_MS = 86_400_000


async def begin(player, **settings):
    room = (await player.do("create", **GUIDE | PRACTICE | settings))["room"]
    await player.do("start", room=room)
    return room


async def win(player, ms_a_move, **settings):
    seed, line = winning_line("freecell")
    room = await begin(player, game="freecell", seed=seed, **settings)
    for seq, move in enumerate(line):
        reply = await player.do("move", room=room, seq=seq, move=move, time_ms=(seq + 1) * ms_a_move)
    assert reply["status"] == "won"
    return room, reply["time_ms"]


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"mode": "live"}, "practice"),
        ({"mode": "open"}, "practice"),
        ({"seed": None}, "practice"),
        ({"public": True}, "public"),
        ({"time_limit_s": 60}, "time_limit_s"),
    ],
)
async def test_only_a_private_solo_room_with_a_seed_can_be_practice(crowd, settings, field):
    reply = await (await crowd()).ask("create", **GUIDE | PRACTICE | settings)
    assert reply["code"] == "bad_request" and f"'{field}'" in reply["message"]


async def test_the_players_clock_is_stored_but_never_runs_back_or_past_49_days(crowd):
    ann = await crowd()
    room = await begin(ann)
    await ann.do("leave", room=room)
    given = [("t1-t6", 90_000), ("undo", 5), ("t1-t6", 91_000.4), ("undo", 60 * DAY_MS)]
    for seq, (move, time_ms) in enumerate(given):
        await ann.do("move", room=room, seq=seq, move=move, time_ms=time_ms)
    assert (await ann.ask("move", room=room, seq=4, move="t1-t2", time_ms=1))["code"] == "illegal_move"
    times = [time_ms for time_ms, _ in (await ann.do("replay", room=room, player=ann.id))["moves"]]
    assert times == [90_000, 90_000, 91_000, 49 * DAY_MS]
    assert (await (await crowd()).ask("replay", room=room, player=ann.id))["code"] == "forbidden"


async def test_any_other_room_ignores_the_players_clock(crowd):
    ann = await crowd()
    room = await begin(ann, practice=False)
    assert (await ann.do("move", room=room, seq=0, move="t1-t6", time_ms=DAY_MS))["time_ms"] < DAY_MS
    assert (await ann.do("resign", room=room, time_ms=DAY_MS))["elapsed_ms"] < DAY_MS


@pytest.mark.parametrize("node_settings", [{"rate_limits": True}])
async def test_a_first_try_sets_a_best_at_any_pace_but_a_typed_or_repeated_deal_does_not(local):
    async def stats(player):
        return (await player.do("profile"))["stats"]["freecell"]

    ann, bob = await local.several(2)
    _, first_ms = await win(ann, 20)
    await win(ann, 10)
    await win(bob, 10, typed=True)
    assert [(await stats(ann))[name] for name in ("played", "won", "best_time_ms")] == [2, 2, first_ms]
    assert [(await stats(bob))[name] for name in ("won", "best_time_ms")] == [1, None]
    assert (await ann.do("practice_seeds", game="freecell"))["seeds"] == [winning_line("freecell")[0]]


async def test_a_deal_that_was_played_in_someone_elses_room_sets_no_best(crowd):
    host, ann = await crowd.several(2)
    room = await host.create(game="freecell", mode="open", seed=winning_line("freecell")[0])
    await ann.begin(room)
    await ann.do("resign", room=room)
    await ann.do("profile")  # Files a game that has only just ended.
    room, _ = await win(ann, 10)
    stats = (await ann.do("profile"))["stats"]["freecell"]
    assert (stats["won"], stats["best_time_ms"]) == (1, None)
    assert verify_record([await crowd.json(f"/api/rooms/{room}/record")]).unflagged == ()


async def test_nor_is_a_secret_deal_a_first_try_once_its_seed_is_out(local):
    ann = await local()
    room = await ann.solo(seed=None)
    await ann.do("resign", room=room)
    again = await begin(ann, seed=(await ann.do("lookup", room=room))["seed"])
    assert not (await local.server.transactions.read(again)).room.first_try


async def test_only_a_practice_game_gives_hints_beyond_the_limit(crowd):
    ann = await crowd()
    practice, solo = await begin(ann, max_hints=0), await begin(ann, max_hints=0, practice=False)
    assert (await ann.ask("hint", room=practice))["code"] == "no_hints_left"
    assert (await ann.do("hint", room=practice, extra=True))["move"]
    assert (await ann.ask("hint", room=solo, extra=True))["code"] == "no_hints_left"
