"""`samedeal solve`: prints a winning line for a deal."""

import argparse
import re
import time
import unicodedata

from samedeal.cli.flags import Commands
from samedeal.errors import Fatal
from samedeal_rules import GAMES, normalize_seed, solve
from samedeal_rules.shuffle import LONGEST_SEED

_MOST_SECONDS = 3600


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "solve",
        help="print a winning line for a deal",
        description="Print the moves of a win, found by a search that knows every hidden card.",
    )
    parser.add_argument("game", type=_game, metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("seed", type=_seed, metavar="SEED", help="the deal's seed; quote one that has spaces")
    parser.add_argument(
        "--seconds", type=_seconds, default=30, metavar="N", help="give up after this CPU time (default 30)"
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    deadline = time.process_time() + args.seconds
    line = solve(args.game, args.seed, give_up=lambda: time.process_time() > deadline)
    if line is None:
        advice = " A larger --seconds may find one." if time.process_time() > deadline else ""
        raise Fatal(f"No win was found, which is not the same as none existing.{advice}")
    print(*line)
    return 0


def _game(text: str) -> str:
    """Reads `Shady Lanes` and `spider-1` too."""
    for game in GAMES:
        if re.sub(r"[\s_-]", "", text.lower()) == game.replace("-", ""):
            return game
    raise argparse.ArgumentTypeError(f"there is no game {text[:40]!r}; the games are {', '.join(GAMES)}")


def _seed(text: str) -> str:
    seed = normalize_seed(text)
    if not 1 <= len(seed) <= LONGEST_SEED:
        raise argparse.ArgumentTypeError(f"a seed has 1 to {LONGEST_SEED} characters, not {len(seed)}")
    # Python turns the bytes of an argument that it cannot decode into surrogates.
    if any(unicodedata.category(character) == "Cs" for character in seed):
        raise argparse.ArgumentTypeError("the seed is not in this terminal's encoding; use UTF-8")
    return seed


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not 0 < float(text) <= _MOST_SECONDS:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number above 0 and up to {_MOST_SECONDS}")
    return float(text)
