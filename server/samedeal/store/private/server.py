"""The private Redis: one that the server runs for itself, in its data folder.

Two Redis processes on the same files would spoil them, so there are two locks, and the kernel drops each
when its holder dies. We hold `server.lock`. Redis inherits `redis.lock`, so if that one is taken while
the first is free, a Redis has outlived its server.
"""

import fcntl
import os
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from urllib.parse import quote

import structlog

from samedeal.errors import Fatal
from samedeal.store.private.binary import find_server
from samedeal.store.private.files import DATA, cut_torn_tail, disk_is_full, full_disk_message, is_full

_SOCKET, _LOG = "redis.sock", "redis.log"
_LONGEST_SOCKET_PATH = 103
_STOP_TIMEOUT_S = 30
_POLL_S = 0.01
_CONFIGURATION = {
    "port": "0",
    "unixsocket": _SOCKET,  # Relative to the folder, so that a long path is no trouble to Redis.
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    "save": "",
    # Plain commands load in every Redis and Valkey, whichever is on PATH next time. Snapshots do not.
    "aof-use-rdb-preamble": "no",
}

log = structlog.get_logger()


class FolderInUse(Fatal):
    pass


@contextmanager
def own_private_redis(folder: Path, *, needs_room: bool = True) -> Iterator[str]:
    """Run a Redis on `folder` for the duration, and give its URL. A backup needs no room on its disk."""
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not _try_lock(stack.enter_context((folder / "server.lock").open("ab"))):
                raise FolderInUse(
                    f"The data folder {folder} is in use by another samedeal. "
                    "Stop that one, or choose another folder with --data-dir."
                )
            if needs_room and disk_is_full(folder):
                raise Fatal(full_disk_message(folder))
            address = stack.enter_context(_socket_path(folder))
            supervisor = _Supervisor(folder, address)
            stack.callback(supervisor.stop)
            supervisor.start()
        except OSError as error:
            if is_full(error):
                raise Fatal(full_disk_message(folder)) from None
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise Fatal(
                f"Cannot use the data folder {folder}: {cause}. Choose another with --data-dir."
            ) from None
        yield _url(address)


@contextmanager
def borrow_private_redis(folder: Path, *, create: bool) -> Iterator[str]:
    """The Redis of the server that runs on `folder`, or with no such server, one for the duration."""
    with ExitStack() as stack:
        if not create and _holds_no_store(folder):
            raise Fatal(
                f"There is no Same Deal data in {folder}. Give the server's --data-dir or --redis-url."
            )
        try:
            url = stack.enter_context(own_private_redis(folder, needs_room=create))
        except FolderInUse:
            url = _url(stack.enter_context(_socket_path(folder)))
        yield url


