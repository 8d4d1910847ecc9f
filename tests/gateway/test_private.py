"""A private server tells a stranger nothing, and a change of its passphrase makes everyone a stranger."""

import asyncio
import json
from contextlib import asynccontextmanager
from ipaddress import ip_network

import pytest
from structlog.testing import capture_logs

from samedeal.gateway.api import Api
from samedeal.runtime.requests import ROUTES
from tests.support.deals import stock_distinct
from tests.support.nodes import local_node
from tests.support.player import Crowd
from tests.support.processes import samedeal

PASSPHRASE = "Straße 12"
OPEN_TO_ALL = {"/api/status": 200, "/api/schema.json": 200, "/healthz": 200, "/manifest.webmanifest": 200}
API_ROUTES = list(Api(*[None] * len(Api.__dataclass_fields__)).routes)
private = pytest.mark.parametrize("node_settings", [{"passphrase": PASSPHRASE}])


async def refusal(crowd, **hello):
    return await (await crowd.socket()).refused("hello", protocol=1, **hello)


async def finished_room(host):
    room = await host.solo(public=True)
    await host.play(room, ["deal"])
    await host.do("resign", room=room)
    return room


@private
async def test_every_route_and_every_request_tells_a_stranger_nothing(local):
    host = await local(name="Zelda", passphrase=PASSPHRASE)
    banned = await local(passphrase=PASSPHRASE)
    await local.server.store.players.ban(banned.id)
    codes = {
        "room": await finished_room(host),
        "series": (await host.do("create_series", game="spider1", name="Zelda's cup", public=True))["series"],
        "club": (await host.do("create_club", game="spider1", name="Zelda's club"))["club"],
    }
    await stock_distinct(local.server)
    await host.begin(daily := (await host.do("daily", club=codes["club"]))["room"])
    await host.play(daily, ["deal"])

    for route in [*API_ROUTES, "/api/not/written/yet/CODE"]:
        answers = set()
        for code in (*codes.values(), "00000000"):
            for login in (None, "Bearer", "Bearer wrong", f"Bearer {banned.token}", f"Basic {host.token}"):
                headers = {"Authorization": login} if login else {"Cookie": f"samedeal-ws={host.token}"}
                status, replied, body = await local.get(route.replace("CODE", code), **headers)
                answers.add((status, replied["WWW-Authenticate"], body))
        assert [answer[:2] for answer in answers] == [(401, "Bearer")], route
    for route in API_ROUTES:
        paths = [route.replace("CODE", code) for code in codes.values()]
        answers = [await local.get(path, Authorization=f"bearer {host.token}") for path in paths]
        assert [b"Zelda" in body for status, _, body in answers if status == 200] == [True], route

    for path, expected in OPEN_TO_ALL.items():
        status, _, body = await local.get(path)
        assert status == expected and b"Zelda" not in body
    for screen in (
        "/r/CODE",
        "/r/CODE/watch",
        "/r/CODE/recap",
        "/s/CODE",
        "/s/CODE/tv",
        "/c/CODE",
        "/p/CODE",
    ):
        pages = set()
        for code in (*codes.values(), host.id, "00000000"):
            status, _, body = await local.get(screen.replace("CODE", code))
            pages.add((status, body.replace(code.encode(), b"CODE")))
        assert len(pages) == 1, screen

    stranger = await local.socket()
    assert await stranger.refused("hello", protocol=1, passphrase="guess") == "forbidden/passphrase"
    for request in ROUTES.keys() - {"hello"}:
        fields = {
            **codes,
            "code": codes["room"],
            "player": host.id,
            "game": "spider1",
            "seq": 0,
            "move": "deal",
        }
        assert await stranger.refused(request, **fields) == "hello_first/hello_first", request
    assert "Zelda" not in json.dumps(stranger.frames)


