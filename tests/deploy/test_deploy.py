"""Runs what can run on one machine without a container engine, and validates the rest with its own tools."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.player import Crowd
from tests.support.processes import Process, ServerProcess, environment
from tests.support.wins import winning_line

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
SEED, WIN = winning_line("spider1")


def tool(name):
    if path := shutil.which(name):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on PATH")


def run(*command, **options):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


class Caddy(Process):
    """The Caddyfile as shipped, on loopback, with no certificates and no admin port."""

    def __init__(self, nodes):
        super().__init__()
        self.url, self.ws_url = f"http://127.0.0.1:{self.port}", f"ws://127.0.0.1:{self.port}/ws"
        upstreams = " ".join(f"127.0.0.1:{node.port}" for node in nodes)
        self.env = {"SAMEDEAL_DOMAIN": self.url, "SAMEDEAL_NODES": upstreams, "HOME": str(self.folder)}
        options = "{\n admin off\n auto_https off\n default_bind 127.0.0.1\n}\n"
        (self.folder / "Caddyfile").write_text(options + (DEPLOY / "Caddyfile").read_text())

    def command(self):
        return [tool("caddy"), "run", "--config", "Caddyfile"]

    def is_ready(self):
        return "serving initial configuration" in self.latest_log


async def test_a_race_through_caddy_outlives_one_of_its_two_nodes(redis_url):
    flags = ("--trusted-proxy", "127.0.0.1")
    with (
        ServerProcess(*flags, redis_url=redis_url) as one,
        ServerProcess(*flags, redis_url=redis_url) as other,
        Caddy([one, other]) as caddy,
    ):
        async with Crowd(caddy) as crowd:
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


def test_the_compose_file_is_valid_and_gives_the_nodes_settings_that_they_take():
    variables = environment(SAMEDEAL_DOMAIN="cards.example.org")
    config = run(
        tool("docker-compose"), "--file", DEPLOY / "compose.yaml", "config", "--format", "json", env=variables
    )
    services = json.loads(config)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    usage = run(sys.executable, "-m", "samedeal", "serve", "--help")
    assert [name for name in services["node2"]["environment"] if f"[{name}]" not in usage] == []


def test_the_systemd_unit_is_valid(tmp_path):
    unit = (DEPLOY / "samedeal.service").read_text().replace("/opt/samedeal/bin/samedeal", sys.executable)
    (tmp_path / "samedeal.service").write_text(unit)
    assert "samedeal.service" not in run(tool("systemd-analyze"), "verify", tmp_path / "samedeal.service")


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_installed_outside_the_checkout_it_serves_the_page_and_a_race(source, tmp_path):
    """The wheel is built from just the files that the Dockerfile copies."""
    project, target = tmp_path / "project", tmp_path / "installed"
    project.mkdir()
    for line in (DEPLOY / "Dockerfile").read_text().splitlines():
        for name in line.split()[1:-1] if line.startswith("COPY") and "--from" not in line else ():
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, project / name)
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, project)
        (package,) = tmp_path.glob("*.whl")
    else:
        for words in ("init", "add .", "-c user.name=test -c user.email=test@example.org commit -m test"):
            run(tool("git"), *words.split(), cwd=project)
        package = f"git+{project.as_uri()}"
    run(*pip, "install", "--no-deps", "--target", target, package)
    shutil.rmtree(project)
    (target / "samedeal/client_web/text/en/home.js").write_text("the installed copy")

    with ServerProcess(program=[target / "bin" / "samedeal"], env={"PYTHONPATH": str(target)}) as server:
        async with Crowd(server) as crowd:
            room, ann, bob = await crowd.race(seed=SEED)
            await ann.play(room, WIN)
            await bob.sees(ann, status="won", flagged=True)
            assert (await crowd.get(f"/r/{room}"))[0] == 200
            assert (await crowd.get(f"/static/{ann.welcome['build']}/text/en/home.js"))[
                2
            ] == b"the installed copy"
