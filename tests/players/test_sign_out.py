from tests.support.nodes import local_node


async def refusal(crowd, **hello):
    return await (await crowd.socket()).refused("hello", protocol=1, **hello)


async def browser(crowd, cookie_token, **hello):
    cookie = {"Cookie": f"samedeal-ws-{crowd.server.port}={cookie_token}"}
    return await (await crowd.socket(origin=crowd.server.url, additional_headers=cookie)).hello(**hello)


async def test_signing_out_voids_this_device_on_every_node_and_no_other(local, own_redis):
    ann = await local(name="Ann")
    phone = await local(pair=(await ann.do("pair"))["code"])
    async with local_node(own_redis.url) as other_node:
        tab = await local(other_node, token=ann.token)
        assert (await ann.do("sign_out"))["type"] == "ok"
        assert [await ann.closed(), await tab.closed()] == [4001, 4001]
    assert await refusal(local, token=ann.token) == "unknown_token/unknown_token"
    assert (await browser(local, ann.token)).id != ann.id
    assert (await phone.do("profile"))["name"] == "Ann"


async def test_signing_out_elsewhere_voids_the_other_devices_and_every_code(crowd):
    ann = await crowd(name="Ann")
    recovery, pairing = [(await ann.do(kind))["code"] for kind in ("recovery", "pair")]
    thief, tab = await crowd(recovery=recovery), await crowd(token=ann.token)
    spare = (await thief.do("pair"))["code"]
    await ann.do("sign_out", others=True)
    assert await thief.closed() == 4001
    for hello in ({"token": thief.token}, {"recovery": recovery}, {"pair": pairing}, {"pair": spare}):
        assert (await refusal(crowd, **hello)).startswith("unknown_token/")
    assert not (await tab.do("profile"))["has_recovery"]
    assert (await crowd(token=ann.token)).id == ann.id


async def test_a_shared_device_adds_a_player_and_signs_out_one_at_a_time(crowd):
    parent = await crowd(name="Parent")
    child = await browser(crowd, parent.token, new_player=True)
    assert child.id != parent.id
    await child.do("sign_out")
    assert (await browser(crowd, parent.token)).id == parent.id

    second_token = (await crowd(pair=(await parent.do("pair"))["code"])).token
    await (await browser(crowd, parent.token, token=second_token)).do("sign_out")
    assert (await browser(crowd, parent.token)).id != parent.id


async def test_a_suggested_name_names_a_new_player_and_never_replaces_a_chosen_one(crowd):
    laptop = await crowd(suggested_name="Смілива Видра")
    phone = await crowd(pair=(await laptop.do("pair"))["code"], suggested_name="Calm Owl")
    assert [(each.welcome["name"], each.welcome["named"]) for each in (laptop, phone)] == [
        ("Смілива Видра", False)
    ] * 2
    await laptop.do("hello", protocol=1, name="Ганна")
    await phone.push("renamed", name="Ганна")
    welcome = await phone.do("hello", protocol=1, suggested_name="Calm Owl")
    assert (welcome["name"], welcome["named"]) == ("Ганна", True)
