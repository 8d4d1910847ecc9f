"""What a power cut or a full disk does to the private Redis's files."""

import errno
import os
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import structlog

DATA = "appendonlydir"
_LONGEST_TORN_TAIL = 1 << 20
_ROOM_NEEDED = 1 << 20

log = structlog.get_logger()


def cut_torn_tail(folder: Path) -> None:
    """Removes the zeros that a power cut can leave where the last write should be, and keeps a copy.

    That write was never synced, and so never acknowledged. Redis itself drops a command that is then
    left incomplete. Any other damage is the operator's to judge. No Redis may be running on the folder.
    """
    manifest = folder / DATA / "appendonly.aof.manifest"
    if not manifest.exists():
        return
    # Its lines are like `file NAME seq 1 type i`, and the last of that type is being appended to.
    names = [
        line.split()[1] for line in manifest.read_text(errors="replace").splitlines() if " type i" in line
    ]
    if not names or not (path := folder / DATA / names[-1]).exists():
        return
    with path.open("r+b") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - _LONGEST_TORN_TAIL - 1))
        tail = file.read()
        zeros = len(tail) - len(tail.rstrip(b"\0"))
        if not 0 < zeros <= _LONGEST_TORN_TAIL:
            return
        copy = folder / f"{path.name}.torn-{datetime.now(UTC):%Y%m%dT%H%M%S}"
        try:
            shutil.copy(path, copy)
        except OSError:
            copy.unlink(missing_ok=True)
            raise
        file.truncate(size - zeros)
        os.fsync(file.fileno())
    log.warning(
        "cut a write that was never acknowledged from the end of the private Redis's log",
        zero_bytes=zeros,
        copy=str(copy),
    )


def disk_is_full(folder: Path) -> bool:
    """Found by writing, since a quota does not show in the free space."""
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            return probe.write(bytes(_ROOM_NEEDED)) < _ROOM_NEEDED
    except OSError as error:
        return is_full(error)


def is_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def full_disk_message(folder: Path) -> str:
    return f"The disk that holds {folder} is full. Free some space on it; no acknowledged move is lost."
