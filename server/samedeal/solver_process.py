"""The child process for long searches. It reads one JSON job to a line, and answers each with its `job`.

| Job | Answer |
| --- | --- |
| `{game, seed, after, cpu_s}` | `{line}`: a win from the position after those moves, or null |
| `{kind: "hint", game, seed, after, openings}` | `{line}`: the win that hints follow from there, or null |
| `{kind: "bot", game, seed, level}` | `{moves, won}`: a bot's game, as `[time_ms, move, progress]` |
"""

import json
import os
import sys
import time
from typing import Any

from samedeal.bot_levels import LEVELS
from samedeal_rules import Game, solve

Job = dict[str, Any]


def _solve(job: Job) -> Job:
    # Processor time, so that a busy machine makes the search slower but no weaker.
    until = time.process_time() + job["cpu_s"]
    line = solve(job["game"], job["seed"], after=job["after"], give_up=lambda: time.process_time() > until)
    return {"line": line}


def _search_for_hint(job: Job) -> Job:
    game = Game(job["game"], job["seed"])
    game.play_all(job["after"])
    return {"line": game.search(job["openings"])}


def _play_as_bot(job: Job) -> Job:
    moves = LEVELS[job["level"]].timed_game(job["game"], job["seed"])
    return {"moves": moves, "won": bool(moves) and moves[-1][2] == 100}


_KINDS = {"solve": _solve, "hint": _search_for_hint, "bot": _play_as_bot}

if __name__ == "__main__":
    try:
        for job in map(json.loads, sys.stdin):
            print(json.dumps({"job": job["job"], **_KINDS[job.get("kind", "solve")](job)}), flush=True)
    except BrokenPipeError:
        os._exit(0)  # The node is gone.
