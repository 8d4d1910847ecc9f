import pytest
from structlog.testing import capture_logs

from samedeal.runtime.requests import ROUTES
from tests.support.deals import stock_winnable
from tests.support.player import eventually


@pytest.fixture
async def operator(local):
    """Sends a request of the operator's page."""
    socket = await local()
    key = await local.server.store.moderation.new_key()
    session = (await socket.do("admin_login", key=key))["session"]
    assert await socket.refused("admin_login", key=key) == "forbidden/not_operator"
    return lambda kind, **fields: socket.do(f"admin_{kind}", session=session, **fields)


async def test_every_request_of_the_page_is_refused_to_everyone_else(local, operator):
    room, player = await local.race(1)
    unused_key = await local.server.store.moderation.new_key()
    kinds = [kind for kind in ROUTES if kind.startswith("admin_")]
    assert len(kinds) == 6
    for kind in kinds:
        for session in (None, "", "guess", player.token, unused_key):
            fields = {"key": "guess", "action": "ban", "player": player.id, "name": "x", "room": room}
            assert await player.refused(kind, session=session, **fields) == "forbidden/not_operator"
    assert [entry["action"] for entry in (await operator("overview"))["log"]] == ["login"]


async def test_an_obscene_name_on_a_board_is_reported_and_fixed_for_good(local, operator):
    troll, *witnesses = await local(name="Rude Word"), *await local.several(2)
    room = await witnesses[0].create(mode="open")
    await troll.begin(room)
    await troll.do("resign", room=room)
    for witness in (*witnesses, witnesses[0]):
        await witness.do("report", player=troll.id, reason="name", room=room)
    await witnesses[0].do("report", player=troll.id, reason="result", room=room)
    assert await troll.refused("report", player=troll.id, reason="result") == "bad_request/missing_field"
    name, result = (await operator("overview"))["reports"]
    assert [(each["name"], each["count"], each["room"]) for each in (name, result)] == [
        ("Rude Word", 2, None),
        ("Rude Word", 1, room),
    ]
    assert [each["player"] for each in (await operator("search", name="rude"))["players"]] == [troll.id]

    async def names():
        return [row["name"] for row in (await witnesses[0].do("leaderboard", room=room))["rows"]]

    await operator("act", action="rename", player=troll.id, name="Polite")
    assert ((await troll.hello(name="Rude Again")).welcome["name"], await names()) == ("Polite", ["Polite"])
    await operator("act", action="ban", player=troll.id)
    assert (await troll.closed(), await names()) == (4001, [""])
    assert {"player": troll.id, "name": "Polite", "banned": True, "renamed": True} in (
        await operator("players", room=room)
    )["players"]
    assert [each["id"] for each in (await operator("overview"))["reports"]] == [result["id"]]
    await operator("act", action="strike", player=troll.id, room=room)
    overview = await operator("overview")
    assert (await names(), overview["reports"]) == ([], [])
    assert [entry["action"] for entry in overview["log"]] == ["strike", "ban", "rename", "login"]


async def test_a_players_reports_come_together_with_their_games_and_one_step_ends_them(local, operator):
    cheat, honest, witness = await local(name="Cheat"), await local(name="Honest"), await local()
    rooms = []
    for days_to_the_next in (40, 1, 0):
        rooms.append(room := await cheat.solo())
        await cheat.play(room, ["deal", "undo"])
        await cheat.do("resign", room=room)
        await cheat.do("profile")  # It is in their history from here on.
        local.server.skip(days_to_the_next * 86_400)
    old, reported, unreported = rooms
    await witness.do("report", player=cheat.id, reason="result", room=old)
    await witness.do("report", player=honest.id, reason="name")
    await witness.do("report", player=cheat.id, reason="result", room=reported)

    reports = (await operator("overview"))["reports"]
    assert [report["name"] for report in reports] == ["Cheat", "Cheat", "Honest"]
    room, result = reports[0]["game"]["room"], reports[0]["game"]["result"]
    assert (room["kind"], room["game"], result["moves"], result["status"]) == (
        "solo",
        "spider1",
        2,
        "resigned",
    )
    await operator("act", action="ban", player=cheat.id, strike=True)
    for room in (old, reported, unreported):
        assert (await witness.do("leaderboard", room=room))["rows"] == []
    assert [report["name"] for report in (await operator("overview"))["reports"]] == ["Honest"]
    await operator("act", action="dismiss", player=honest.id)
    assert (await operator("overview"))["reports"] == []


