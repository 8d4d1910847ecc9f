"""A club's settings: its own deals, seasons, teams, finals and exports."""

import csv
import io

import pytest
import redis

from samedeal.moderation import actions
from samedeal.store import keys
from tests.support.player import eventually

MARCH = {"start": "2031-03-03", "end": "2031-03-07"}
BAD_SETTINGS = [
    {"own_deals": "yes"},
    {"timezone": "Europe/Kyiv"},
    {"timezone": "Mars/Olympus", "own_deals": True},
    {"timezone": "../../etc/passwd", "own_deals": True},
    *({"weekdays": days} for days in ([], [0], [8], "weekdays")),
    {"season": {"start": "2031-03-03"}},
    {"season": {"start": "2031-03-03", "end": "2031-03-02"}},
    {"season": {"start": "2031-03-03", "end": "2032-03-03"}},
    {"season": {"start": "2031-02-30", "end": "2031-03-31"}},
    {"season": {"start": "9999-12-01", "end": "9999-12-31"}},
    {"best_days": 0},
    {"closed": 1},
    *({"teams": teams} for teams in (["Red", " red "], ["Red", " "], [str(n) for n in range(21)], "Red")),
    {"team_best": 21},
]


async def test_a_bad_setting_is_named_and_changes_nothing(league):
    code, owner, member = await league()
    before = await league.show() | {"id": 0}
    for setting in BAD_SETTINGS:
        for request in ("configure_club", "create_club"):
            reply = await owner.ask(request, club=code, name="New", game="spider2", **setting)
            assert reply.get("code") == "bad_request" and f"'{next(iter(setting))}'" in reply["message"], (
                reply
            )
    assert await member.refused("configure_club", club=code, name="Mine") == "forbidden/not_owner"
    assert await owner.refused("configure_club", club=code, name="New", owner="x") == "forbidden/not_a_member"
    assert await league.show() | {"id": 0} == before
    assert len((await owner.do("profile"))["clubs"]) == 1
    assert (await owner.do("configure_club", **{k: v for k, v in before.items() if k not in ("id", "type")}))[
        "season"
    ] is None
    assert (await owner.do("configure_club", club=code, owner=member.id))["owner"] == member.id


async def test_a_clubs_own_deal_is_for_its_members_on_its_own_days(league, local, own_redis):
    settings = {"own_deals": True, "timezone": "america/los angeles", "weekdays": [5, 1]}
    code, owner, scout = await league(at="2031-03-08T05:00Z", **settings)
    shown, outsider = await league.show(), await local()
    assert (shown["date"], shown["timezone"], shown["weekdays"]) == (
        "2031-03-07",
        "America/Los_Angeles",
        [1, 5],
    )
    assert not redis.Redis.from_url(own_redis.url).keys("sd:{*")

    room = await league.deal()
    frame = await scout.do("daily", club=code)
    assert (frame["room"], frame["club"], frame["seed"], frame["proven_winnable"]) == (room, code, None, True)
    assert frame["closes_at"] == shown["today"]["ends_at"] == 1930723200000  # 08:00 UTC
    await owner.do("configure_club", club=code, closed=True)
    assert await outsider.refused("join_club", club=code) == "forbidden/club_closed"
    assert await outsider.refused("daily", club=code) == "forbidden/members_only"
    assert await outsider.refused("join", room=room) == "forbidden/members_only"
    assert await outsider.refused("watch", room=room, player=scout.id) == "forbidden/sealed"
    await scout.begin(room)
    await scout.do("leave_club", club=code)
    await league.game(owner, room, 2)
    assert [row["player"] for row in (await league.show())["board"]] == [owner.id, scout.id]
    (mine,) = (await owner.do("clubs"))["clubs"]
    assert (mine["played"], mine["you"]["rank"], mine["points"]) == (2, 1, 1)
    assert (await owner.do("today"))["dailies"][0]["last_played"] is None

    league.next_day()
    assert await owner.refused("daily", club=code) == "not_found/no_such_day"
    assert (await owner.do("daily", club=code, date="2031-03-07"))["room"] == room
    today = (await league.show())["today"]
    assert (today["counts"], today["next_date"]) == (False, "2031-03-10")


