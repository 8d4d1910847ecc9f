"""After any step, every rank, point, rating and champion agrees with a plain recount from the records."""

import os
import random
from collections import Counter

import pytest

from tests.results.world import World

STEPS = Counter(round=7, match=7, day=4, strike=6, ban=2, unban=1, remove=2, delete=1)


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 2))))
async def test_random_evenings_matches_and_club_days(seed, local):
    local.server.router._handlers["move"].__self__.check_pace = True
    world = World(local, random.Random(seed))
    await world.begin()
    for step in world.chance.sample(list(STEPS.elements()), STEPS.total()):
        print(step)  # Shown if the test fails.
        await getattr(world, step)()
        await world.settle()
    for room in world.records:
        await world.read(room)
    await world.check(world.people)
