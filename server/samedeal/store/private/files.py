"""The private Redis's files, and what a power cut or a full disk does to them."""

import errno
import fcntl
import os
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

import structlog

from samedeal.errors import Fatal

DATA = "appendonlydir"
_LONGEST_TORN_TAIL = 1 << 20
_ROOM_NEEDED = 1 << 20

log = structlog.get_logger()


class FolderInUse(Fatal):
    pass


class FolderLock:
    """Keeps a second samedeal out of a data folder. The kernel drops the lock when its holder dies."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "server.lock"
        self._file: BinaryIO | None = None

    @property
    def held(self) -> bool:
        """False too once the locked file has been deleted."""
        try:
            return bool(self._file and os.path.samestat(os.fstat(self._file.fileno()), self._path.stat()))
        except OSError:
            return False

    def take(self) -> None:
        """Makes the folder, if need be."""
        self.release()
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._file = self._path.open("ab")
        if not try_lock(self._file):
            self.release()
            raise FolderInUse(
                f"The data folder {self._path.parent} is in use by another samedeal. "
                "Stop that one, or choose another folder with --data-dir."
            )

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


def try_lock(file: BinaryIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def holds_a_store(folder: Path) -> bool:
    try:
        return (folder / DATA).exists()
    except OSError:
        return True  # Someone else's folder: opening it gives the better message.


def set_aside(folder: Path) -> None:
    """Makes way for another store, if the folder holds one."""
    if holds_a_store(folder):
        found = (folder / DATA).rename(folder / f"{DATA}.found-{_timestamp()}")
        log.warning("the store that was found there is kept; delete it if it is not needed", found=str(found))


def log_files(folder: Path) -> list[Path]:
    """The files that Redis loads, in order. It appends to the last."""
    try:
        manifest = (folder / DATA / "appendonly.aof.manifest").read_text(errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return []
    # Its lines are like `file NAME seq 1 type i`. Type h is a file that is about to be deleted.
    lines = [line for line in manifest.splitlines() if " type b" in line or " type i" in line]
    return [folder / DATA / line.split()[1] for line in lines]


def cut_trailing_zeros(folder: Path) -> None:
    """Removes the zeros that a power cut can leave where the last write should be.

    That write was never synced, and so never acknowledged. No Redis may be running on the folder.
    """
    paths = log_files(folder)
    if not paths or not paths[-1].exists():
        return
    with paths[-1].open("r+b") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - _LONGEST_TORN_TAIL - 1))
        tail = file.read()
        zeros = len(tail) - len(tail.rstrip(b"\0"))
        if 0 < zeros <= _LONGEST_TORN_TAIL:
            _keep_torn_copy(folder, paths[-1])
            file.truncate(size - zeros)
            os.fsync(file.fileno())


def cut_incomplete_write(folder: Path, server: Path) -> None:
    """For a log that ends in the middle of a write: removes that write, with all of its transaction.

    Redis would cut only the last command. The MULTI before it would stay in the file, and a later EXEC
    would then complete half a move (Valkey's pull request 4342).
    """
    path = log_files(folder)[-1]
    _keep_torn_copy(folder, path)
    # The server is its own repair tool when it is called by that name.
    subprocess.run(["redis-check-aof", "--fix", path], executable=server, input=b"y\n", capture_output=True)


def _keep_torn_copy(folder: Path, path: Path) -> None:
    copy = folder / f"{path.name}.torn-{_timestamp()}"
    try:
        shutil.copy(path, copy)
    except OSError:
        copy.unlink(missing_ok=True)
        raise
    log.warning(
        "cutting a write that was never acknowledged from the end of the private Redis's log", copy=str(copy)
    )


def remove_torn_copies(folder: Path) -> None:
    """Those of a log that has since been rewritten, which may have been to erase a player's name."""
    current = {path.name for path in log_files(folder)}
    for copy in folder.glob("*.torn-*") if current else ():
        if copy.name.partition(".torn-")[0] not in current:
            copy.unlink()


def _timestamp() -> str:
    return f"{datetime.now(UTC):%Y%m%dT%H%M%S.%f}"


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
