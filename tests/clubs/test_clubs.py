"""A club with no settings: the public daily, by the month."""

import redis

from samedeal.moderation import actions
from tests.support.player import eventually


def ranks(rows):
    return [(row["player"], row["rank"]) for row in rows]


async def test_members_are_ranked_among_themselves_from_the_day_the_club_began(league, local):
    _, early = await league(1, at="2031-03-11T12:00Z")
    await league.play(early)
    league.next_day()
    league.code = (await early.do("create_club", name=" Родина ", game="spider1"))["club"]
    member, idler, outsider = await local.several(3)
    room = await league.deal()
    await league.game(outsider, room, 2)
    await league.game(idler, room, 0)
    await league.game(member, room, 4)
    await early.begin(room)
    await early.play(room, await local.server.store.rooms.proof(room))
    for player in (member, idler):
        await player.do("join_club", club=league.code.lower())

    for _ in ("running", "fixed"):
        shown = await outsider.do("club", club=league.code, date="2031-03-12")
        assert (shown["name"], shown["room"], shown["days"]) == ("Родина", room, ["2031-03-12"])
        assert ranks(shown["board"]) == [(early.id, 1), (member.id, 2), (idler.id, None)]
        assert [[row[each] for each in ("player", "points", "firsts", "wins")] for row in shown["table"]] == [
            [early.id, 2, 1, 1],
            [member.id, 1, 0, 0],
        ]
        assert shown["period"] == {"start": "2031-03-01", "end": "2031-03-31", "finished": False}
        league.next_day()
    assert await early.refused("club", club=league.code, date="2031-04-01") == "not_found/no_such_day"
    (best,) = (await member.do("player", player=early.id))["best_games"]
    assert (best["room"], best["rank"], best["players"]) == (room, 1, 4)


async def test_joining_leaving_and_deleting_change_no_finished_day(league, local):
    code, owner, leaver, deleted = await league(3, at="2031-03-31T12:00Z")
    latecomer = await local()
    room = await league.play(leaver, deleted, owner)
    await league.game(latecomer, room, 8)
    await deleted.do("delete_me")
    league.next_day()
    await latecomer.do("join_club", club=code)
    await leaver.do("leave_club", club=code)

    shown = await league.show(date="2031-03-31")
    assert [(row["player"], row["points"], row["left"]) for row in shown["table"]] == [
        (leaver.id, 3, True),
        (deleted.id, 2, True),
        (owner.id, 1, False),
    ]
    (title,) = shown["champions"]
    assert (shown["period"]["finished"], ranks(title["players"]), title["final"]) == (
        True,
        [(leaver.id, 1)],
        None,
    )
    assert (len(shown["board"]), shown["table"][1]["name"], await league.points()) == (3, "", {})

    async def honours():
        return (await owner.do("player", player=leaver.id))["titles"]

    (honour,) = await eventually(honours)
    assert [honour[each] for each in ("kind", "name", "start", "code")] == [
        "season",
        "Office",
        "2031-03-01",
        None,
    ]
    for player in (owner, latecomer):
        await player.do("leave_club", club=code)
    assert await owner.refused("club", club=code) == "not_found/no_such_club"
    assert await honours() == [honour]


async def test_a_game_that_runs_past_the_last_midnight_counts_for_its_season(league):
    _, owner, slow = await league(at="2031-03-31T23:50Z")
    room = await league.deal()
    await league.game(owner, room, 4)
    await slow.begin(room)
    league.node.skip(1200)
    await league.play(owner)
    march = await league.show(date="2031-03-31")
    assert (march["period"]["finished"], march["champions"], await league.points()) == (
        False,
        [],
        {owner.id: 1},
    )
    await slow.play(room, ["deal", "undo"])
    await slow.do("resign", room=room)
    assert ranks((await league.show())["champions"][0]["players"]) == [(slow.id, 1)]


