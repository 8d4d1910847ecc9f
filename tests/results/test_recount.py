"""After any step, every rank, point, rating and champion agrees with a plain recount from the records."""

import os
import random

import pytest

from tests.results.world import World

STEPS = {"round": 6, "match": 7, "day": 4, "strike": 5, "ban": 1, "unban": 1, "remove": 1, "delete": 1}


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 2))))
async def test_random_evenings_matches_and_club_days(seed, local):
    local.server.router._handlers["move"].__self__.check_pace = True
    world = World(local, random.Random(seed))
    await world.begin()
    for step in world.chance.choices(list(STEPS), list(STEPS.values()), k=30):
        print(step)  # Shown if the test fails.
        await getattr(world, step)()
        await world.settle()
    for room in world.records:
        await world.read(room)
    await world.check(world.people)
