"""The flags that say where the data is, for every command that needs it."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from samedeal.cli import values
from samedeal.cli.flags import add_flag


def add_store_flags(parser: argparse.ArgumentParser) -> None:
    add_flag(
        parser,
        "--data-dir",
        values.folder,
        metavar="DIR",
        help="where the private Redis keeps its files (default: samedeal in your user's data folder)",
    )
    add_flag(
        parser,
        "--redis-url",
        values.redis_url,
        metavar="URL",
        help="use this Redis, Valkey or cluster node instead of a private one",
    )


def data_dir(args: argparse.Namespace) -> Path:
    from platformdirs import user_data_path

    return args.data_dir or user_data_path("samedeal")


@contextmanager
def store_url(args: argparse.Namespace, *, create: bool = False) -> Iterator[str]:
    """The outside Redis, the running server's private one, or a private one started for the duration.

    Unless `create` is set, a folder that holds no store is refused: its name was probably mistyped.
    """
    if args.redis_url:
        yield args.redis_url
        return
    from samedeal.store.private import borrow_private_redis

    with borrow_private_redis(data_dir(args), create=create) as url:
        yield url
