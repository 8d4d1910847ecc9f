"""Each line of "Who sees what" in docs/protocol.md, over the socket and over HTTP."""

import asyncio
import json
import re

import pytest

from samedeal.runtime.requests import ROUTES
from samedeal_rules import Game, commitment
from tests.support.deals import stock_distinct

CARD = re.compile(r'"[A2-9TJQK][SHDC]"')


def cards_in(player):
    return CARD.findall(json.dumps(player.frames))


def check_frames(recorded, game_name, seed, played):
    """Cards are only in piles, face up at that move, and a player's own. No secret is anywhere."""
    for person, frames in recorded.items():
        for frame in frames:
            assert not CARD.search(json.dumps(frame | {"piles": None}))
            if piles := frame.get("piles"):
                assert person.id not in played or frame["player"] == person.id
                game = Game(game_name, seed)
                for move in played[frame["player"]][: frame["moves"]]:
                    game.play(move)
                assert piles.items() <= game.view().items()
        secrets = [seed, *(other.token for other in recorded if other is not person)]
        assert not any(secret in json.dumps(frames) for secret in secrets)


async def test_no_frame_page_or_log_line_of_a_race_holds_an_unseen_card_the_seed_or_a_token(crowd, server):
    room, ann, bob = await crowd.lobby(game="spider4", seed=None, watch_delay_s=0)
    watcher = await crowd()
    await watcher.do("watch", room=room)
    await ann.do("start", room=room)
    played = {ann.id: ["deal", "undo"], bob.id: ["deal", "deal"]}
    played[ann.id].append((await ann.do("hint", room=room))["move"])
    for player in (ann, bob):
        await player.play(room, played[player.id])
        for kind in ("table", "leaderboard", "tracks", "lookup"):
            await player.do(kind, room=room)
    await watcher.push("moved", player=bob.id, moves=2)
    pages = [await crowd.get(path) for path in (f"/r/{room}", f"/api/rooms/{room}/leaderboard", "/metrics")]
    assert (await crowd.get(f"/api/rooms/{room}/record"))[0] == 403
    for kind in ("replay", "steps"):
        for whose in (bob.id, "solver"):
            assert await ann.refused(kind, room=room, player=whose) == "forbidden/not_finished"
    assert await ann.refused("solve", room=room, at=0) == "forbidden/not_finished"
    await bob.do("resign", room=room)
    recorded = {person: list(person.frames) for person in (ann, bob, watcher)}

    await ann.do("resign", room=room)
    finished = await watcher.push("room", state="finished")
    seed = finished["seed"]
    assert re.fullmatch("[0-9a-f]{32}", seed)
    assert commitment("spider4", seed) == finished["commitment"] == ann.frames[1]["commitment"]
    check_frames(recorded, "spider4", seed, played)
    for text in (server.log, *(body.decode() for _, _, body in pages)):
        assert not any(secret in text for secret in (seed, ann.token, bob.token))
        assert not CARD.search(text)


@pytest.mark.parametrize("kind", ["round", "match"])
async def test_nor_does_any_frame_of_a_series_or_a_match_in_either_form_of_standings(local, kind):
    ann, bob, watcher = people = [await local(compact=compact) for compact in (True, False, True)]
    await stock_distinct(local.server)
    if kind == "round":
        series = (await ann.do("create_series", game="spider1", public=True))["series"]
        await bob.do("join_series", series=series)
        await watcher.do("follow_series", series=series)
        room = (await ann.do("next_round", series=series))["room"]
        for player in (ann, bob):
            await player.do("join", room=room)
        paths = [f"/s/{series}", f"/s/{series}/tv", f"/api/series/{series}/table.csv"]
    else:
        found, _ = await asyncio.gather(*(each.do("find_match", game="spider1") for each in (ann, bob)))
        room, paths = found["room"], []
    await watcher.do("watch", room=room)
    assert not any(map(cards_in, people))
    local.server.skip(6)
    await ann.do("lookup", room=room)  # A read applies the deadlines.
    played = {ann.id: ["deal", "undo"], bob.id: ["deal", "deal"]}
    for player in (ann, bob):
        await player.push("table")
        await player.play(room, played[player.id])
    while not ann.pushes("tick"):  # A move can also go out with a whole row.
        await asyncio.sleep(0.3)
        await bob.play(room, ["undo", "deal"], len(played[bob.id]))
        played[bob.id] += ["undo", "deal"]
    for person in people:
        for request in ("leaderboard", "tracks", "lookup", "rooms", "profile", "match_results"):
            await person.do(request, room=room)
        for request in ("replay", "steps", "solve", "review", "play_on"):
            await person.refused(request, room=room, player="solver", at=0)
    snoop = await local(compact=True)
    await snoop.do("watch", room=room, scenes=True)
    for request, route in ROUTES.items():
        if "room" in route.fields and request not in ("join", "leave"):
            for whose in (None, bob.id, "solver"):
                await snoop.ask(request, room=room, player=whose, at=0, seq=0, move="deal")
    await bob.do("resign", room=room)
    snooped = json.dumps(snoop.frames)
    paths += [f"/r/{room}", f"/api/rooms/{room}/leaderboard", f"/api/rooms/{room}/record"]
    pages = [(await local.get(path))[2].decode() for path in paths]
    recorded = {person: list(person.frames) for person in people}

    await ann.do("resign", room=room)
    seed = (await watcher.push("room", state="finished"))["seed"]
    check_frames(recorded, "spider1", seed, played)
    assert not any(frame.get("piles") and frame["moves"] for frame in recorded[watcher])
    assert not any(seed in page or CARD.search(page) for page in pages)
    first_sight = Game("spider1", seed).view() if kind == "round" else {}
    for name, pile in first_sight.items():
        snooped = snooped.replace(json.dumps({name: pile})[1:-1], "")
    assert seed not in snooped and not CARD.search(snooped)


