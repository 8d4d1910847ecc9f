"""One run of the private Redis."""

import os
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from samedeal.errors import Fatal
from samedeal.store.private import files
from samedeal.store.private.binary import find_server

SOCKET = "redis.sock"
_LOG = "redis.log"
_STOP_TIMEOUT_S = 30
_POLL_S = 0.01
_CONFIGURATION = {
    "port": "0",
    "unixsocket": SOCKET,  # Relative to the folder, so that a long path is no trouble to Redis.
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    "save": "",
    # Plain commands load in every Redis and Valkey, whichever is on PATH next time. Snapshots do not.
    "aof-use-rdb-preamble": "no",
    "aof-load-truncated": "no",  # See `cut_incomplete_write`.
    "enable-protected-configs": "yes",  # For `save_to`.
}


class RedisProcess:
    def __init__(self, folder: Path, address: Path) -> None:
        self._folder = folder
        self._address = address
        self._process: subprocess.Popen[bytes] | None = None
        self._client: Any = None
        """Connected from the start, since the socket's file goes if the folder is deleted."""

    @property
    def status(self) -> int | None:
        """None while it runs."""
        return self._process.poll() if self._process else 0

    def start(self) -> None:
        """Returns once the store is loaded. A write that a crash left incomplete is cut first."""
        server = find_server()
        with (self._folder / "redis.lock").open("ab") as lock:
            self._stop_orphan(lock)
            files.cut_trailing_zeros(self._folder)
            loaded = self._load(server, lock)
            if not loaded and "Unexpected end of file" in self.last_log_line():
                files.cut_incomplete_write(self._folder, server)
                loaded = self._load(server, lock)
        if not loaded:
            raise Fatal(self._why_it_did_not_start())
        self._client = Redis(
            unix_socket_path=str(self._address),
            single_connection_client=True,
            socket_timeout=_STOP_TIMEOUT_S,
            retry=Retry(NoBackoff(), 0),
        )

    def stop(self) -> None:
        if self._client:
            self._client.close()
        if self._process:
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_STOP_TIMEOUT_S)
            self._process.kill()  # Safe: all that was acknowledged is on disk.
            self._process.wait()

    def refuse_writes(self) -> None:
        """Until it is started again."""
        self._client.config_set("min-replicas-to-write", 1)

    def save_to(self, folder: Path) -> None:
        """Writes all that is in memory to `folder`, as a store that the next start there loads."""
        self._wait_for_rewrite()
        self._client.config_set("dir", str(folder))
        self._client.bgrewriteaof()
        if self._wait_for_rewrite() != "ok":
            raise Fatal(f"Redis could not write to {folder}")

    def last_log_line(self) -> str:
        with suppress(OSError, IndexError):
            return (self._folder / _LOG).read_text(errors="replace").strip().splitlines()[-1].split(" # ")[-1]
        return "it said nothing"

    def _wait_for_rewrite(self) -> str:
        while True:
            info = self._client.info("persistence")
            if not info["aof_rewrite_in_progress"] and not info["aof_rewrite_scheduled"]:
                return str(info["aof_last_bgrewrite_status"])
            time.sleep(_POLL_S)

    def _load(self, server: Path, lock: BinaryIO) -> bool:
        flags = [word for name, value in _CONFIGURATION.items() for word in (f"--{name}", value)]
        with (self._folder / _LOG).open("wb") as output:
            self._process = subprocess.Popen(
                [server, *flags],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                umask=0o077,
                env={**os.environ, "LC_ALL": "C"},  # It refuses to start in a locale that is missing.
                start_new_session=True,  # Ctrl-C must not stop it before the last moves are stored.
            )
        while self._ask(b"PING") != b"+PONG":  # A large store says LOADING for a while.
            if self.status is not None:
                return False
            time.sleep(_POLL_S)
        return True

    def _stop_orphan(self, lock: BinaryIO) -> None:
        """Redis inherits `redis.lock`, so if that is taken, a Redis has outlived its server."""
        give_up_at = time.monotonic() + _STOP_TIMEOUT_S
        while not files.try_lock(lock):
            if time.monotonic() > give_up_at:
                raise Fatal(
                    f"A Redis from an earlier run still uses {self._folder} and will not stop. End it."
                )
            self._ask(b"SHUTDOWN")
            time.sleep(_POLL_S)

    def _ask(self, command: bytes) -> bytes:
        """Redis's one-line answer, or nothing if it is not there."""
        with socket.socket(socket.AF_UNIX) as connection, suppress(OSError):
            connection.settimeout(2)
            connection.connect(str(self._address))
            connection.sendall(command + b"\r\n")
            return connection.recv(256).strip()
        return b""

    def _why_it_did_not_start(self) -> str:
        said = self.last_log_line()
        if "redis-check-aof" in said or "valkey-check-aof" in said:
            return (
                f"The private Redis's log in {self._folder / files.DATA} is damaged, and was left as it "
                "is. Restore a backup into a new --data-dir. Or copy the folder, and then run "
                "`redis-check-aof --fix` on its manifest, which drops all that follows the damage."
            )
        if files.disk_is_full(self._folder):
            return files.full_disk_message(self._folder)
        return f"The private Redis did not start: {said} (see {self._folder / _LOG})"
