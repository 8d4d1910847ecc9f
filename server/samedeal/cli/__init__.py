"""The `samedeal` command. Each subcommand is a module with `register(commands)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from samedeal.errors import Fatal

__all__ = ["main"]

_COMMAND_MODULES = ("serve", "bot", "solve", "verify", "admin", "backup")
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    parser = _build_parser()
    args = parser.parse_args(argv)
    if "run" not in args:
        parser.print_help()
        return 2
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except Fatal as error:
        print(f"samedeal: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="samedeal",
        description="Race friends at solitaire, on the same deal. Start with `samedeal serve`.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in _COMMAND_MODULES:
        import_module(f"{__name__}.{name}").register(commands)
    return parser


class _ShowVersion(argparse.Action):
    """Like argparse's own, but reads the package's metadata only when asked."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"samedeal {version('samedeal')}")
        parser.exit()