async def test_each_device_is_asked_once_when_the_passphrase_is_set_or_changed(own_redis):
    @asynccontextmanager
    async def serving(passphrase):
        async with local_node(own_redis.url, passphrase=passphrase) as node, Crowd(node) as crowd:
            yield crowd

    async with serving(None) as crowd:
        ann = await crowd(name="Ann")
        phone = await crowd(pair=(await ann.do("pair"))["code"])
        recovery, pairing = [(await ann.do(kind))["code"] for kind in ("recovery", "pair")]
        record = f"/api/rooms/{await finished_room(ann)}/record"

    for passphrase, typed in ((PASSPHRASE, " STRASSE 12\n"), ("another", "Another")):
        async with serving(passphrase) as crowd:
            for hello in ({"token": ann.token}, {"recovery": recovery}, {"pair": pairing}):
                assert await refusal(crowd, **hello) == "forbidden/passphrase"
                assert await refusal(crowd, **hello, passphrase="wrong") == "forbidden/passphrase"
            cookie = {"Cookie": f"samedeal-ws-{crowd.server.port}={ann.token}"}
            browser = await crowd.socket(origin=crowd.server.url, additional_headers=cookie)
            assert await browser.refused("hello", protocol=1) == "forbidden/passphrase"
            assert (await crowd.get(record, Authorization=f"Bearer {ann.token}"))[0] == 401

            assert (await browser.hello(passphrase=typed)).token == ann.token
            assert (await crowd.get(record, Authorization=f"Bearer {ann.token}"))[0] == 200
            assert await refusal(crowd, token=phone.token) == "forbidden/passphrase"
            tablet = await crowd(pair=(await browser.do("pair"))["code"])
            assert tablet.id == (await crowd(recovery=recovery, passphrase=typed)).id == ann.id

    async with serving("ANOTHER ") as crowd:
        assert (await crowd(token=tablet.token)).id == (await crowd(token=ann.token)).id == ann.id
        assert (await crowd(pair=pairing, passphrase="another")).id == ann.id


async def test_the_upgrade_alone_asks_nobody_and_the_log_says_so_once(own_redis):
    @asynccontextmanager
    async def serving(*, says_so):
        with capture_logs() as logs:
            async with local_node(own_redis.url, passphrase=PASSPHRASE) as node, Crowd(node) as crowd:
                assert ("before the upgrade" in str(logs)) == says_so
                yield crowd

    async with serving(says_so=False) as crowd:
        ann, node = await crowd(name="Ann", passphrase=PASSPHRASE), crowd.server
        (token_key,) = await node.store.db.client.keys("sd:token:*")
        assert await node.store.db.client.get(token_key) == ann.id.encode()  # As earlier formats hold it.
        await node.store.db.client.delete("sd:passphrase")
    for is_first in (True, False):
        async with serving(says_so=is_first) as crowd:
            assert (await crowd(token=ann.token)).id == ann.id


@private
async def test_verify_takes_the_passphrase_and_leaves_no_token_behind(local):
    link = f"{local.server.url}/r/{await finished_room(await local(passphrase=PASSPHRASE))}"
    without, wrong, right = [
        await asyncio.to_thread(samedeal, "verify", link, *flags)
        for flags in ((), ("--passphrase", "guess"), ("--passphrase", PASSPHRASE))
    ]
    assert without.returncode == wrong.returncode == 1
    assert "--passphrase" in without.stderr and "passphrase" in wrong.stderr
    assert right.returncode == 0 and right.stdout.startswith("Verified")
    assert len(await local.server.store.db.client.keys("sd:token:*")) == 1


PROXY, OFFICE = (ip_network("127.0.0.1"),), (ip_network("10.0.0.0/8"),)


@pytest.mark.parametrize(
    ("node_settings", "allowed"),
    [({}, []), ({"metrics_from": OFFICE}, []), ({"metrics_from": OFFICE, "trusted_proxies": PROXY}, [0])],
)
async def test_metrics_are_for_this_machine_and_the_named_networks(local, allowed):
    assert (await local.get("/metrics"))[0] == 200
    forwarded = [
        {"X-Forwarded-For": "10.1.2.3"},
        {"X-Forwarded-For": "10.1.2.3, 203.0.113.9"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=10.1.2.3"},
    ]
    statuses = [(await local.get("/metrics", **headers))[0] for headers in forwarded]
    assert statuses == [200 if index in allowed else 404 for index in range(4)]