async def test_the_game_the_deal_and_the_zone_change_from_the_next_day(league):
    code, owner = await league(1)
    public = await league.play(owner)
    changed = await owner.do(
        "configure_club", club=code, game="spider2", own_deals=True, timezone="Pacific/Auckland"
    )
    assert (changed["game"], changed["today"]["game"], await league.deal()) == ("spider2", "spider1", public)
    league.node.go_to("2031-03-04T00:00:01Z")
    today = (await league.show())["today"]
    assert (today["date"], today["game"], today["own_deals"]) == ("2031-03-04", "spider2", True)
    league.node.go_to("2031-03-04T11:00:01Z")
    assert (await league.show())["date"] == "2031-03-05"
    assert (await owner.do("daily", club=code, date="2031-03-03"))["room"] == public


async def test_best_days_add_up_and_a_finished_season_stays_as_it_was(league):
    code, owner, member = await league(season=MARCH, best_days=2, weekdays=[1, 2, 3, 4])
    for order in ((owner, member), (member, owner), (owner,), (member, owner), (owner, member)):
        await league.play(*order)
        league.next_day()
        if len(order) == 1:
            assert await league.points() == {owner.id: 3, member.id: 3}
            assert [row["rank"] for row in (await league.show())["table"]] == [1, 1]
            await owner.do("configure_club", club=code, best_days=None)
            assert await league.points() == {owner.id: 4, member.id: 3}
            await owner.do("configure_club", club=code, best_days=2)
    finished = await league.show()
    assert (finished["period"], await league.points()) == (
        MARCH | {"finished": True},
        {member.id: 4, owner.id: 3},
    )
    assert [(row["last_rank"], row["last_points"]) for row in finished["table"]] == [(1, 2), (1, 1)]

    shorter = {"start": "2031-03-03", "end": "2031-03-04"}
    assert await owner.refused("configure_club", club=code, season=shorter) == "bad_request/bad_field"
    longer = await owner.do("configure_club", club=code, season=MARCH | {"end": "2031-03-20"}, best_days=1)
    assert (longer["period"]["start"], longer["table"]) == ("2031-03-08", [])
    again = await league.show(date="2031-03-05")
    assert (again["table"], again["champions"]) == (finished["table"], finished["champions"])


async def test_a_team_is_ones_own_choice_until_ones_first_points(league, local):
    code, owner, *others = await league(5, teams=["Red", "Blue"], team_best=2)
    ann, bob, cy, di = others
    for player, team in ((ann, " red"), (bob, "Red"), (cy, "Red"), (di, "Blue")):
        await player.do("set_team", club=code, team=team)
    assert await ann.refused("set_team", club=code, team="Green") == "bad_request/bad_field"
    assert await ann.refused("set_team", club=code) == "bad_request/missing_field"
    assert await ann.refused("set_team", club=code, team=None, player=bob.id) == "forbidden/not_owner"
    assert await (await local()).refused("set_team", club=code, team="Red") == "forbidden/members_only"
    await league.play(di, ann, bob, cy)
    for kind in ("leave_club", "join_club"):
        await ann.do(kind, club=code)
    assert await ann.refused("set_team", club=code, team="Blue") == "forbidden/team_fixed"
    assert (await league.show())["team_table"] == [
        {"rank": 1, "team": "Red", "points": 5, "members": 3},
        {"rank": 2, "team": "Blue", "points": 4, "members": 1},
    ]
    moved = await owner.do("set_team", club=code, team="Blue", player=ann.id)
    assert [(row["team"], row["points"]) for row in moved["team_table"]] == [("Blue", 7), ("Red", 3)]
    dealt = await owner.do("deal_teams", club=code, teams=["A", "B"])
    assert [row["team"] for row in dealt["table"]] == ["A", "B", "B", "A"]
    assert sorted(row["members"] for row in dealt["team_table"]) == [2, 3]