class _Supervisor:
    """Starts Redis, and starts it again whenever it dies."""

    def __init__(self, folder: Path, address: Path) -> None:
        self._folder = folder
        self._address = address
        self._process: subprocess.Popen[bytes] | None = None
        self._stopping = threading.Event()
        self._changing = threading.Lock()

    def start(self) -> None:
        process = self._launch_and_load()
        if "short read" in (self._folder / _LOG).read_text(errors="replace"):
            # Redis cut an incomplete command, but left the start of its transaction in the file, where
            # a later EXEC would complete it. Loading again before any write removes that too.
            process.terminate()
            process.wait()
            process = self._launch_and_load()
        threading.Thread(
            target=self._restart_on_exit, args=(process,), name="private-redis", daemon=True
        ).start()

    def stop(self) -> None:
        self._stopping.set()
        with self._changing:
            if self._process is not None:
                self._process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(_STOP_TIMEOUT_S)
                self._process.kill()  # Safe: all that was acknowledged is on disk.
                self._process.wait()

    def _launch_and_load(self) -> subprocess.Popen[bytes]:
        process = self._launch()
        while _ask(self._address, b"PING") != b"+PONG":  # A large store says LOADING for a while.
            if process.poll() is not None:
                raise Fatal(self._why_it_did_not_start())
            time.sleep(_POLL_S)
        return process

    def _launch(self) -> subprocess.Popen[bytes]:
        flags = [word for name, value in _CONFIGURATION.items() for word in (f"--{name}", value)]
        with (self._folder / "redis.lock").open("ab") as lock:
            self._stop_orphan(lock)
            cut_torn_tail(self._folder)
            with (self._folder / _LOG).open("wb") as output:
                self._process = subprocess.Popen(
                    [find_server(), *flags],
                    cwd=self._folder,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    pass_fds=[lock.fileno()],
                    umask=0o077,
                    env={**os.environ, "LC_ALL": "C"},  # It refuses to start in a locale that is missing.
                    start_new_session=True,  # Ctrl-C must not stop it before the last moves are stored.
                )
        return self._process

    def _stop_orphan(self, lock: BinaryIO) -> None:
        give_up_at = time.monotonic() + _STOP_TIMEOUT_S
        while not _try_lock(lock):
            if time.monotonic() > give_up_at:
                raise Fatal(
                    f"A Redis from an earlier run still uses {self._folder} and will not stop. End it."
                )
            _ask(self._address, b"SHUTDOWN")
            time.sleep(_POLL_S)

    def _restart_on_exit(self, process: subprocess.Popen[bytes]) -> None:
        while True:
            status = process.wait()
            if self._stopping.wait(0.5):
                return
            if disk_is_full(self._folder):
                log.error(full_disk_message(self._folder) + " Play then resumes by itself.")
                while disk_is_full(self._folder):
                    if self._stopping.wait(1):
                        return
                log.info("the disk has room again; restarting the private Redis")
            else:
                log.error("restarting the private Redis", status=status, cause=self._last_log_line())
            with self._changing:
                if self._stopping.is_set():
                    return
                try:
                    process = self._launch()
                except (Fatal, OSError) as error:
                    log.error("cannot restart the private Redis", cause=str(error))

    def _why_it_did_not_start(self) -> str:
        said = self._last_log_line()
        if "redis-check-aof" in said or "valkey-check-aof" in said:
            return (
                f"The private Redis's log in {self._folder / DATA} is damaged, and was left as it "
                "is. Restore a backup into a new --data-dir. Or copy the folder, and then run "
                "`redis-check-aof --fix` on its manifest, which drops all that follows the damage."
            )
        if disk_is_full(self._folder):
            return full_disk_message(self._folder)
        return f"The private Redis did not start: {said} (see {self._folder / _LOG})"

    def _last_log_line(self) -> str:
        with suppress(OSError, IndexError):
            return (self._folder / _LOG).read_text(errors="replace").strip().splitlines()[-1].split(" # ")[-1]
        return "it said nothing"


@contextmanager
def _socket_path(folder: Path) -> Iterator[Path]:
    """A name for the folder's socket that fits in a socket address: through a link, if need be."""
    if len(bytes(folder / _SOCKET)) <= _LONGEST_SOCKET_PATH:
        yield folder / _SOCKET
        return
    parent = None if len(os.fsencode(tempfile.gettempdir())) < 64 else "/tmp"
    with tempfile.TemporaryDirectory(prefix="samedeal-", dir=parent) as short:
        link = Path(short, _SOCKET)
        link.symlink_to(folder / _SOCKET)
        yield link


def _holds_no_store(folder: Path) -> bool:
    try:
        return not (folder / DATA).exists()
    except OSError:
        return False  # Someone else's folder: opening it gives the better message.


def _url(address: Path) -> str:
    return f"unix://{quote(str(address))}"


def _try_lock(file: BinaryIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _ask(address: Path, command: bytes) -> bytes:
    """Redis's one-line answer, or nothing if it is not there."""
    with socket.socket(socket.AF_UNIX) as connection, suppress(OSError):
        connection.settimeout(2)
        connection.connect(str(address))
        connection.sendall(command + b"\r\n")
        return connection.recv(256).strip()
    return b""
