import pytest

from samedeal.runtime.requests import ROUTES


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
    assert len(kinds) == 5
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

    await operator("act", action="rename", player=troll.id, name="Polite", report=name["id"])
    assert ((await troll.hello(name="Rude Again")).welcome["name"], await names()) == ("Polite", ["Polite"])
    await operator("act", action="ban", player=troll.id)
    assert (await troll.closed(), await names()) == (4001, [""])
    assert {"player": troll.id, "name": "Polite", "banned": True, "renamed": True} in (
        await operator("players", room=room)
    )["players"]
    await operator("act", action="strike", player=troll.id, room=room)
    await operator("act", action="dismiss", report=result["id"])
    overview = await operator("overview")
    assert (await names(), overview["reports"]) == ([], [])
    assert [entry["action"] for entry in overview["log"]] == ["dismiss", "strike", "ban", "rename", "login"]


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
