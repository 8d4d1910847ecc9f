from unittest import mock

import pytest

from tests.support.deals import stock_winnable
from tests.support.wins import winning_line

FAMILY = "👩‍👩‍👧‍👦"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<img src=x onerror=f(1)>", "<img src=x onerror=f(1)>"),
        ("  Ганна\n", "Ганна"),
        ("李", "李"),
        (FAMILY * 24, FAMILY * 24),
        ("Zoe\u0308\u202e\x00", "Zoë"),
    ],
)
async def test_a_name_is_kept_as_typed_but_for_what_could_do_harm(crowd, typed, shown):
    player = await crowd(name=typed)
    await player.create()
    assert player.welcome["name"] == (await player.sees(player))["name"] == shown


@pytest.mark.parametrize("typed", ["", "   ", "\u200b\u202e", "n" * 25, "a" + "\u0301" * 500])
async def test_a_name_that_shows_nothing_or_too_much_is_refused(crowd, typed):
    assert await (await crowd.socket()).refused("hello", protocol=1, name=typed) == "bad_request/bad_name"


async def test_a_rename_reaches_rivals_and_a_socket_keeps_its_player(crowd):
    _, ann, bob = await crowd.lobby()
    assert (await ann.do("hello", protocol=1, name="Ann"))["player"] == ann.id
    await bob.sees(ann, name="Ann")
    assert await ann.refused("hello", protocol=1, token=bob.token) == "bad_request/other_player"


async def test_a_pairing_code_works_once(crowd):
    player = await crowd(name="Ann")
    code = (await player.do("pair"))["code"]
    phone = await crowd(pair=code)
    assert (phone.id, phone.welcome["name"]) == (player.id, "Ann")
    assert phone.token != player.token
    assert (
        await (await crowd.socket()).refused("hello", protocol=1, pair=code) == "unknown_token/pair_expired"
    )


async def test_the_profile_has_games_to_resume_history_and_bests(local):
    seed, win = winning_line("spider1")
    player = await local()
    known = await player.play(await player.solo(seed=seed), win)
    assert (await player.do("profile"))["stats"]["spider1"]["best_score"] is None

    await stock_winnable(local.server)
    secret = (await player.do("daily", game="spider1"))["room"]
    await player.begin(secret)
    won = await player.play(secret, ["deal", "undo"] * 50 + await local.server.store.rooms.proof(secret))
    await player.do("resign", room=(resigned := await player.solo()))
    unfinished = await player.solo(game="shady-lanes")
    profile = await player.do("profile")
    assert [game["room"] for game in profile["unfinished"]] == [unfinished]
    assert [game["room"] for game in profile["history"]] == [resigned, secret, known["room"]]
    bests = {"best_score": won["score"], "best_time_ms": won["time_ms"]}
    assert profile["stats"]["spider1"] == {"played": 3, "won": 2, **bests}
    assert [game["final"] for game in profile["history"]] == [True, False, True]
    pages = [await player.do("profile", offset=1, limit=limit) for limit in (0, 1)]
    assert [(page["total"], page["history"]) for page in pages] == [(3, []), (3, profile["history"][1:2])]


async def test_hello_and_the_home_page_read_only_the_unfinished_games_that_are_shown(local):
    player, store = await local(), local.server.store
    rooms = []
    for _ in range(30):
        rooms.append(await player.create(mode="solo"))
        local.server.skip(1)  # Two of one millisecond have no order.
    with mock.patch.object(store.rooms, "read", wraps=store.rooms.read) as read:
        welcome = await player.do("hello", protocol=1)
        profile = await player.do("profile", limit=0, unfinished_limit=3)
    assert welcome["rooms"] == rooms[::-1]
    assert ([game["room"] for game in profile["unfinished"]], profile["unfinished_total"]) == (
        rooms[:-4:-1],
        30,
    )
    assert {call.args[0] for call in read.call_args_list if call.args[1:] == (player.id,)} == set(rooms[-20:])


async def test_history_has_the_place_and_the_best_rivals(crowd):
    room, *players = await crowd.race(5)
    for count, player in enumerate(players):
        await player.play(room, ["deal", "undo"] * count or ["t1-t6"])
        await player.do("resign", room=room)
    for player, rank, rivals in ((players[1], 2, [1, 3, 4]), (players[4], 5, [1, 2, 3])):
        (game,) = (await player.do("profile"))["history"]
        assert (game["rank"], game["players"]) == (rank, 5)
        assert [(rival["rank"], rival["name"]) for rival in game["rivals"]] == [
            (place, players[place - 1].welcome["name"]) for place in rivals
        ]


async def test_deleting_yourself_leaves_your_results_nameless_and_voids_every_device(crowd):
    room, leaver, rival = await crowd.race()
    phone = await crowd(pair=(await leaver.do("pair"))["code"])
    club = (await leaver.do("create_club", name="Alone", game="spider1"))["club"]
    await leaver.play(room, ["t1-t6"])
    assert (await leaver.do("delete_me"))["type"] == "ok"
    assert [await device.closed() for device in (leaver, phone)] == [4001, 4001]
    await rival.sees(leaver, name="", status="resigned", moves=1)
    assert await rival.refused("club", club=club) == "not_found/no_such_club"
    for token in (leaver.token, phone.token):
        assert (
            await (await crowd.socket()).refused("hello", protocol=1, token=token)
            == "unknown_token/unknown_token"
        )
