"""A folder of dated backups, from which the old ones are removed."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

_NAME = "samedeal-%Y-%m-%dT%H%M%S.%fZ.backup"


def next_path(folder: Path) -> Path:
    return folder / datetime.now(UTC).strftime(_NAME)


def remove_old(newest: Path, keep_days: int) -> list[Path]:
    """Removes the copies beside `newest` that are too old, and returns those of them that had to stay.

    Finished games are kept for ever, so a store grows. A copy that is larger than the newest may be the
    last of a store that has been lost, and stays until the store is as large again.
    """
    too_old = (datetime.now(UTC) - timedelta(days=keep_days)).strftime(_NAME)
    larger = []
    for path in sorted(newest.parent.glob("samedeal-????-??-??T*Z.backup")):
        if path.name < too_old and path != newest:
            if path.stat().st_size > newest.stat().st_size:
                larger.append(path)
            else:
                path.unlink()
    return larger