async def test_a_strike_moves_the_title_even_from_a_deleted_player_and_says_so(league, local):
    _, owner, cheat, honest = await league(3, at="2031-03-31T12:00Z")
    room = await league.play(cheat, honest, owner)
    league.next_day()
    await cheat.do("delete_me")
    await actions.strike(local.server.store, room, cheat.id)

    (notice,) = (await honest.push("notices"))["notices"]
    assert (notice["kind"], notice["club"], notice["name"]) == ("title", league.code, "Office")
    assert (await owner.push("notices"))["notices"][0]["rank"] == 2
    shown = await league.show(date="2031-03-31")
    assert ranks(shown["table"]) == ranks(shown["board"]) == [(honest.id, 1), (owner.id, 2)]
    assert ranks(shown["champions"][0]["players"]) == [(honest.id, 1)]
    assert [each["code"] for each in (await honest.do("player", player=honest.id))["titles"]] == [league.code]
    assert (await honest.do("notices"))["notices"] == [notice]
    assert (await honest.do("notices", seen=[notice["notice"]]))["notices"] == []


async def test_the_removed_and_the_banned_keep_their_points_and_get_no_title(league, local):
    code, owner, removed, heir = await league(3, at="2031-03-30T12:00Z")
    await league.play(owner, removed, heir)
    league.next_day()
    assert await heir.refused("leave_club", club=code, player=removed.id) == "forbidden/not_owner"
    await owner.do("leave_club", club=code, player=removed.id)
    assert await removed.refused("join_club", club=code) == "forbidden/removed_from_club"
    views = [await player.do("club", club=code) for player in (owner, removed)]
    assert [(len(view["removed"]), view["barred"]) for view in views] == [(1, False), (0, True)]

    store, league.owner = local.server.store, heir
    await actions.ban(store, owner.id)
    shown = await league.show()
    assert (shown["owner"], ranks(shown["table"])) == (
        heir.id,
        [(heir.id, 1), (owner.id, None), (removed.id, None)],
    )
    assert await league.points() == {owner.id: 3, removed.id: 2, heir.id: 1}
    await actions.unban(store, owner.id)
    await heir.do("readmit", club=code, player=removed.id)
    assert ranks((await league.show())["table"]) == [(owner.id, 1), (removed.id, 2), (heir.id, 3)]

    await actions.ban(store, owner.id)
    league.next_day()
    assert ranks((await league.show())["champions"][0]["players"]) == [(removed.id, 1)]
    await actions.unban(store, owner.id)
    await actions.ban(store, removed.id)
    assert ranks((await league.show())["champions"][0]["players"]) == [(removed.id, 1)]


async def test_a_title_is_given_though_nobody_opens_the_club(league):
    _, owner, member = await league(at="2031-03-20T12:00Z")
    await league.play(member, owner)

    async def is_due():
        return await league.node.store.db.call("ZCARD", "sd:clubs:due")

    async def honours():
        return (await owner.do("player", player=member.id))["titles"]

    await eventually(is_due)
    league.next_day(12)
    assert len(await eventually(honours)) == 1


async def test_a_title_outlasts_a_club_that_is_left_as_its_season_ends(league):
    code, owner, member = await league(at="2031-03-31T12:00Z")
    await league.play(member, owner)
    await member.do("leave_club", club=code)
    league.next_day()
    await owner.do("leave_club", club=code)
    assert [title["name"] for title in (await owner.do("player", player=member.id))["titles"]] == ["Office"]


async def test_a_club_of_format_2_has_its_old_months_fixed_among_its_members_at_the_upgrade(
    league, own_redis
):
    _, first, second, outsider = await league(3, at="2031-02-10T12:00Z")
    await league.play(outsider, second, first)
    league.next_day(30)
    league.code, store = "0DC10B00", redis.Redis.from_url(own_redis.url, decode_responses=True)
    store.set("sd:club:{0DC10B00}:club", '{"name":"Old","game":"spider1"}')
    store.zadd("sd:club:{0DC10B00}:members", {second.id: 1, first.id: 2})

    assert (await outsider.do("join_club", club=league.code))["owner"] == second.id
    await second.do("leave_club", club=league.code)
    assert await league.points(date="2031-02-10") == {second.id: 2, first.id: 1}
    assert ranks((await league.show())["champions"][0]["players"]) == [(second.id, 1)]
    assert store.keys("sd:club:{0DC10B00}:*") == ["sd:club:{0DC10B00}:group"]


async def test_a_program_can_inherit_a_club_and_hand_it_on(league, local):
    code, owner = await league(1)
    program, other = await local(bot=True), await local(bot=True)
    for player in (program, other):
        await player.do("join_club", club=code)
    await owner.do("leave_club", club=code)
    assert (await program.do("club", club=code))["owner"] == program.id
    assert (await program.do("configure_club", club=code, owner=other.id))["owner"] == other.id
