"""The `samedeal` command. Each subcommand imports what it needs as it runs, so that `--help` is quick."""

import os
import sys
from collections.abc import Sequence

import click

from samedeal.cli import admin, backup, bot, serve, solve, verify
from samedeal.errors import Fatal

__all__ = ["main"]

_FAILED, _MISUSED, _INTERRUPTED = 1, 2, 130


@click.group(
    commands=[serve.serve, bot.bot, solve.solve, verify.verify, admin.admin, backup.backup, backup.restore],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    invoke_without_command=True,
)
@click.version_option(package_name="samedeal", message="samedeal %(version)s")
def _commands() -> None:
    """Race friends at solitaire, on the same deal. Start with `samedeal serve`."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status. `--help` and wrong arguments raise SystemExit."""
    try:
        with _commands.make_context("samedeal", list(sys.argv[1:] if argv is None else argv)) as context:
            _commands.invoke(context)
            if context.invoked_subcommand is None:
                print(context.get_help())
                return _MISUSED
        sys.stdout.flush()
    except click.exceptions.Exit as done:
        raise SystemExit(done.exit_code) from None
    except click.UsageError as error:
        error.show()
        raise SystemExit(_MISUSED) from None
    except Fatal as error:
        print(f"samedeal: {error}", file=sys.stderr)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILED
    return 0
