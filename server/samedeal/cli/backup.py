"""`samedeal backup` and `samedeal restore`."""

import os
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import IO

import click

from samedeal.cli.options import Command, store_options, store_url, whole_number
from samedeal.errors import Fatal


@click.command(cls=Command, short_help="Save all data to a file, while the server runs or not.")
@click.argument("name", metavar="FILE")
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists, once the new backup is whole.")
@click.option(
    "--keep-days",
    type=whole_number(0, 36_500),
    default=14,
    show_default=True,
    metavar="N",
    help="In a folder, remove older copies, unless they are larger than the new one.",
)
@store_options
def backup(name: str, overwrite: bool, keep_days: int, data_dir: Path | None, redis_url: str | None) -> None:
    """Save all data to FILE, or to standard output if it is -. In a folder, add a dated copy."""
    import asyncio

    from samedeal.store.backups import dated
    from samedeal.store.backups.backup import save

    try:
        is_folder = name not in ("", "-") and _path(name).is_dir()
        name = str(dated.next_path(_path(name))) if is_folder else name
        with (
            _output(name, overwrite) as file,
            redirect_stdout(sys.stderr),  # A warning must not land in a backup that goes to a pipe.
            store_url(data_dir, redis_url, read_only=True) as url,
        ):
            counts = asyncio.run(save(url, file))
        larger = dated.remove_old(Path(name), keep_days) if is_folder else []
    except OSError as error:
        raise Fatal(f"Cannot write {name}: {error.strerror}.") from None
    if name == "-":
        print(f"Saved {_describe(counts)}.", file=sys.stderr)
    else:
        print(f"Saved {_describe(counts)} to {name}.")
    if larger:
        print(f"The store is smaller than it was, so older copies stay. The last is {larger[-1].name}.")


@click.command(cls=Command, short_help="Load a backup into a store that holds no games.")
@click.argument("name", metavar="FILE")
@store_options
def restore(name: str, data_dir: Path | None, redis_url: str | None) -> None:
    """Load FILE, or standard input if it is -, into a store that holds no games."""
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
    from samedeal.store.backups.backup_file import new_file

    if name == "-":
        if sys.stdout.isatty():
            raise Fatal("A backup is not text. Give a file's name, or redirect the output.")
        yield sys.stdout.buffer
        return
    path = _path(name)
    if name.endswith("/"):
        raise Fatal(f"There is no folder {name}. Make it first.")
    if path.exists() and not path.is_file():
        raise Fatal(
            f"{name} is not a file. Give the name of one to make, such as games.backup, or - for a pipe."
        )
    if path.exists() and not overwrite:
        raise Fatal(f"{name} already exists. Choose another name, or add --overwrite.")
    with new_file(path) as file:
        yield file


def _path(name: str) -> Path:
    return Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (pathlib's raises for `~nobody-here`)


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
