"""The solver, as a node's child: it reads `{job, game, seed, after, cpu_s}` and writes `{job, line}`."""

import json
import os
import sys
import time
from typing import Any

from samedeal_rules import solve


def _answer(job: dict[str, Any]) -> dict[str, Any]:
    # Processor time, so that a busy machine makes the search slower but no weaker.
    until = time.process_time() + job["cpu_s"]
    line = solve(job["game"], job["seed"], after=job["after"], give_up=lambda: time.process_time() > until)
    return {"job": job["job"], "line": line}


if __name__ == "__main__":
    try:
        for request in sys.stdin:
            print(json.dumps(_answer(json.loads(request))), flush=True)
    except BrokenPipeError:
        os._exit(0)  # The node is gone.
