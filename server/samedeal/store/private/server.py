"""The private Redis: one that the server runs for itself, in its data folder."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote

from samedeal.errors import Fatal
from samedeal.store.private import files
from samedeal.store.private.process import SOCKET
from samedeal.store.private.supervisor import Supervisor
from samedeal.store.private.upgrade_copy import keep_upgrade_copy

_LONGEST_SOCKET_PATH = 103


@contextmanager
def own_private_redis(folder: Path, *, read_only: bool = False) -> Iterator[str]:
    """Run a Redis on `folder` for the duration, and give its URL. Reading needs no room on its disk."""
    with ExitStack() as stack:
        try:
            lock = files.FolderLock(folder)
            stack.callback(lock.release)
            lock.take()
            if not read_only and files.disk_is_full(folder):
                raise Fatal(files.full_disk_message(folder))
            is_new = not files.holds_a_store(folder)
            address = stack.enter_context(_socket_path(folder))
            supervisor = Supervisor(folder, address, lock)
            stack.callback(supervisor.stop)
            supervisor.start()
        except OSError as error:
            if files.is_full(error):
                raise Fatal(files.full_disk_message(folder)) from None
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise Fatal(
                f"Cannot use the data folder {folder}: {cause}. Choose another with --data-dir."
            ) from None
        if not read_only and not is_new:
            keep_upgrade_copy(folder, _url(address))
        yield _url(address)


@contextmanager
def borrow_private_redis(folder: Path, *, create: bool, read_only: bool = False) -> Iterator[str]:
    """The Redis of the server that runs on `folder`, or with no such server, one for the duration."""
    with ExitStack() as stack:
        if not create and not files.holds_a_store(folder):
            raise Fatal(
                f"There is no Same Deal data in {folder}. Give the server's --data-dir or --redis-url."
            )
        try:
            url = stack.enter_context(own_private_redis(folder, read_only=read_only))
        except files.FolderInUse:
            url = _url(stack.enter_context(_socket_path(folder)))
            if not read_only:
                keep_upgrade_copy(folder, url)
        yield url


@contextmanager
def _socket_path(folder: Path) -> Iterator[Path]:
    """A name for the folder's socket that fits in a socket address: through a symlink, if need be."""
    if len(bytes(folder / SOCKET)) <= _LONGEST_SOCKET_PATH:
        yield folder / SOCKET
        return
    parent = None if len(os.fsencode(tempfile.gettempdir())) < 64 else "/tmp"
    with tempfile.TemporaryDirectory(prefix="samedeal-", dir=parent) as short:
        symlink = Path(short, SOCKET)
        symlink.symlink_to(folder / SOCKET)
        yield symlink


def _url(address: Path) -> str:
    return f"unix://{quote(str(address))}"
