"""The worked games in tests/vectors, and the wins among them."""

import json
from pathlib import Path

VECTORS = Path(__file__).parent.parent / "vectors"


def read_vector(name):
    """A worked game: its deal, and a list of its steps."""
    deal, *steps = map(json.loads, (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    return deal, steps


def winning_line(game):
    """A seed of that game, and the moves that win it."""
    deal, steps = read_vector(f"{game}-win")
    return deal["seed"], [step["move"] for step in steps]
