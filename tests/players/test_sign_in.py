import asyncio
import re
from functools import partial

import pytest

from samedeal.runtime import limits
from samedeal.store.players.players import VISITOR_S
from tests.support.deals import stock_winnable
from tests.support.player import eventually


async def refusal(crowd, **hello):
    return await (await crowd.socket()).refused("hello", protocol=1, **hello)


def as_typed(code):
    return " " + code.lower().replace("-", " ").replace("0", "o").replace("1", "l") + "\n"


async def test_codes_are_read_as_typed_and_a_new_recovery_code_voids_the_last(local, own_redis):
    player = await local(name="Ann")
    assert not player.welcome["has_recovery"]
    voided, code, pairing = [(await player.do(kind))["code"] for kind in ("recovery", "recovery", "pair")]
    assert re.fullmatch(r"\w{4}(-\w{4}){4}", code) and re.fullmatch(r"\w{4}(-\w{4}){2}", pairing)
    devices = [
        await local(recovery=code),
        await local(recovery=as_typed(code)),
        await local(pair=as_typed(pairing)),
    ]
    assert {(device.id, device.welcome["has_recovery"]) for device in devices} == {(player.id, True)}
    assert len({device.token for device in (player, *devices)}) == 4
    for wrong in (voided, pairing, "", "{*}"):
        assert await refusal(local, recovery=wrong) == "unknown_token/wrong_recovery"
    assert await player.refused("hello", protocol=1, recovery=code) == "bad_request/other_player"
    stored = b"".join(path.read_bytes() for path in own_redis.folder.rglob("*.aof"))
    assert player.id.encode() in stored and code.replace("-", "").encode() not in stored


@pytest.mark.parametrize("node_settings", [{"passphrase": "Zoë's den", "rate_limits": True}])
async def test_a_private_server_needs_its_passphrase_once_and_guesses_are_limited(local, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.WRONG_CODES._replace(most=3))
    for _ in range(5):
        assert await refusal(local) == "forbidden/passphrase"
    host = await local(passphrase="Zoe\u0308's den ")
    code = (await host.do("recovery"))["code"]
    assert (await local(recovery=code, passphrase="zoë's den")).id == host.id
    room = await host.create()
    await host.do("add_bot", room=room)
    await host.do("start", room=room)
    await host.until(lambda: any(row["bot"] and row["moves"] for row in host.rows.values()))

    guesses = [
        {"passphrase": "den"},
        {"pair": "0" * 12},
        {"recovery": "0" * 20, "passphrase": "Zoë's den"},
        {"passphrase": ""},
    ]
    assert [(await refusal(local, **guess)).split("/")[1] for guess in guesses] == [
        "passphrase",
        "pair_expired",
        "wrong_recovery",
        "too_many_guesses",
    ]
    for right in ({"passphrase": "Zoë's den"}, {"recovery": code, "passphrase": "Zoë's den"}):
        assert await refusal(local, **right) == "rate_limited/too_many_guesses"
    assert (await local(token=host.token)).id == host.id


async def test_only_a_visitor_who_did_nothing_is_forgotten(local):
    client = local.server.store.db.client
    idle, named, seated, host, member, owner = await local.several(6)
    offered = named.welcome["name"]
    assert not named.welcome["named"]
    await named.do("hello", protocol=1, name=offered)
    assert (await local(token=named.token)).welcome["named"]
    await seated.do("join", room=await host.create(play=False))
    await member.do("join_club", club=(await owner.do("create_club", name="Club", game="spider1"))["club"])
    for kind in ("profile", "today", "rooms", "match_results"):
        await idle.do(kind)
    await local(pair=(await idle.do("pair"))["code"])

    for player in (idle, named, seated, host, member, owner):
        own = await client.keys(f"*{player.id}*")
        own += [key for key in await client.keys("sd:token:*") if await client.get(key) == player.id.encode()]
        lifetimes = [await client.ttl(key) for key in own]
        assert all(0 < left <= VISITOR_S if player is idle else left == -1 for left in lifetimes), own


async def test_a_name_that_the_operator_fixed_stays(local):
    player = await local(name="Rude")
    await local.server.store.players.rename(player.id, "Polite", lock=True)
    welcome = await player.do("hello", protocol=1, name="Rude")
    assert (welcome["name"], welcome["name_locked"]) == ("Polite", True)


async def test_nothing_is_left_of_a_player_who_deletes_themselves_while_other_sockets_play(local):
    client, owner = local.server.store.db.client, await local()
    club = (await owner.do("create_club", name="Club", game="spider1"))["club"]
    await stock_winnable(local.server)
    daily = (await owner.do("daily", game="spider1"))["room"]

    async def keep_busy(tab, work):
        with pytest.raises(Exception, match=r"closed|4001|unknown_token"):
            while True:
                await work(tab)

    async def play(tab):
        room = (await tab.ask("create", game="spider1", seed="x", mode="solo", key=len(tab.frames))).get(
            "room"
        )
        for kind in ("start", "resign", "leave"):
            await tab.ask(kind, room=room)

    async def potter(tab):
        for kind, fields in (("join", {"room": daily}), ("start", {"room": daily}), ("recovery", {})):
            await tab.ask(kind, **fields)
        for kind in ("leave_club", "join_club"):
            await tab.ask(kind, club=club)

    async def rename(tab):
        await tab.ask("hello", protocol=1, name=f"Name {len(tab.frames)}")

    async def nothing_is_left(player):
        """Requests that were under way take back what they wrote a moment later."""
        left = [await client.keys(pattern) for pattern in (f"*{player.id}*", "sd:names", "sd:recovery:*")]
        members = len((await owner.do("club", club=club))["members"])
        return not any(left) and len(await client.keys("sd:token:*")) == members == 1

    for delay_ms in range(0, 50, 10):
        player = await local(name="Ann")
        busy = [keep_busy(await local(token=player.token), work) for work in (play, potter, rename)]

        async def delete(player=player, delay_ms=delay_ms):
            await asyncio.sleep(delay_ms / 1000)
            await player.do("delete_me")

        await asyncio.gather(*busy, delete())
        await eventually(partial(nothing_is_left, player))
