"""Measures what docs/performance.md reports, on loopback: `python -m tests.bench [PART …]`."""

import argparse
import inspect

import uvloop

from samedeal.listening import make_room_for
from tests.bench import (
    bots,
    broadcast,
    club,
    crowds,
    deals,
    first_load,
    flood,
    growth,
    level,
    match_limits,
    memory,
    page,
    race,
    ratings,
    returns,
    review,
    series,
    stock,
)

PARTS = {
    "human": race.human,
    "race": race.run,
    "hundred": race.hundred,
    "series": series.run,
    "club": club.run,
    "players": crowds.players,
    "returns": returns.reconnects,
    "restart": returns.restart,
    "entering": growth.entering,
    "spectators": crowds.spectators,
    "bystander": broadcast.bystander,
    "recap": broadcast.recap,
    "big-screen": broadcast.big_screen,
    "flood": flood.run,
    "length": growth.length,
    "daily": growth.daily,
    "ratings": ratings.run,
    "memory": memory.run,
    "first-load": first_load.run,
    "page": page.run,
    "level": level.run,
    "deals": deals.run,
    "stock": stock.run,
    "review": review.run,
    "bots": bots.run,
    "match-limits": match_limits.run,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
parser.add_argument("--runs", type=int, default=3)
parser.add_argument("--seconds", type=float, default=10, help="the length of a paced stretch")
parser.add_argument("--systems", nargs="+", choices=race.SYSTEMS, help="in place of a part's usual ones")
parser.add_argument("--deals", type=int, default=200)
options = parser.parse_args()
if unknown := set(options.parts) - PARTS.keys():
    parser.error(f"there is no part {unknown.pop()}")
make_room_for(11_000)
for name in options.parts or PARTS:
    print(f"\n## {name}", flush=True)
    if inspect.iscoroutine(work := PARTS[name](options)):
        uvloop.run(work)
