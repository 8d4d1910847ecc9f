"""The page orders ghosts by itself, so its comparator is held to the server's ranking."""

import json
from itertools import product

import pytest

from samedeal_rules import ranking
from tests.page.test_page import node

GAMES = [
    {"progress": progress, "moves": moves, "score": 500 - moves, "time_ms": time_ms, "flagged": flagged}
    | {"status": "won" if progress == 100 else "playing"}
    for progress, moves, time_ms, flagged in product((0, 50, 100), (0, 90, 100), (1000, 3000), (False, True))
    if (moves or not progress) and (progress == 100 or not flagged)
]


@pytest.mark.parametrize("rank_by", ranking.RANK_BY)
def test_the_page_orders_games_as_the_server_does_and_names_the_gap_that_did_it(rank_by):
    def key(game):
        return ranking.sort_key(
            rank_by, **{name: game[name] for name in ("moves", "progress", "time_ms", "flagged")}
        )

    answers = json.loads(node("compare-games.ts", given={"rankBy": rank_by, "games": GAMES}))
    for (first, second), (order, gap) in zip(product(GAMES, GAMES), answers, strict=True):
        assert order == (key(first) > key(second)) - (key(first) < key(second)), (first, second)
        if first["status"] == second["status"] and max(key(first), key(second)) < ranking.UNRANKED:
            assert (gap < 0) - (gap > 0) == order, (first, second)
