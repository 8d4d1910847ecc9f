"""Flags that can also be set by a `SAMEDEAL_…` environment variable. The flag wins."""

import argparse
import os
from collections.abc import Callable
from typing import Any, TypeAlias

from samedeal.cli import values

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class _FromVariable(str):
    """A value from the environment. argparse parses a default that is text, if the flag is absent."""


class Accumulate(argparse.Action):
    """Joins the tuples of a repeated flag. The first one replaces the default."""

    def __call__(self, _: object, namespace: argparse.Namespace, items: Any, __: object = None) -> None:
        earlier = getattr(namespace, self.dest)
        setattr(namespace, self.dest, items if earlier is self.default else earlier + items)


def add_flag(
    parser: argparse.ArgumentParser, flag: str, parse: Callable[[str], object], *, help: str, **options: Any
) -> None:
    """Add `flag`, whose text is read by `parse`. That raises ValueError with what is wrong."""
    variable = "SAMEDEAL_" + flag.removeprefix("--").replace("-", "_").upper()

    def convert(text: str) -> object:
        try:
            return parse(_unquote(text))
        except ValueError as error:
            source = f" (set by {variable})" if isinstance(text, _FromVariable) else ""
            raise argparse.ArgumentTypeError(f"{error}{source}") from None

    if _unquote(text := os.environ.get(variable, "")):
        options["default"] = _FromVariable(text)
    # A switch refuses `type` as an argument, yet needs one for its variable.
    parser.add_argument(flag, help=f"{help} [{variable}]", **options).type = convert


def add_switch(parser: argparse.ArgumentParser, flag: str, *, help: str) -> None:
    add_flag(parser, flag, values.yes_or_no, help=help, action="store_true")


def _unquote(text: str) -> str:
    """Environment files pass on the quotes, spaces and carriage returns that a shell would drop."""
    text = text.strip()
    if len(text) >= 2 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1].strip()
    return text