async def test_a_final_seats_those_who_qualify_when_it_starts_and_the_rest_follow(league, local):
    code, owner, first, second, early = await league(4, season=MARCH, teams=["Red"])
    await first.do("set_team", club=code, team="Red")
    room = await league.deal()
    await league.game(early, room, 6)
    await league.game(first, room, 2)
    final = {"game": "spider1", "club": code, "qualify": 2, "rounds": 1, "countdown_s": 0}
    assert await first.refused("create_series", **final) == "forbidden/not_owner"
    assert await first.refused("create_series", game="spider1", qualify=2) == "bad_request/missing_field"
    series = (await owner.do("create_series", **final))["series"]
    calls = [(await player.push("notices"))["notices"][0] for player in (first, second)]
    assert [(call["series"], call["qualified"]) for call in calls] == [(series, True), (series, False)]

    await league.game(second, room, 4)
    outsider = await local()
    for player in (first, early, outsider):
        await player.do("join_series", series=series)
    assert await owner.refused("add_bot", series=series) == "forbidden/not_qualified"
    started = await owner.do("next_round", series=series)
    race = started["room"]
    assert (started["qualifiers"], started["club_name"]) == ([first.id, second.id], "Office")
    assert [(row["player"], row["team"]) for row in started["table"]] == [(first.id, "Red")]
    await second.push("round_started", room=race)
    await early.push("series", room=race)
    assert len((await early.do("join_series", series=series, play=True))["table"]) == 1
    for player, reason in ((owner, "not_qualified"), (early, "not_qualified"), (outsider, "members_only")):
        assert await player.refused("join", room=race) == f"forbidden/{reason}"
    for player, moves in ((second, ["deal", "undo"]), (first, ["deal", "undo"] * 2)):
        await player.do("join", room=race)
        await player.play(race, moves)
        await player.do("resign", room=race)
    await outsider.push("series", state="finished")
    running = await league.show()
    assert (running["champions"], [row["player"] for row in running["final"]]) == ([], [second.id])

    league.next_day(5)
    shown = await league.show()
    (title,) = shown["champions"]
    assert [[row["player"] for row in title[part]] for part in ("players", "final")] == [
        [first.id],
        [second.id],
    ]
    assert (title["teams"][0]["team"], title["final"][0]["name"]) == ("Red", second.welcome["name"])
    assert [each["series"] for each in shown["series"]] == [series]

    async def honours():
        return [each["kind"] for each in (await owner.do("player", player=second.id))["titles"]]

    assert await eventually(honours) == ["final"]
    assert (await second.do("notices"))["notices"] == []


async def test_a_final_in_which_nobody_moved_is_not_decided_and_can_be_played_again(league):
    code, owner, member = await league()
    await league.play(owner, member)
    final = {"game": "spider1", "club": code, "qualify": 2, "rounds": 1, "countdown_s": 0}
    series = (await owner.do("create_series", **final))["series"]
    await member.do("join_series", series=series)

    async def winners_after(moves):
        race = (await owner.do("next_round", series=series))["room"]
        for player, some in ((member, moves), (owner, moves * 2)):
            if some:
                await player.play(race, some)
            await player.do("resign", room=race)
        await owner.push("series", room=race, state="finished")
        return (await league.show())["final"]

    async def honours():
        return [each["kind"] for each in (await owner.do("player", player=member.id))["titles"]]

    assert await winners_after([]) is None
    assert [row["player"] for row in await winners_after(["deal", "undo"])] == [member.id]
    assert await eventually(honours) == ["final"]


