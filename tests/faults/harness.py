"""Plays races, series and matches on a stage while a seed deals it faults, and then checks the store."""

import asyncio
import random
from collections import defaultdict

from samedeal.store.client.connection import connect
from samedeal.store.store import Store
from tests.faults import checks
from tests.faults.competitions import match, series
from tests.faults.racers import SEATS, Racer, race
from tests.faults.stage import SingleStage

PARTIES = ((race, SEATS), (race, SEATS), (series, 3), (match, 2))


async def run(stage, count, on_fault=lambda: None):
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
            on_fault()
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

    async with connect(stage.url) as db:
        store = Store(db)
        rooms = await checks.every_room(store)
        await checks.check_results(store, rooms)
        history.matches = await checks.check_ratings(store, rooms)
    rounds = defaultdict(list)
    for code, snapshot in rooms.items():
        rounds[snapshot.room().series].append(code)
    history.rounds = 0
    for code in history.series:
        follower = Racer(stage.nodes, stage.chance)
        frame = await follower.ask("join_series", series=code, play=False)
        await follower.close()
        checks.check_totals(node, frame, rounds[code])
        history.rounds += len(rounds[code])
