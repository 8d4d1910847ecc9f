"""`samedeal backup` and `samedeal restore`."""

import argparse
import os
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from samedeal.cli.flags import Commands
from samedeal.cli.store_flags import add_store_flags, store_url
from samedeal.errors import Fatal


def register(commands: Commands) -> None:
    backup = commands.add_parser("backup", help="save all data to a file, while the server runs or not")
    backup.add_argument("file", metavar="FILE", help="the file to write, or - for standard output")
    backup.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")
    add_store_flags(backup)
    backup.set_defaults(run=run_backup)

    restore = commands.add_parser("restore", help="load a backup into an empty store")
    restore.add_argument("file", metavar="FILE", help="the file to read, or - for standard input")
    add_store_flags(restore)
    restore.set_defaults(run=run_restore)


def run_backup(args: argparse.Namespace) -> int:
    import asyncio

    from samedeal.store.backup import save

    try:
        with _output(args.file, args.overwrite) as file, store_url(args) as url:
            counts = asyncio.run(save(url, file))
    except OSError as error:
        raise Fatal(f"Cannot write {args.file}: {error.strerror}.") from None
    if args.file == "-":
        print(f"Saved {_describe(counts)}.", file=sys.stderr)
    else:
        print(f"Saved {_describe(counts)} to {args.file}.")
    return 0


def run_restore(args: argparse.Namespace) -> int:
    import asyncio

    from samedeal.store import backup_file
    from samedeal.store.backup import restore

    name = "The input" if args.file == "-" else args.file
    try:
        with _input(args.file) as file:
            backup_file.check(file, name)
            with store_url(args, create=True) as url:
                counts = asyncio.run(restore(url, backup_file.read(file, name)))
    except OSError as error:
        raise Fatal(f"Cannot read {args.file}: {error.strerror}.") from None
    print(f"Restored {_describe(counts)}.")
    return 0


@contextmanager
def _output(name: str, overwrite: bool) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that gets its name only once it is whole and on disk."""
    if name == "-":
        if sys.stdout.isatty():
            raise Fatal("A backup is not text. Give a file's name, or redirect the output.")
        yield sys.stdout.buffer
        return
    path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (pathlib's raises for `~nobody-here`)
    if path.exists() and not path.is_file():
        raise Fatal(
            f"{name} is not a file. Give the name of one to make, such as games.backup, or - for a pipe."
        )
    if path.exists() and not overwrite:
        raise Fatal(f"{name} already exists. Choose another name, or add --overwrite.")
    with tempfile.TemporaryDirectory(prefix=".samedeal-backup-", dir=path.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def _input(name: str) -> Iterator[IO[bytes]]:
    """A file that can be read twice: once to check it, and once to restore it."""
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        if file.seekable() and not file.isatty():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            yield copy


def _describe(counts: Counter[str]) -> str:
    rooms, players, clubs = (
        f"{counts[n]:,} {n}{'' if counts[n] == 1 else 's'}" for n in ("room", "player", "club")
    )
    return f"{rooms}, {players} and {clubs}"
