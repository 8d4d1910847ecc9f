"""What the commands share: flags with a `SAMEDEAL_…` variable, and the flags that say where the data is."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from samedeal.cli import addresses

_Command = TypeVar("_Command", bound=Callable[..., None])


class Command(click.Command):
    """Takes a flag by any prefix that fits no other, as `--public` for `--public-url`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        flags = [flag for param in self.get_params(ctx) for flag in param.opts if flag.startswith("--")]

        def complete(typed: str) -> str:
            fitting = [flag[2:] for flag in flags if flag[2:].startswith(typed)]
            return fitting[0] if len(fitting) == 1 and len(typed) > 1 else typed

        ctx.token_normalize_func = complete
        return super().parse_args(ctx, args)


class Setting(click.Option):
    """A flag that its variable can also set: `--public-url` by SAMEDEAL_PUBLIC_URL. The flag wins."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.envvar = f"SAMEDEAL_{self.name}".upper()
        self.help = f"{self.help} [{self.envvar}]"

    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        text = _unquote(super().resolve_envvar_value(ctx) or "")
        # Kubernetes sets SAMEDEAL_PORT=tcp://ADDRESS:PORT in every pod, if a service has that name.
        return None if not text or (self.name == "port" and text.startswith("tcp://")) else text

    def type_cast_value(self, ctx: click.Context, value: Any) -> Any:
        try:
            return super().type_cast_value(ctx, _unquote(value) if isinstance(value, str) else value)
        except click.BadParameter as error:
            if self.resolve_envvar_value(ctx):
                error.param_hint = f"'{self.opts[0]}' or {self.envvar}"
            raise


setting = partial(click.option, cls=Setting, show_default=True)


def _unquote(text: str) -> str:
    """Environment files pass on the quotes, spaces and carriage returns that a shell would drop."""
    return re.sub(r"""^(['"])(.*)\1$""", r"\2", text.strip()).strip()


def whole_number(lowest: int, highest: int) -> Callable[[object], int]:
    """Like click.IntRange, but also reads 50,000."""

    def read(typed: object) -> int:
        digits = re.sub(r"[,_ ](?=\d{3}\b)", "", str(typed).replace("_", ","))
        if not re.fullmatch(r"\d{1,12}", digits) or not lowest <= int(digits) <= highest:
            raise click.BadParameter(f"{typed!r} is not a whole number from {lowest} to {highest}")
        return int(digits)

    return read


def passphrase(text: str) -> str:
    if not 0 < len(text) <= 200:
        raise click.BadParameter("a passphrase has 1 to 200 characters")
    return decoded(text)


def decoded(text: str) -> str:
    """Python turns the bytes of an argument or a variable that it cannot decode into surrogates."""
    if re.search(r"[\ud800-\udfff]", text):
        raise click.BadParameter("it is not in this machine's encoding; use UTF-8")
    return text


def _folder(text: str) -> Path:
    expanded = os.path.expanduser(text)  # noqa: PTH111 (pathlib's raises for `~nobody-here`)
    if not text or expanded.startswith("~"):
        raise click.BadParameter(f"{text!r} is empty, or starts with a home folder that does not exist")
    return Path(expanded).absolute()


def store_options(command: _Command) -> _Command:
    """Adds `data_dir` and `redis_url` to a command's arguments."""
    where = "Where the private Redis keeps its files; by default, samedeal in your user's data folder."
    outside = "Use this Redis, Valkey or cluster node instead of a private one."
    command = setting("--redis-url", type=addresses.redis_url, metavar="URL", help=outside)(command)
    return setting("--data-dir", type=_folder, metavar="DIR", help=where)(command)


def default_data_dir() -> Path:
    from platformdirs import user_data_path

    return user_data_path("samedeal")


@contextmanager
def store_url(
    data_dir: Path | None, redis_url: str | None, *, create: bool = False, read_only: bool = False
) -> Iterator[str]:
    """The outside Redis, the running server's private one, or a private one started for the duration.

    Unless `create` is set, a folder that holds no store is refused: its name was probably mistyped.
    """
    if redis_url:
        yield redis_url
        return
    from samedeal.store.private.server import borrow_private_redis

    with borrow_private_redis(data_dir or default_data_dir(), create=create, read_only=read_only) as url:
        yield url
