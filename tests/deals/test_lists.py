import random

import pytest

from samedeal_rules import GAMES
from tests.deals.lists import SEEDS, TESTS, WANTED, read


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_of_each_shipped_list_is_what_it_claims(game):
    lists, chance = read(game), random.Random(game)
    for kind, holds in TESTS.items():
        seeds = lists[kind].split()
        assert len(set(seeds)) == len(seeds) == WANTED
        assert all(int(seed) in SEEDS[kind] for seed in seeds)
        sample = chance.sample(seeds, 3 if kind == "proven" else 10)
        assert [seed for seed in sample if not holds(game, seed)] == []
