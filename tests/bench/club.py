"""A club of 200 who all play every day: what its page costs on day 3 and on day 300 of one season."""

import asyncio
import random
import statistics
from datetime import date, timedelta
from time import perf_counter

from samedeal.model.seat import Seat, Status
from samedeal.rooms.transactions import new_draft
from samedeal.store.contests.deals import Deal
from samedeal.store.rooms.rooms import Change, Snapshot
from samedeal.text import new_code
from tests.bench.load import GAME, SEED
from tests.bench.report import number, print_table
from tests.support.nodes import local_node
from tests.support.player import Crowd
from tests.support.processes import RedisProcess

MEMBERS, DAYS, ASKS = 200, (3, 300), 60
FIRST_DAY = date(2031, 1, 1)


async def _play_day(node, day, players, chance):
    """Stores the day's daily with everyone's finished game, without playing the moves."""
    now, code, deal = node.store.db.now(), new_code(), Deal(SEED, [])
    await node.store.deals.claim_daily(GAME, day.isoformat(), code, deal)
    chosen = {"mode": "open", "open_for_s": 43_000}
    draft = new_draft(code, GAME, deal, now, chosen=chosen, date=day.isoformat())
    for player in players:
        moves = chance.randint(1, 200)
        draft.put(
            player, Seat(moves * 900, moves=moves, progress=chance.randint(0, 99), status=Status.RESIGNED)
        )
    await node.store.rooms.write(*_first_write(draft))


def _first_write(draft):
    """With no finished job, which would look for the games' logs."""
    from_nothing = Snapshot(draft.now, b"", 0, 0, {})
    return from_nothing, Change(draft.room, True, dict(draft.seats), {})


async def _ms(work):
    began = perf_counter()
    await work
    return 1000 * (perf_counter() - began)


async def _measure(members, bystander, club):
    one = [await _ms(members[0].do("club", club=club)) for _ in range(ASKS)]
    crowd = asyncio.create_task(_ms(asyncio.gather(*(member.do("club", club=club) for member in members))))
    pings = []
    while not crowd.done():
        pings.append(await _ms(bystander.do("ping")))
    for member in members:
        member.forget()
    return [number(each) for each in (statistics.median(one), await crowd, max(pings))]


async def run(options):
    """The node shares this process, so that its clock can be moved. Times include the clients' work."""
    chance, rows = random.Random(0), []
    season = {"start": FIRST_DAY.isoformat(), "end": "2031-12-31"}
    with RedisProcess() as redis:
        async with local_node(redis.url) as node, Crowd(node) as crowd:
            await node.tasks.stop()  # No solver runs beside the measurement.
            node.go_to(f"{FIRST_DAY}T12:00Z")
            bystander, *members = await crowd.several(MEMBERS + 1)
            club = (await members[0].do("create_club", name="Club", game=GAME, season=season, best_days=250))[
                "club"
            ]
            for member in members:
                await member.do("join_club", club=club)
            for day in range(1, DAYS[-1] + 1):
                await _play_day(
                    node, FIRST_DAY + timedelta(day - 1), [member.id for member in members], chance
                )
                first = await _ms(members[0].do("club", club=club))
                if day in DAYS:
                    rows.append([day, number(first), *await _measure(members, bystander, club)])
                members[0].forget()
                node.skip(86_400)
    print_table(
        ["Day", "First of the day, ms", "One page, ms", "200 at once, ms", "Longest ping meanwhile, ms"], rows
    )
