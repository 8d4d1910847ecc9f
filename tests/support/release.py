"""Releases, taken from the repository's history, to run beside today's code."""

import atexit
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from tests.support.processes import PATIENCE_S, SAMEDEAL, ServerProcess, environment

FIRST_RELEASE, LAST_RELEASE = "e86fe42", "0e073ce"


@cache
def release_variables(release=FIRST_RELEASE):
    """The environment in which Python imports the release's packages, in child processes too."""
    folder = Path(tempfile.mkdtemp(prefix="samedeal-release-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    command = ["git", "archive", release, "server", "shared", "client_web"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return {"PYTHONPATH": f"{folder / 'server'}:{folder / 'shared'}"}


def released_command(release, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "samedeal", *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
        env=environment(**release_variables(release)),
    )


def released_server(*flags, release=FIRST_RELEASE, **options):
    return ServerProcess(*flags, env=release_variables(release), program=SAMEDEAL, **options)
