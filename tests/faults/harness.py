"""Plays races, series, leagues and matches while a seed deals faults, and then checks the store."""

import asyncio
import random

from tests.faults import checks
from tests.faults.competitions import league, match, series
from tests.faults.racers import SEATS, race
from tests.faults.stages import SingleStage

PARTIES = ((race, SEATS), (race, SEATS), (series, 3), (league, 3), (match, 2))


async def run(stage, count):
    """Every kind of fault comes once before any comes again."""
    dealing, history = True, stage.history

    async def keep_playing(play, racers, chance):
        while dealing:
            await play(racers, chance, history)

    async with asyncio.TaskGroup() as parties:
        for play, size in PARTIES:
            parties.create_task(
                keep_playing(play, stage.add_racers(size), random.Random(stage.chance.random()))
            )
        hand = []
        for _ in range(count):
            await asyncio.sleep(stage.chance.uniform(0.1, 0.6))
            hand = hand or stage.chance.sample(stage.FAULTS, len(stage.FAULTS))
            await getattr(stage, fault := hand.pop())()
            history.faults[fault] += 1
        dealing = False
    for racer in stage.racers:
        await racer.close()
    await check(stage)
    return history


async def check(stage):
    history, node = stage.history, stage.nodes[0]
    for each in stage.nodes:
        assert "Traceback" not in each.log, each.log[each.log.find("Traceback") :][:4000]
    checks.check_records(node, history.acknowledged)
    if isinstance(stage, SingleStage):
        checks.check_deadlines(stage.log_file.read_bytes(), history.acknowledged)
    assert {len(rooms) for rooms in history.dailies.values()} == {1}, "a day had two dailies"

    history.rounds, history.matches = await checks.check_store(node, stage.url, stage.tokens)
