"""What must hold after any faults. Each check reads the store afresh, and trusts no node's memory."""

import asyncio
import json
import re
from collections import Counter, defaultdict
from time import monotonic

from samedeal.store import keys
from samedeal.store.client.connection import connect
from samedeal.store.rooms.encoding import seat_from
from samedeal.store.store import Store
from samedeal_rules import verify_record
from tests.faults.racers import SEATS
from tests.support import recount
from tests.support.player import PATIENCE_S, Crowd, eventually, http_get

ROOM_STATES = ("lobby", "countdown", "playing", "finished")
SEAT_STATES = ("waiting", "playing", "timeout")


def record_of(node, code):
    record = json.loads(http_get(f"{node.url}/api/rooms/{code}/record")[2])
    verify_record([record])
    return record


def check_records(node, acknowledged_by_room):
    for code, acknowledged in acknowledged_by_room.items():
        stored = {
            row["player"]: [move for _, move in row["replay"]] for row in record_of(node, code)["players"]
        }
        assert stored == acknowledged, f"{code} does not hold each acknowledged move exactly once"


def check_deadlines(journal, codes):
    """In all that Redis ever wrote, no room or game went back a stage, or began or ended twice."""
    writes = re.findall(
        rb"HSET\r\n\S+\r\nsd:\{(\w+)\}:(room|seats)\r\n\S+\r\n(doc|\w{12})\r\n\S+\r\n([\[{].*)\r\n", journal
    )
    stages, outage_ends = defaultdict(list), Counter()
    for code, part, field, text in writes:
        if code.decode() in codes:
            value = json.loads(text)
            if part == b"room":
                stage = ROOM_STATES.index(value["state"]), value["starts_at"]
                outage_end = value.get("outage_end", 0)
            else:
                seat = seat_from(value)
                stage = SEAT_STATES.index(seat.status), seat.origin, seat.ended_at
                outage_end = seat.outage_end
            passed = stages[code, field]
            if outage_end > outage_ends[code, field] and passed and passed[-1][0] == stage[0]:
                passed.pop()  # An outage has moved its start.
            outage_ends[code, field] = outage_end
            if passed[-1:] != [stage]:
                passed.append(stage)
    assert len(stages) == len(codes) * (1 + SEATS)
    for whose, passed in stages.items():
        order = [stage[0] for stage in passed]
        last = len(ROOM_STATES if whose[1] == b"doc" else SEAT_STATES) - 1
        # An outage can make a start and an end fall due together.
        assert (order, order[-1]) == (sorted(set(order)), last), (whose, passed)


async def check_store(node, url, tokens):
    """Histories, ratings and tables are what a recount gives. Returns how many rounds and matches."""
    async with connect(url) as db:
        store = Store(db)
        rooms = await every_room(store)
        await check_results(store, rooms)
        rounds = {tag_of(key): [] async for key in db.scan(keys.series("*"))}
    finished = [code for code, snapshot in rooms.items() if snapshot.room().finished and snapshot.total]
    records = {code: record_of(node, code) for code in finished}
    for code, snapshot in rooms.items():
        if series := snapshot.room().series:
            rounds[series].append(code)
        if snapshot.room().match and snapshot.total == 2 and code in records:
            is_fair = all(seat.outage_ms <= 15_000 for seat in snapshot.seats.values())
            assert records[code]["rated"] == is_fair, code
    for record in records.values():
        recount.check_record(record)
    async with Crowd(node) as crowd:
        follower = await crowd()
        for code, its_rooms in rounds.items():
            series = await follower.do("join_series", series=code, play=False)
            assert (series["state"] != "playing", sorted(series["rooms"])) == (True, sorted(its_rooms)), (
                series
            )
            recount.check_series(series, [records[room] for room in series["rooms"] if room in records])
        for club in {snapshot.room().club for snapshot in rooms.values()} - {None}:
            await check_league(follower, club, rooms)
        for token in tokens:
            await check_player(await crowd(token=token), records)
    return sum(map(len, rounds.values())), sum(bool(record.get("rated")) for record in records.values())


async def check_player(player, records):
    frames = [await player.do(kind, game="spider1") for kind in ("ratings", "rating_history")]
    recount.check_rating(player.id, *frames, list(records.values()))
    profile = await player.do("profile")
    while more := (await player.do("profile", offset=len(profile["history"])))["history"]:
        profile["history"] += more
    recount.check_history(player.id, profile, records)


async def check_restored(node, url, tokens, acknowledged_by_room):
    """The rooms that were in play at the backup end by their deadlines, and then all must agree."""
    give_up_at = monotonic() + PATIENCE_S
    while True:
        try:
            await check_store(node, url, tokens)
            break
        except AssertionError:
            if monotonic() > give_up_at:
                raise
            await asyncio.sleep(0.5)
    check_records(node, acknowledged_by_room)
    assert "Traceback" not in node.log, node.log


def tag_of(key):
    return key.partition("{")[2].partition("}")[0]


async def every_room(store):
    """Each room's snapshot, once the finished job has nothing left to do."""

    async def nothing_is_owed():
        return not [key async for key in store.db.scan(keys.room("*", "ended"))]

    await eventually(nothing_is_owed)
    codes = {tag_of(key) async for key in store.db.scan(keys.room("*"))}
    return {code: await store.rooms.read(code) for code in codes}


async def check_results(store, rooms):
    """Each finished room is packed, and each game that is over is in its player's history once."""
    played = defaultdict(list)
    for code, snapshot in rooms.items():
        assert bool(snapshot.packed) == snapshot.room().finished, f"{code} is not packed"
        for player, seat in snapshot.seats.items():
            played[player] += [] if seat.active else [code]
    async for key in store.db.scan(keys.player("*", "history")):
        played.setdefault(tag_of(key), [])
    for player, codes in played.items():
        _, results = await store.history.page(player, 0, len(rooms) + 1)
        counted = sum(stats.played for stats in (await store.history.stats(player)).values())
        assert (sorted(result.room for result in results), counted) == (sorted(codes), len(codes)), player


async def check_league(asker, code, rooms):
    """A club has one deal a day, its tables are what that room gives, and only qualifiers play its final."""
    own = {its_code: each.room().date for its_code, each in rooms.items() if each.room().club == code}
    assert len(set(own.values())) == len(own), f"{code} had two deals on one day"
    for room, date in own.items():
        club = await asker.ask("club", club=code, date=date)
        rows = [row for row in (await asker.ask("leaderboard", room=room))["rows"] if row["moves"]]
        points = {row["player"]: 1 + sum(other["rank"] > row["rank"] for other in rows) for row in rows}
        assert club["room"] == room, club
        if len(own) == 1:  # Or else the run went past midnight.
            assert {row["player"]: row["points"] for row in club["table"]} == points, club
            for team in club["team_table"]:
                assert team["points"] == sum(
                    row["points"] for row in club["table"] if row["team"] == team["team"]
                )
            qualified = {row["player"] for row in club["table"] if row["rank"] <= 2 and not row["left"]}
            for final in club["series"]:
                assert final["room"] is None or rooms[final["room"]].seats.keys() <= qualified, club
