"""The backup that the private Redis keeps by itself before its format changes."""

import asyncio
import time
from pathlib import Path

import structlog

from samedeal.errors import Fatal
from samedeal.store.backups.backup import save
from samedeal.store.backups.backup_file import new_file
from samedeal.store.client import formats
from samedeal.store.client.connection import open_database

_KEPT_S = 30 * 86_400
"""It holds the names of players who have deleted themselves since, so it does not stay for ever."""

log = structlog.get_logger()


def keep_upgrade_copy(folder: Path, url: str) -> None:
    found = asyncio.run(_stored_format(url))
    if found is None or found == formats.FORMAT:
        return
    path = folder / f"format-{found}.backup"
    try:
        with new_file(path) as file:
            asyncio.run(save(url, file))
    except OSError as error:
        raise Fatal(
            f"Cannot write {path}, a backup from before the upgrade: {error.strerror}. Nothing was changed."
        ) from None
    log.info("kept a backup for 30 days, since the store's format is about to change", backup=str(path))


def remove_old_upgrade_copies(folder: Path) -> None:
    for path in folder.glob("format-[0-9].backup"):
        if path.stat().st_mtime < time.time() - _KEPT_S:
            path.unlink()


async def _stored_format(url: str) -> int | None:
    async with open_database(url, read_only=True) as db:
        return await formats.stored_format(db)
