"""Keeps the private Redis running, and its files on the disk."""

import threading
from pathlib import Path

import structlog
from platformdirs import user_cache_path
from redis import RedisError

from samedeal.errors import Fatal
from samedeal.store.private import files
from samedeal.store.private.process import RedisProcess
from samedeal.store.private.upgrade_copy import remove_old_upgrade_copies

_LOOK_EVERY_S = 0.5
_FAILURES = (Fatal, OSError, RedisError)

log = structlog.get_logger()


class Supervisor:
    def __init__(self, folder: Path, address: Path, lock: files.FolderLock) -> None:
        self._folder = folder
        self._lock = lock
        self._redis = RedisProcess(folder, address)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="private-redis", daemon=True)
        self._trouble: str | None = None
        self._saved_elsewhere = False

    def start(self) -> None:
        self._redis.start()
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()
        self._redis.stop()

    def _watch(self) -> None:
        stopping = False
        while not stopping:
            # One last look at the stop, which would otherwise lose a store whose files have just gone.
            stopping = self._stopping.wait(_LOOK_EVERY_S)
            try:
                if self._redis.status is None:
                    self._look_at_files()
                elif not stopping:
                    self._restart()
            except _FAILURES as error:
                self._report(str(error))

    def _restart(self) -> None:
        if files.disk_is_full(self._folder):
            self._report(files.full_disk_message(self._folder) + " Play then resumes by itself.")
            return
        if self._trouble is None:
            cause = self._redis.last_log_line()
            log.error("restarting the private Redis", status=self._redis.status, cause=cause)
        if not self._lock.held:
            self._lock.take()
        if not files.holds_a_store(self._folder):
            log.error("the data folder has been lost, so the store is new and empty; restore a backup")
        self._redis.stop()
        self._redis.start()
        self._trouble, self._saved_elsewhere = None, False

    def _look_at_files(self) -> None:
        # Twice, since a rewrite of the log may replace the files during one look.
        if self._files_are_there() or self._files_are_there():
            files.remove_torn_copies(self._folder)
            remove_old_upgrade_copies(self._folder)
        elif not self._saved_elsewhere:
            self._rescue()

    def _files_are_there(self) -> bool:
        paths = files.log_files(self._folder)
        return self._lock.held and bool(paths) and all(path.exists() for path in paths)

    def _rescue(self) -> None:
        """The folder was deleted, moved or emptied. Redis still has everything in memory."""
        self._report(f"The files in {self._folder} are gone. Saving the store again from memory.")
        self._redis.refuse_writes()
        try:
            if not self._lock.held:
                self._lock.take()
            files.set_aside(self._folder)  # Remains, or another store that was put in its place.
            self._redis.save_to(self._folder)
        except _FAILURES as error:
            self._save_elsewhere(str(error))
            return
        if self._files_are_there():
            self._redis.stop()  # Only a new start makes its socket again.
            self._redis.start()
            self._trouble = None
            log.info("the store is saved again, whole", folder=str(self._folder))

    def _save_elsewhere(self, cause: str) -> None:
        spare = user_cache_path("samedeal") / "rescued"
        spare.mkdir(mode=0o700, parents=True, exist_ok=True)
        files.set_aside(spare)
        self._redis.save_to(spare)
        self._saved_elsewhere = True
        self._report(
            f"The store cannot be saved in {self._folder} ({cause}), and is now in {spare}. Play has "
            f"stopped. Stop the server, move {spare / files.DATA} into its data folder, and start it."
        )

    def _report(self, trouble: str) -> None:
        if trouble != self._trouble:
            log.error(trouble)
        self._trouble = trouble
