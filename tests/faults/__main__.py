"""A long run of the fault harness: `python -m tests.faults --faults 1000`."""

import argparse
import asyncio

from tests.faults.harness import Stage

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--faults", type=int, default=1000)
parser.add_argument("--seed", type=int, default=1)
args = parser.parse_args()
with Stage(args.seed) as stage:
    history = asyncio.run(stage.run(args.faults))
print(f"Nothing lost in {history.faults.total()} faults: {dict(history.faults)}")
print(f"{len(history.acknowledged):,} races, {history.moves:,} acknowledged moves")
print(f"Slowest refusal with Redis away: {max(history.refused_in_s):.2f} s")
print(f"Slowest move after its return: {max(history.resumed_in_s):.2f} s")
