"""Runs what can run on one machine without a container engine, and validates the rest with its own tools."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.deploy.tools import DEPLOY, ROOT, run, tool
from tests.support.player import Crowd
from tests.support.processes import ServerProcess, environment, samedeal
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")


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


def test_the_cron_line_runs_on_crons_path_and_a_failed_backup_leaves_the_last_one(tmp_path):
    *_, user, command = (DEPLOY / "samedeal.cron").read_text().splitlines()[-1].split(maxsplit=6)
    assert f"User={user}\n" in (DEPLOY / "samedeal.service").read_text()
    with ServerProcess() as server:
        command = command.replace("/opt/samedeal/bin/samedeal", f"{sys.executable} -m samedeal")
        command = command.replace("/var/backups/samedeal", str(tmp_path))
        command = command.replace("/var/lib/samedeal", str(server.data_dir))

        def cron():
            variables = {"PATH": "/usr/bin:/bin", "HOME": str(tmp_path)}
            return subprocess.run(["/bin/sh", "-c", command], env=variables, capture_output=True, text=True)

        assert [(night.returncode, night.stdout + night.stderr) for night in (cron(), cron())] == [
            (0, "")
        ] * 2
    good = (tmp_path / "games.backup").read_bytes()
    assert (cron().returncode, (tmp_path / "games.backup").read_bytes()) == (1, good)
    restored = samedeal("restore", tmp_path / "games.backup", "--data-dir", tmp_path / "elsewhere")
    assert restored.stdout.startswith("Restored")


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
    (target / "samedeal/static/main.js").write_text("the installed copy")

    with ServerProcess(program=[target / "bin" / "samedeal"], env={"PYTHONPATH": str(target)}) as server:
        async with Crowd(server) as crowd:
            room, ann, bob = await crowd.race(seed=SEED)
            await ann.play(room, WIN)
            await bob.sees(ann, status="won", flagged=True)
            assert (await crowd.get(f"/r/{room}"))[0] == 200
            _, _, script = await crowd.get(f"/static/{ann.welcome['build']}/main.js")
            assert script == b"the installed copy"