async def test_a_race_night_is_for_the_clubs_members(league, local):
    code, owner, member, leaver = await league(3)
    series = (await owner.do("create_series", game="spider1", club=code))["series"]
    for player in (member, leaver, await local()):
        await player.do("join_series", series=series)
    await leaver.do("leave_club", club=code)
    started = await owner.do("next_round", series=series)
    assert [row["player"] for row in started["table"]] == [owner.id, member.id]
    assert await leaver.refused("join", room=started["room"]) == "forbidden/members_only"
    assert (await member.do("clubs"))["clubs"][0]["series"]["series"] == series


NAMES = {
    "=1+1": "'=1+1",
    "007": "'007",
    "Ганна": "Ганна",
    '"Al", Jr': '"Al", Jr',
    "May 5": "'May 5",
    "R2D2": "R2D2",
}


@pytest.mark.parametrize("own_deals", [False, True])
async def test_results_travel_as_csv_and_in_the_links_preview(league, local, own_deals):
    code, *players = await league(len(NAMES), teams=["+44"], own_deals=own_deals)
    for player, name in zip(players, NAMES, strict=True):
        await player.hello(name=name)
    await players[0].do("set_team", club=code, team="+44")
    await league.play(*players)
    league.next_day()
    await league.play(players[0])

    status, headers, body = await local.get(f"/api/clubs/{code.lower()}/table.csv")
    assert (status, headers["Content-Type"], body[:3]) == (200, "text/csv; charset=utf-8", b"\xef\xbb\xbf")
    head, first, second, *rest = csv.reader(io.StringIO(body.decode("utf-8-sig")))
    assert head == ["rank", "name", "team", "points", "played", "2031-03-03", "2031-03-04"]
    assert (first, second) == (
        ["1", "'=1+1", "'+44", "7", "2", "6", "1"],
        ["2", "'007", "", "5", "1", "5", ""],
    )
    assert [row[1] for row in rest] == list(NAMES.values())[2:]
    for query, expected in (
        ("?date=2031-02-01", 200),
        ("?date=", 200),
        ("?date=soon", 400),
        ("?date=2040-01-01", 404),
    ):
        assert (await local.get(f"/api/clubs/{code}/table.csv{query}"))[0] == expected
    assert (await local.get("/api/clubs/00000000/table.csv"))[0] == 404
    assert "club: =1+1 7, 007 5, Ганна 4" in (await local.get(f"/c/{code}"))[2].decode()


async def test_an_own_deal_stays_its_members_after_the_club_has_gone_back_to_the_public_one(league):
    code, ann, _ = await league(own_deals=True)
    room = await league.play(ann)
    await ann.do("configure_club", club=code, own_deals=False)
    league.next_day()
    stranger, day = await league.crowd(), {"club": code, "date": "2031-03-03"}
    assert (await ann.do("daily", **day))["room"] == room
    assert await stranger.refused("daily", **day) == "forbidden/members_only"


async def test_a_day_whose_only_game_is_struck_is_as_if_nobody_had_played(league):
    _, ann, _ = await league()
    room = await league.play(ann)
    league.next_day()
    assert (await league.show())["days"] == ["2031-03-03"]
    await actions.strike(league.node.store, room, ann.id)

    async def no_day_is_left():
        return (await league.show())["days"] == []

    await eventually(no_day_is_left)


async def test_a_ban_hands_over_in_lists_too_and_for_good_though_nobody_looks(league):
    code, ann, bob = await league()
    series = (await ann.do("create_series", game="spider1", club=code))["series"]
    await bob.do("join_series", series=series)
    for player in (ann, bob):
        await player.do("unfollow_series", series=series)
    await actions.ban(league.node.store, ann.id)

    async def is_handed_over():
        return not await league.node.store.db.call("EXISTS", keys.BANNING)

    await eventually(is_handed_over)
    await actions.unban(league.node.store, ann.id)
    club = await bob.do("club", club=code)
    assert (club["owner"], club["series"][0]["host"]) == (bob.id, bob.id)
