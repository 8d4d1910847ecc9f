"""A new game is one module: everything else has a general fallback, on a real server."""

import asyncio
import json
from urllib.request import urlopen

import pytest

from samedeal.client import connect
from tests.rules.toy import SOURCE, server_with_toy
from tests.support.processes import RedisProcess, ServerProcess, samedeal

FAULTY_BRAINS = """
class Faulty(Toy):
    def brain(self, skill, habit):
        return self

    def choose(self, view):
        return 1 / 0 if self.name == "raises" else "t1-t2"

VARIANTS += (Faulty("raises", "S"), Faulty("cheats", "S"))
"""


@pytest.fixture(scope="module")
def toy_server(tmp_path_factory):
    variables = server_with_toy(tmp_path_factory.mktemp("rules"), SOURCE + FAULTY_BRAINS)
    with (
        RedisProcess() as store,
        ServerProcess("--no-rate-limits", redis_url=store.url, env=variables) as server,
    ):
        yield server


async def race_a_bot(client, game):
    seat = await client.create(game, countdown_s=0, seed="toy-1")
    await client.request("add_bot", room=seat.room["room"], level="hard")
    await client.request("start", room=seat.room["room"])
    await seat.ready()
    return seat


async def record_of(server, seat):
    async with asyncio.timeout(60):
        while seat.room["state"] != "finished":
            await asyncio.sleep(0.05)
    with urlopen(f"{server.url}/api/rooms/{seat.room['room']}/record") as reply:
        return json.load(reply)


async def test_a_toy_game_is_raced_against_a_bot_hinted_solved_and_verified(toy_server):
    async with connect(toy_server.url, bot=False) as client:
        seat = await race_a_bot(client, "toy")
        await seat.move(await seat.hint())
        await seat.move("undo")
        solved = samedeal("solve", "toy", "toy-1", env=toy_server.env)
        for move in solved.stdout.splitlines()[-1].split():
            await seat.move(move)
        record = await record_of(toy_server, seat)
        assert (await client.request("daily", game="toy"))["game"] == "toy"
    assert sorted((row["bot"], row["status"]) for row in record["players"]) == [(False, "won"), (True, "won")]
    link = f"{toy_server.url}/r/{record['room']}"
    assert samedeal("verify", link, env=toy_server.env).returncode == 0


@pytest.mark.parametrize(("game", "logged"), [("raises", "ZeroDivisionError"), ("cheats", "illegal move")])
async def test_a_hosted_bot_whose_brain_fails_is_logged_and_resigns(toy_server, game, logged):
    async with connect(toy_server.url, bot=False) as client:
        seat = await race_a_bot(client, game)
        await seat.resign()
        record = await record_of(toy_server, seat)
    assert [row["status"] for row in record["players"]] == ["resigned", "resigned"]
    assert logged in toy_server.log
