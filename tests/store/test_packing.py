"""A packed room reads and writes as it did before, in a fraction of the memory."""

import asyncio
import random

import redis
from hypothesis import given
from hypothesis import strategies as st

from samedeal.model.room import SEATS, Room
from samedeal.model.seat import Seat, Status, chain_of
from samedeal.store.client.connection import connect
from samedeal.store.rooms.encoding import Entry
from samedeal.store.rooms.packed import pack_log, unpack_log
from samedeal.store.rooms.rooms import Change, Snapshot
from samedeal.store.store import Store
from samedeal_rules import verify_record
from tests.support.player import eventually
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
MOVES = st.sampled_from(["deal", "undo", "t1-t10", "t10-t1x13", "w-t3", "t3-f", "r2-c1", "draw"])
TIMES = st.integers(0, 300) | st.integers(0, 2**45)


@given(st.lists(st.builds(Entry, TIMES, TIMES, st.integers(0, 100), MOVES), min_size=1))
def test_a_log_comes_back_exactly(entries):
    log = b"".join(entry.encode() for entry in entries)
    assert list(unpack_log(pack_log(log))) == log.decode().splitlines()


async def add_finished_room(store, code, size, chance):
    """With ties, flagged wins, undos, hints, and people who never started."""
    room = Room(code, "spider1", SEED, None, 0, "finished", mode="open", rank_by="score", date="2026-01-02")
    seats, logs = {}, {}
    for number in range(size):
        status = chance.choice([Status.WAITING, Status.WON, Status.WON, Status.RESIGNED, Status.TIMEOUT])
        moves = chance.choices(
            ["deal", "t1-t2", "undo"], k=0 if status == "waiting" else chance.randint(0, 3)
        )
        player = f"{chance.getrandbits(48):012x}"
        seats[player] = Seat(
            time_ms=chance.randint(0, 1),
            chain=chain_of(moves) if moves else 0,
            moves=len(moves),
            status=status,
            hints=chance.choice([0, 0, 1]),
            joined_at=number // 2,
            flagged=chance.random() < 0.2,
            undos=moves.count("undo"),
        )
        if moves:
            logs[player] = b"".join(Entry(5 + at, at, 0, move).encode() for at, move in enumerate(moves))
    assert await store.rooms.write(Snapshot(0, b"", 0, 0, {}), Change(room, True, seats, {}, logs, WIN))
    return room, seats


async def all_that_is_read(rooms, code, seats):
    players = [*list(seats)[:12], "nobody"]
    boards = [
        await rooms.board(code, offset, limit, waiting=3, player=player, clean=clean)
        for offset, (limit, player) in enumerate(zip([200, 0, 1, 5] * 4, players, strict=False))
        for clean in (False, True)
    ]
    snapshot = await rooms.read(code, *players)
    logs = [await rooms.log(code, player, seat) for player, seat in seats.items()]
    return boards, snapshot[1:5], logs, await rooms.proof(code), await rooms.seats(code, players)


async def test_small_and_large_rooms_read_the_same_and_take_writes_once_packed(own_redis):
    keys, chance = redis.Redis.from_url(own_redis.url, decode_responses=True).keys, random.Random(1)
    async with connect(own_redis.url) as db:
        store = Store(db)
        for code, size in (("NONE", 0), ("ONE", 1), ("SMALL", SEATS), ("LARGE", 3 * SEATS)):
            room, seats = await add_finished_room(store, code, size, chance)
            stale, expected = await store.rooms.read(code), await all_that_is_read(store.rooms, code, seats)
            await asyncio.gather(store.packing.pack(room), store.packing.pack(room))
            assert await all_that_is_read(store.rooms, code, seats) == expected
            assert not await store.rooms.write(Snapshot(0, b"", 0, 0, {}), Change(room, True, {}, {}))
            assert keys(f"sd:{{{code}}}:log:*") == []
            if size < SEATS:
                continue
            clean = await store.rooms.board(code, 0, size, clean=True)
            fit = {p for p, seat in seats.items() if seat.started and seat.undos == seat.hints == 0}
            assert ({row.player for row in clean.page}, clean.page[0].rank) == (fit, 1)

            struck = next(player for player in fit if seats[player].moves)
            strike = Change(room, False, {struck: None}, {}, proof=["deal"])  # A proof can come late.
            assert not await store.rooms.write(stale, strike)
            assert await store.rooms.write(await store.rooms.read(code, struck), strike)
            after = await store.rooms.board(code, player=struck, clean=True)
            assert (after.total, after.seated, after.you) == (len(fit) - 1, size - 1, None)
            assert await store.rooms.proof(code) == ["deal"]
            assert not await db.call("HEXISTS", f"sd:{{{code}}}:logs", struck)
    assert sorted(keys("sd:{SMALL}:*")) == ["sd:{SMALL}:logs", "sd:{SMALL}:room"]


async def test_the_finished_job_packs_a_race_which_players_then_use_as_ever(local, own_redis):
    store = redis.Redis.from_url(own_redis.url, decode_responses=True)
    room, *players = await local.race(4, seed=SEED)
    await asyncio.gather(*(player.play(room, WIN) for player in players))
    await eventually(lambda: asyncio.to_thread(lambda: len(store.keys(f"sd:{{{room}}}:*")) == 2))
    assert sum(store.memory_usage(key, samples=0) for key in store.keys(f"sd:{{{room}}}:*")) < 4 * 1000

    ann, bob, *_ = players
    await bob.close()
    await ann.sees(bob, online=False, status="won")
    rematch = (await ann.do("rematch", room=room))["room"]
    bob = await local(token=bob.token)
    assert (await bob.do("join", room=room))["next_room"] == rematch
    assert (await bob.do("table", room=room))["moves"] == len(WIN)
    assert verify_record([await local.json(f"/api/rooms/{room}/record")]).moves == 4 * len(WIN)
    assert store.hkeys(f"sd:{{{room}}}:room") == ["packed"]
