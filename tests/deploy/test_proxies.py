"""The server behind real proxies."""

import asyncio

import pytest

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
            await (await crowd.socket(origin=nginx.url)).hello()
            room, player = await crowd.race(1, seed=SEED)
            assert [(await crowd.get(path))[0] for path in (f"/r/{room}", "/metrics")] == [200, 404]
            await player.play(room, WIN)
            assert (await crowd.json(f"/api/rooms/{room}/record"))["players"][0]["status"] == "won"