async def test_a_second_window_sees_a_private_race_late_or_not_at_all(crowd):
    for rank_by, tables in (("time", [0]), ("score", [])):
        room, leader = await crowd.race(1, rank_by=rank_by)
        await leader.play(room, ["deal"])
        window = await crowd()
        await window.do("watch", room=room)
        await leader.play(room, ["deal"], 1)
        await window.sees(leader, moves=2)
        assert ([table["moves"] for table in window.pushes("table")], window.pushes("moved")) == (tables, [])


async def test_nobody_sees_a_card_before_their_own_clock_starts(crowd):
    live, host = await crowd.lobby(1, countdown_s=30)
    challenge = await host.create(mode="open")
    await host.do("start", room=live)
    watcher = await crowd()
    await watcher.do("watch", room=live)
    for room in (live, challenge):
        await host.do("join", room=room)
        for kind in ("table", "hint", "resign"):
            assert await host.refused(kind, room=room) == "not_started/not_started"
    assert cards_in(host) == cards_in(watcher) == []


async def test_standings_are_open_at_once_whatever_the_delay(crowd):
    room, player = await crowd.race(1, watch_delay_s=600)
    stranger = await crowd()
    await stranger.do("watch", room=room)
    await player.play(room, ["t1-t6"])
    await stranger.sees(player, moves=1)
    board = await stranger.do("leaderboard", room=room)
    assert (board["you"], board["rows"][0]["moves"], stranger.pushes("moved")) == (None, 1, [])
    del board["you"], board["id"]
    assert await crowd.json(f"/api/rooms/{room}/leaderboard") == board


async def test_a_player_may_watch_only_once_their_own_game_is_over(crowd):
    room, ann, bob = await crowd.lobby(watch_delay_s=0)
    assert await ann.refused("watch", room=room) == "forbidden/still_playing"
    await ann.do("start", room=room)
    assert await ann.refused("watch", room=room, player=bob.id) == "forbidden/still_playing"
    await ann.do("resign", room=room)
    await ann.do("watch", room=room)
    await ann.push("table", player=bob.id)
    await bob.play(room, ["deal"])
    await ann.push("moved", player=bob.id)
    assert (await bob.sees(ann, status="resigned"))["online"]


async def test_watching_a_lobby_on_one_socket_and_sitting_down_on_another_shows_no_rivals_table(crowd):
    room, host = await crowd.lobby(1)
    spy = await crowd()
    await spy.do("watch", room=room)
    await (await crowd(token=spy.token)).do("join", room=room)
    await host.do("start", room=room)
    await host.play(room, ["t1-t6"])
    await spy.sees(host, moves=1)
    await spy.do("lookup", room=room)
    assert cards_in(spy) == []


async def test_someone_who_has_watched_a_table_cannot_take_a_seat(crowd):
    room, _ = await crowd.race(1)
    watcher = await crowd()
    await watcher.do("watch", room=room)
    await watcher.push("table")
    assert await watcher.refused("join", room=room) == "forbidden/has_watched"
    assert await (await crowd(token=watcher.token)).refused("join", room=room) == "room_closed/race_started"


async def test_a_sealed_room_shows_standings_alone_until_it_finishes(crowd):
    room, ann, bob = await crowd.race(sealed=True)
    watcher = await crowd()
    await bob.do("resign", room=room)
    for person in (watcher, bob, ann):
        assert await person.refused("watch", room=room, player=ann.id) == "forbidden/sealed"
        await person.do("watch", room=room)
    await ann.play(room, ["t1-t6"])
    await watcher.sees(ann, moves=1)
    await bob.sees(ann, moves=1)
    assert cards_in(watcher) == bob.pushes("moved") == []
    await ann.do("resign", room=room)
    await watcher.push("table", player=ann.id, moves=1)


async def test_an_open_room_is_sealed_whatever_its_host_asks(crowd):
    host, watcher = await crowd.several(2)
    room = await host.create(mode="open", sealed=False)
    await host.begin(room)
    assert (await watcher.do("watch", room=room))["sealed"]
    await host.play(room, ["t1-t6"])
    await watcher.sees(host, moves=1)
    (ghost,) = (await watcher.do("tracks", room=room))["tracks"]
    assert [point[1:] for point in ghost["track"]] == [[1, 499, 1]]
    assert cards_in(watcher) == []
    assert (await watcher.begin(room))["moves"] == 0


async def test_the_delay_holds_for_early_and_late_arrivals_alike(local):
    room, player = await local.race(1, watch_delay_s=300)
    early, late = await local.several(2)
    await early.do("watch", room=room)
    await player.play(room, ["t1-t6"])
    local.server.skip(200)
    await player.play(room, ["deal"], 1)
    await player.do("resign", room=room)
    await early.sees(player, status="resigned")
    assert ([table["moves"] for table in early.pushes("table")], early.pushes("moved")) == ([0], [])
    local.server.skip(100)
    await early.push("moved", moves=1)
    await early.do("leave", room=room)

    await late.do("watch", room=room)
    table = await late.push("table")
    assert (table["moves"], table["status"], table["piles"]["stock"]["down"]) == (1, "playing", 50)
    assert late.pushes("moved") == []
    local.server.skip(200)
    await late.push("moved", moves=2)
    await late.push("table", status="resigned", moves=2)
