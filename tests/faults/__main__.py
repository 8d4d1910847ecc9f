"""A long run of the fault harness: `python -m tests.faults --faults 1000`."""

import argparse
import asyncio

from tests.faults.harness import run
from tests.faults.stage import ClusterStage, SingleStage

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--faults", type=int, default=1000)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--cluster", action="store_true", help="on three shards, with the faults that suit them")
args = parser.parse_args()


def show_progress():
    if (count := stage.history.faults.total()) % 25 == 0:
        print(f"{count} faults, {stage.history.moves:,} acknowledged moves", flush=True)


with (ClusterStage if args.cluster else SingleStage)(args.seed) as stage:
    history = asyncio.run(run(stage, args.faults, show_progress))
print(f"Nothing lost in {history.faults.total()} faults: {dict(history.faults)}")
print(f"{len(history.acknowledged):,} races, {history.moves:,} acknowledged moves")
print(f"{history.rounds:,} rounds in {len(history.series):,} series, {history.matches:,} rated matches")
print(f"{history.handlers_cut_short:,} kills left the finished job owed")
if history.refused_in_s:
    print(f"Slowest refusal with Redis away: {max(history.refused_in_s):.2f} s")
    print(f"Slowest move after its return: {max(history.resumed_in_s):.2f} s")
