"""Finds a Redis or Valkey server to run, and fetches one if the machine has none."""

import asyncio
import re
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from samedeal.errors import Fatal

_OLDEST = (7, 0)


def find_server() -> Path:
    for name in ("valkey-server", "redis-server"):
        if (found := shutil.which(name)) and _is_usable(Path(found)):
            return Path(found).absolute()
    return fetch_valkey()


def fetch_valkey() -> Path:
    """conda-forge's Valkey, installed into the user's cache folder the first time."""
    prefix = user_cache_path("samedeal") / "valkey"
    binary, complete = prefix / "bin" / "valkey-server", prefix / ".complete"
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(prefix.with_suffix(".lock")):
            if not (complete.exists() and binary.exists()):
                print(f"Fetching Valkey from conda-forge into {prefix}, just this once.", file=sys.stderr)
                shutil.rmtree(prefix, ignore_errors=True)
                asyncio.run(_install(prefix))
                if not _is_usable(binary):
                    raise OSError("it does not run on this machine")
                complete.touch()
    except Exception as error:  # py-rattler's errors share no base class.
        cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        raise Fatal(
            f"There is no Redis 7.0 or later on PATH, and fetching Valkey failed ({cause}). "
            "Install Redis or Valkey, or give --redis-url."
        ) from None
    return binary


async def _install(prefix: Path) -> None:
    import rattler

    downloads = prefix / ".downloads"
    records = await rattler.solve(
        ["conda-forge"],
        ["valkey-server >=8"],
        gateway=rattler.Gateway(cache_dir=downloads / "index", show_progress=True),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=True)
    shutil.rmtree(downloads, ignore_errors=True)


def _is_usable(binary: Path) -> bool:
    try:
        said = subprocess.run([binary, "--version"], capture_output=True, timeout=30, check=True).stdout
    except (OSError, subprocess.SubprocessError):
        return False
    version = re.search(rb"v=(\d+)\.(\d+)", said)
    return version is not None and (int(version[1]), int(version[2])) >= _OLDEST