@pytest.mark.parametrize("kind", ["club", "series"])
async def test_an_obscene_name_of_a_group_is_reported_and_renamed_for_good(local, operator, kind):
    owner, witness = await local.several(2)
    code = (await owner.do(f"create_{kind}", game="spider1", name="Rude"))[kind]
    group, other_kind = {kind: code}, "club" if kind == "series" else "series"
    assert await witness.refused("report", reason="result", **group) == "bad_request/bad_field"
    assert (await witness.refused("report", reason="name", **{other_kind: code})).startswith("not_found/")
    await witness.do("report", reason="name", **group)
    (report,) = (await operator("overview"))["reports"]
    assert (report[kind], report["name"], report["player"]) == (code, "Rude", None)

    await operator("act", action="rename", name="Polite", **group)
    assert await owner.refused(f"configure_{kind}", name="Rude", **group) == "forbidden/name_locked"
    assert (await operator("search", name=code.lower()))["group"] == {
        "kind": kind,
        "code": code,
        "name": "Polite",
        "teams": [],
    }
    assert (await operator("overview"))["reports"] == []


async def test_an_obscene_team_is_renamed_for_good_in_tables_titles_and_honours(local, operator):
    async def honoured_as(*teams):
        titles = (await bob.do("player", player=ann.id))["titles"]
        return {title["team"] for title in titles} == {None, *teams}

    ann, bob, cat = players = await local.several(3)
    settings = {"game": "spider1", "seed": "guide-433", "countdown_s": 0, "rounds": 1, "teams": ["Rude", "B"]}
    group = {"series": (await ann.do("create_series", **settings))["series"]}
    for player, team in ((ann, "Rude"), (bob, "B"), (cat, None)):
        await player.do("join_series", **group)
        await player.do("set_team", team=team, **group)
    room = (await ann.do("next_round", **group))["room"]
    for count, player in enumerate(players, 1):
        await player.do("join", room=room)
        await player.play(room, ["deal", "undo"] * count)
        await player.do("resign", room=room)
    await eventually(lambda: honoured_as("Rude"))
    await bob.do("report", reason="name", **group)
    assert (await operator("overview"))["reports"][0]["teams"] == ["Rude", "B"]

    with pytest.raises(AssertionError, match="none of its teams"):
        await operator("act", action="rename", team="Rude", name="b", **group)
    await operator("act", action="rename", team="Rude", name="Polite", **group)
    await eventually(lambda: honoured_as("Polite"))
    assert await ann.refused("configure_series", teams=["Rude", "B"], **group) == "forbidden/name_locked"
    await operator("act", action="strike", room=room, player=cat.id)  # The title is worked out again.
    await bob.until(lambda: [row["points"] for row in bob.pushes("series")[-1]["table"]][:2] == [2, 1])
    frame = await bob.do("lookup_series", **group)
    assert ("Rude" in str(frame), frame["team_table"][0]["team"]) == (False, "Polite")
    assert await honoured_as("Polite")


async def test_a_daily_is_named_as_one_and_cannot_be_closed(local, operator):
    await stock_winnable(local.server)
    player = await local()
    daily = (await player.do("daily", game="spider1"))["room"]
    await player.begin(daily)
    assert [room["kind"] for room in (await operator("overview"))["rooms"]] == ["daily"]
    with pytest.raises(AssertionError, match="daily_stays_open"):
        await operator("act", action="close", room=daily)
    await player.play(daily, ["deal"])


async def test_the_log_holds_no_code_and_no_name_of_a_deleted_player_and_a_session_can_end(local, operator):
    room, player = await local.race(1)
    await (await local()).do("report", player=player.id, reason="name")
    with capture_logs() as lines:
        await operator("act", action="close", room=room)
        await operator("act", action="rename", player=player.id, name="Zelda")
    assert len(lines) >= 2 and room not in str(lines)
    await (await local()).do("report", player=player.id, reason="name")
    await player.do("delete_me")
    overview = await operator("overview")
    assert "Zelda" not in str(overview) and overview["reports"] == []
    await operator("logout")
    with pytest.raises(AssertionError, match="not_operator"):
        await operator("overview")


async def test_the_operator_sees_the_live_rooms_and_can_close_any(local, operator):
    (lobby, host), (race, racer) = await local.lobby(1, public=True), await local.race(1)
    series = (await host.do("create_series", game="spider1", name="Rude", public=True))["series"]
    round_ = (await host.do("next_round", series=series))["room"]
    overview = await operator("overview")
    assert {room["room"] for room in overview["rooms"]} == {lobby, race}
    health = overview["health"]
    assert (health["store"], health["nodes"], health["connections"], health["used_memory"] > 0) == (
        True,
        1,
        3,
        True,
    )
    for code in (lobby, race, series):
        await operator("act", action="close", room=code)
    await racer.push("table", status="timeout")
    await host.push("series", state="finished", name=None)
    assert (await host.do("lookup", room=round_))["state"] == "finished"
    listed = await host.do("rooms")
    assert (listed["rooms"], listed["series"], (await operator("overview"))["rooms"]) == ([], [], [])
    await host.ask("configure_series", series=series, name="Rude", public=True)
    await host.ask("next_round", series=series)
    assert (await host.do("rooms"))["series"] == []
