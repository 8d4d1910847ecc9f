"""The server behind real proxies."""

import asyncio
import json
from contextlib import closing
from http.client import HTTPConnection

import pytest
import redis
from websockets.exceptions import InvalidStatus

from tests.deploy.tools import Caddy, Nginx
from tests.support.player import Crowd
from tests.support.processes import ServerProcess
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
BEHIND_A_PROXY = ("--trusted-proxy", "127.0.0.1")


@pytest.fixture
def through(monkeypatch):
    """Gives a crowd that trusts this proxy's certificate."""

    def through(proxy):
        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.authority))
        return Crowd(proxy)

    return through


async def test_a_race_through_caddy_outlives_one_of_its_two_nodes(redis_url, through):
    with (
        ServerProcess(*BEHIND_A_PROXY, redis_url=redis_url) as one,
        ServerProcess(*BEHIND_A_PROXY, redis_url=redis_url) as other,
        Caddy(one, other) as caddy,
    ):
        async with through(caddy) as crowd:
            await (await crowd.socket(origin=caddy.url)).hello()
            room, *players = await crowd.race(3, seed=SEED)
            assert [(await crowd.get(path))[0] for path in (f"/r/{room}", "/metrics")] == [200, 404]
            for player in players:
                await player.play(room, WIN[:50])
            await asyncio.to_thread(one.stop)
            assert {player.socket.close_code for player in players} == {1012, None}
            for player in players:
                await (await crowd(token=player.token)).play(room, WIN[50:], 50)
            record = await crowd.json(f"/api/rooms/{room}/record")
            assert [row["status"] for row in record["players"]] == ["won"] * 3


async def test_a_race_through_nginx_on_a_port_of_its_own(server, through):
    with Nginx(server) as nginx:
        async with through(nginx) as crowd:
            cookies = {"Cookie": "sibling=" + "x" * 8700}
            await (await crowd.socket(origin=nginx.url, additional_headers=cookies)).hello()
            room, player = await crowd.race(1, seed=SEED)
            assert [(await crowd.get(path))[0] for path in (f"/r/{room}", "/metrics")] == [200, 404]
            await player.play(room, WIN)
            assert (await crowd.json(f"/api/rooms/{room}/record"))["players"][0]["status"] == "won"
        with closing(HTTPConnection("127.0.0.1", nginx.plain_port)) as plain:
            plain.request("GET", "/r/CODE?watch", headers={"Host": "cards.example.org"})
            assert plain.getresponse().getheader("Location") == "https://cards.example.org/r/CODE?watch"


async def test_while_redis_is_full_the_page_loads_through_caddy_and_can_learn_why(own_redis, through):
    store = redis.Redis.from_url(own_redis.url)
    with ServerProcess(*BEHIND_A_PROXY, redis_url=own_redis.url) as node, Caddy(node) as caddy:
        crowd, probe = through(caddy), f"/api/status?origin={caddy.url}"
        assert (await crowd.json(probe))["trouble"] is None
        store.config_set("maxmemory", 1)
        await asyncio.sleep(1.5)  # Caddy checks the node's health each second.
        assert [(await crowd.get(path))[0] for path in ("/healthz", "/")] == [503, 200]
        assert f'content="{caddy.url}/"'.encode() in (await crowd.get("/"))[2]
        assert (await crowd.json(probe))["trouble"] == "store_full"
        own_redis.kill()
        assert (await crowd.json(probe))["trouble"] == "store_away"


async def test_the_log_names_the_cure_for_each_mistake_in_hosting_once(redis_url, through):
    with ServerProcess("--public-url", "https://old.example", redis_url=redis_url) as node:
        with Nginx(node, ("Host $http_host", "Host $host")) as nginx:
            for _ in range(2):
                with pytest.raises(InvalidStatus, match="403"):
                    await through(nginx).socket(origin=nginx.url)
            status = await through(nginx).json(f"/api/status?origin={nginx.url}")
            assert (status["trouble"], "--public-url" in status["message"]) == ("origin", True)
        with (
            Nginx(node, ("proxy_set_header Upgrade", "#")) as nginx,
            pytest.raises(InvalidStatus, match="426"),
        ):
            await through(nginx).socket(origin=nginx.url)
        cures = [json.loads(line)["cure"] for line in node.log.splitlines() if '"cure"' in line]
    for cure, words in zip(
        cures, ["$http_host", "Upgrade", "--trusted-proxy 127.0.0.1", "invitations"], strict=True
    ):
        assert words in cure
