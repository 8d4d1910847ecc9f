"""`samedeal backup` and `samedeal restore`."""

import os
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from samedeal.cli.options import Command, store_options, store_url
from samedeal.errors import Fatal


@click.command(cls=Command, short_help="Save all data to a file, while the server runs or not.")
@click.argument("name", metavar="FILE")
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists, once the new backup is whole.")
@store_options
def backup(name: str, overwrite: bool, data_dir: Path | None, redis_url: str | None) -> None:
    """Save all data to FILE, or to standard output if it is -."""
    import asyncio

    from samedeal.store.backups.backup import save

    try:
        with _output(name, overwrite) as file, store_url(data_dir, redis_url) as url:
            counts = asyncio.run(save(url, file))
    except OSError as error:
        raise Fatal(f"Cannot write {name}: {error.strerror}.") from None
    if name == "-":
        print(f"Saved {_describe(counts)}.", file=sys.stderr)
    else:
        print(f"Saved {_describe(counts)} to {name}.")


@click.command(cls=Command, short_help="Load a backup into an empty store.")
@click.argument("name", metavar="FILE")
@store_options
def restore(name: str, data_dir: Path | None, redis_url: str | None) -> None:
    """Load FILE, or standard input if it is -, into an empty store."""
    import asyncio

    from samedeal.store.backups import backup_file
    from samedeal.store.backups.backup import restore as load

    title = "The input" if name == "-" else name
    try:
        with _input(name) as file:
            backup_file.check(file, title)
            with store_url(data_dir, redis_url, create=True) as url:
                counts = asyncio.run(load(url, backup_file.read(file, title)))
    except OSError as error:
        raise Fatal(f"Cannot read {name}: {error.strerror}.") from None
    print(f"Restored {_describe(counts)}.")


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
