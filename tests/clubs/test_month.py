"""An office league of 24 for a month, held to an independent recount from the records."""

import asyncio
import random
import signal
import sys
from collections import defaultdict
from contextlib import ExitStack
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from samedeal.moderation import actions
from tests.support.player import PATIENCE_S, eventually
from tests.support.processes import ServerProcess

TEAMS, BEST_DAYS, TEAM_BEST = ["Sales", "Support", "Цех"], 15, 5
NEW_YORK = ZoneInfo("America/New_York")
"""Summer time begins there on 9 March 2031."""
DIES_AT_THE_TITLE = """
import os, signal, samedeal.cli
from samedeal.store.client.clock import Clock
from samedeal.store.contests.groups import GroupStore

make_clock, write = Clock.__init__, GroupStore.write

def shifted(clock):
    make_clock(clock)
    clock.shift_ms = {shift_ms}

async def write_and_die(store, code, stamp, parts, **checks):
    if (written := await write(store, code, stamp, parts, **checks)) and "title 2031-03-03" in parts:
        os.kill(os.getpid(), signal.SIGKILL)
    return written

Clock.__init__, GroupStore.write = shifted, write_and_die
samedeal.cli.main()
"""


def ranked(points):
    return {who: (1 + sum(other > own for other in points.values()), own) for who, own in points.items()}


async def recount(crowd, rooms, teams, best_days=None):
    earned = defaultdict(list)
    for room in rooms:
        rows = [row for row in (await crowd.json(f"/api/rooms/{room}/record"))["players"] if row["moves"]]
        keys = {row["player"]: (-row["progress"], row["moves"], row["time_ms"]) for row in rows}
        for player, key in keys.items():
            earned[player].append(1 + sum(other > key for other in keys.values()))
    points = {player: sum(sorted(days, reverse=True)[:best_days]) for player, days in earned.items()}
    by_team = {team: sorted((points[p] for p in points if teams[p] == team), reverse=True) for team in TEAMS}
    return ranked(points), ranked({team: sum(each[:TEAM_BEST]) for team, each in by_team.items()})


def tables(frame):
    return tuple(
        {row[who]: (row["rank"], row["points"]) for row in frame[table]}
        for table, who in (("table", "player"), ("team_table", "team"))
    )


@pytest.mark.timeout(180)
async def test_a_month_for_24_in_three_teams_and_then_the_final(league, local, own_redis):
    chance, store, rooms = random.Random(23), local.server.store, []
    code, owner, *others = await league(
        23,
        at="2031-03-01T15:00Z",
        own_deals=True,
        timezone=NEW_YORK.key,
        weekdays=[1, 2, 3, 4, 5],
        season={"start": "2031-03-03", "end": "2031-03-31"},
        best_days=BEST_DAYS,
        teams=TEAMS,
        team_best=TEAM_BEST,
    )
    members = [owner, *others]
    teams = {row["player"]: row["team"] for row in (await owner.do("deal_teams", club=code))["members"]}

    async def agrees():
        return tables(await league.show()) == await recount(local, rooms, teams, BEST_DAYS)

    for day in (date(2031, 3, 1) + timedelta(days=step) for step in range(31)):
        local.server.go_to(datetime(day.year, day.month, day.day, 23, 30, tzinfo=NEW_YORK).isoformat())
        if day.day == 12:
            members.append(latecomer := await local())
            await latecomer.do("join_club", club=code)
            await latecomer.do("set_team", club=code, team=teams.setdefault(latecomer.id, TEAMS[2]))
        if day.day == 17:
            await members.pop(5).do("leave_club", club=code)
        if day.day == 20:
            cheat = (await league.show(date="2031-03-04"))["board"][0]["player"]
            await actions.strike(store, rooms[1], cheat)
            await eventually(agrees)
        if day.isoweekday() > 5:
            assert await owner.refused("daily", club=code) == "not_found/no_such_day"
            continue
        assert (await league.show())["date"] == day.isoformat()
        assert day.day % 3 or await agrees()
        rooms.append(room := await league.deal())
        playing = chance.sample(members, 18)
        await asyncio.gather(
            *(league.game(player, room, chance.choice((0, 2, 2, 4, 6))) for player in playing)
        )

    # A second node sees the last midnight first, and is killed between giving the title and telling anyone.
    program = sys.executable, "-c", DIES_AT_THE_TITLE.format(shift_ms=store.db.clock.shift_ms + 1_803_000)
    with ExitStack() as stack:
        doomed = stack.push(ServerProcess(redis_url=own_redis.url, program=program))
        doomed.launch()
        assert await asyncio.to_thread(doomed.process.wait, PATIENCE_S) == -signal.SIGKILL
    local.server.skip(1810)
    table, team_table = await recount(local, rooms, teams, BEST_DAYS)
    shown = await league.show()
    assert (shown["period"]["finished"], len(shown["days"]), tables(shown)) == (True, 21, (table, team_table))
    (title,) = shown["champions"]
    assert {row["player"] for row in title["players"]} == {p for p, (rank, _) in table.items() if rank == 1}
    assert {row["team"] for row in title["teams"]} == {t for t, (rank, _) in team_table.items() if rank == 1}

    async def honours():
        titles = (await owner.do("player", player=title["players"][0]["player"]))["titles"]
        return [each["kind"] for each in titles if each["team"] is None]

    assert await eventually(honours) == ["season"]

    series = (await owner.do("create_series", game="spider1", club=code, qualify=8, rounds=1, countdown_s=0))[
        "series"
    ]
    for player in members:
        await player.do("join_series", series=series)
    race = (await owner.do("next_round", series=series))["room"]
    finalists = [player for player in members if table[player.id][0] <= 8]
    for player in members:
        assert ((await player.ask("join", room=race))["type"] == "room") == (player in finalists)
    for place, player in enumerate(finalists):
        await player.play(race, ["deal", "undo"] * (place + 1))
        await player.do("resign", room=race)
    assert tables(await owner.push("series", state="finished")) == await recount(local, [race], teams)
    assert [row["player"] for row in (await league.show())["champions"][0]["final"]] == [finalists[0].id]
