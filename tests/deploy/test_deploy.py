"""Runs what can run on one machine without a container engine, and validates the rest with its own tools."""

import json
import os
import shutil
import sys

import pytest

from tests.deploy.tools import DEPLOY, ROOT, run, tool
from tests.faults.torn import MULTI, SET, TRANSACTION
from tests.support.player import Crowd
from tests.support.processes import ServerProcess, environment, samedeal
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
INSTALLED = "/opt/samedeal/bin/samedeal"


def test_the_compose_file_is_valid_and_gives_the_nodes_settings_that_they_take():
    variables = environment(SAMEDEAL_DOMAIN="cards.example.org")
    config = run(
        tool("docker-compose"), "--file", DEPLOY / "compose.yaml", "config", "--format", "json", env=variables
    )
    services = json.loads(config)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    usage = run(sys.executable, "-m", "samedeal", "serve", "--help")
    assert [name for name in services["node2"]["environment"] if f"[{name}]" not in usage] == []


def test_the_systemd_units_are_valid(tmp_path):
    for unit in DEPLOY.glob("samedeal*"):
        (tmp_path / unit.name).write_text(unit.read_text().replace(INSTALLED, sys.executable))
    said = run(tool("systemd-analyze"), "verify", *tmp_path.iterdir())
    assert (len(list(tmp_path.iterdir())), "samedeal" in said) == (3, False), said


def settings_of(unit):
    lines = (DEPLOY / unit).read_text().splitlines()
    return dict(line.split("=", 1) for line in lines if "=" in line and not line.startswith("#"))


def test_the_nightly_backup_has_the_servers_settings_and_adds_a_copy_each_time(tmp_path):
    backup, service = settings_of("samedeal-backup.service"), settings_of("samedeal.service")
    assert (backup["User"], backup["EnvironmentFile"]) == (service["User"], service["EnvironmentFile"])
    assert set(backup["Environment"].split()) <= set(service["Environment"].split())
    command = backup["ExecStart"].replace("/var/backups/samedeal", str(tmp_path)).split()
    assert command[0] == INSTALLED
    with ServerProcess() as server:
        for _ in range(2):
            samedeal(*command[1:], env={"SAMEDEAL_DATA_DIR": str(server.data_dir)}, check=True)
    _, newest = sorted(tmp_path.iterdir())
    assert samedeal("restore", newest, "--data-dir", tmp_path / "elsewhere").stdout.startswith("Restored")


def test_git_ignores_what_the_compose_recipe_makes():
    made = ["deploy/.env", "deploy/backups/samedeal-1.backup", "deploy/games.backup", "games.backup"]
    assert run(tool("git"), "check-ignore", *made, cwd=ROOT).split() == made


def test_composes_valkey_starts_without_a_transaction_that_is_cut_anywhere(tmp_path):
    def start(content):
        log.write_bytes(content)
        variables = environment(PATH=f"{tmp_path}:{os.environ['PATH']}")
        assert run("sh", DEPLOY / "valkey.sh", "echo", "up", cwd=tmp_path, env=variables).endswith("up\n")
        return log.read_bytes()

    (tmp_path / "valkey-check-aof").write_text(f'#!/bin/sh\nexec {tool("redis-check-aof")} "$@"\n')
    (tmp_path / "valkey-check-aof").chmod(0o700)
    (log := tmp_path / "appendonlydir/1.incr.aof").parent.mkdir()
    log.with_name("appendonly.aof.manifest").write_text(f"file {log.name} seq 1 type i\n")
    for cut in range(len(MULTI), len(TRANSACTION)):
        assert start(SET + TRANSACTION[:cut]) == SET, cut
    for untouched in (SET + TRANSACTION, SET + TRANSACTION.replace(b"$3\r\n", b"$3\0\0") + SET):
        assert start(untouched) == untouched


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
    (target / "samedeal/static/icons/icon.svg").write_text("the installed copy")

    with ServerProcess(program=[target / "bin" / "samedeal"], env={"PYTHONPATH": str(target)}) as server:
        async with Crowd(server) as crowd:
            room, ann, bob = await crowd.race(seed=SEED)
            await ann.play(room, WIN)
            await bob.sees(ann, status="won", flagged=True)
            assert (await crowd.get(f"/r/{room}"))[0] == 200
            _, _, script = await crowd.get(f"/static/{ann.welcome['build']}/icons/icon.svg")
            assert script == b"the installed copy"
