"""A long run of the fault harness: `python -m tests.faults --faults 1000`.

It goes in slices. Each has its own seed and a new store, and deals each of its stage's faults twice.
The seed also picks the stage. To go on from an earlier run, give the seed that it named last.
"""

import argparse
import asyncio
import itertools
from time import monotonic

from structlog.testing import capture_logs

from tests.faults.harness import run
from tests.faults.history import History
from tests.faults.stages import ClusterStage, PrivateStage, SingleStage

STAGES = (SingleStage, PrivateStage, SingleStage, ClusterStage)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--faults", type=int, default=1000)
parser.add_argument("--seed", type=int, default=1, help="that of the first slice")
parser.add_argument("--cluster", action="store_true", help="on three shards alone")
args = parser.parse_args()

total = History()
for seed in itertools.count(args.seed):
    began, kind = monotonic(), ClusterStage if args.cluster else STAGES[seed % len(STAGES)]
    with capture_logs(), kind(seed) as stage:
        history = asyncio.run(run(stage, 2 * len(stage.FAULTS)))
    total.add(history)
    print(
        f"Seed {seed}, {kind.__name__}: {history.faults.total()} faults in {monotonic() - began:.0f} s",
        flush=True,
    )
    if total.faults.total() >= args.faults:
        break
print(f"Nothing lost in {total.faults.total()} faults: {dict(total.faults)}")
print(f"{len(total.acknowledged):,} races, {total.moves:,} acknowledged moves")
print(f"{total.rounds:,} rounds in {len(total.series):,} series, {total.matches:,} rated matches")
print(f"{total.leagues:,} leagues, each with a day and a final")
print(f"{total.handlers_cut_short:,} kills left the finished job owed")
if total.refused_in_s:
    print(f"Slowest refusal with Redis away: {max(total.refused_in_s):.2f} s")
    print(f"Slowest move after its return: {max(total.resumed_in_s):.2f} s")
print(f"To go on: --seed {seed + 1}")
