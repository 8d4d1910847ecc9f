"""`samedeal solve`: prints a winning line for a deal."""

import re
import time

import click

from samedeal.cli.options import Command, decoded
from samedeal.errors import Fatal
from samedeal_rules import GAMES, read_seed
from samedeal_rules import solve as find_win

_MOST_SECONDS = 3600


def _game(text: str) -> str:
    """Reads `Shady Lanes` and `spider-1` too."""
    for game in GAMES:
        if re.sub(r"[\s_-]", "", text.lower()) == game.replace("-", ""):
            return game
    raise click.BadParameter(f"there is no game {text[:40]!r}; the games are {', '.join(GAMES)}")


def _seed(game: str, text: str) -> str:
    try:
        return read_seed(game, text)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="'SEED'") from None


# A seed such as -5 is not a flag.
@click.command(
    cls=Command,
    short_help="Print a winning line for a deal.",
    epilog=f"The games are {', '.join(GAMES)}.",
    context_settings={"ignore_unknown_options": True},
)
@click.argument("game", type=_game)
@click.argument("seed", type=decoded)
@click.option(
    "--seconds",
    type=click.FloatRange(0, _MOST_SECONDS, min_open=True),
    default=30,
    show_default=True,
    metavar="N",
    help="Give up after this CPU time.",
)
def solve(game: str, seed: str, seconds: float) -> None:
    """Print the moves of a win, found by a search that knows every hidden card. Quote a SEED with spaces."""
    seed = _seed(game, seed)
    deadline = time.process_time() + seconds
    line = find_win(game, seed, give_up=lambda: not time.process_time() < deadline)
    if line is None:
        advice = " A larger --seconds may find one." if time.process_time() >= deadline else ""
        raise Fatal(f"No win was found, which is not the same as none existing.{advice}")
    print(*line)
