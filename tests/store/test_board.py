from hypothesis import given
from hypothesis import strategies as st

from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store.client.connection import connect
from samedeal.store.rooms.encoding import MAX_TIME_MS, place
from samedeal.store.rooms.rooms import Change, Rooms, Snapshot
from samedeal_rules import MAX_MOVES
from samedeal_rules.ranking import RANK_BY, rank_key

SEATS = st.builds(
    Seat,
    time_ms=st.integers(0, 2) | st.integers(0, MAX_TIME_MS),
    moves=st.integers(0, 2) | st.integers(0, MAX_MOVES),
    progress=st.sampled_from([0, 1, 99]),
    status=st.sampled_from(["won", "playing", "timeout"]),
)


@given(st.sampled_from(RANK_BY), SEATS, SEATS)
def test_places_that_a_double_holds_exactly_order_seats_as_the_rules_do(rank_by, one, other):
    room = Room("CODE", "spider1", "seed", None, 0, rank_by=rank_by)
    places = [float(place(room, seat)) for seat in (one, other)]
    keys = [
        rank_key(
            rank_by, won=seat.status == "won", score=-seat.moves, progress=seat.progress, time_ms=seat.time_ms
        )
        for seat in (one, other)
    ]
    assert (places[0] < places[1], places[0] == places[1]) == (keys[0] < keys[1], keys[0] == keys[1])


async def test_close_times_ties_and_odd_scores_keep_their_order_through_a_restart(own_redis):
    results = {"e": (410, 61_004), "d": (410, 61_006), "b": (491, 500), "c": (491, 500), "a": (512, 1)}
    seats = {name: Seat(time_ms, moves=moves, status="won") for name, (moves, time_ms) in results.items()}
    room = Room("CODE", "spider1", "seed", None, 0, "finished", mode="open", rank_by="score")
    for _ in range(2):
        async with connect(own_redis.url) as db:
            await Rooms(db).write(Snapshot(0, b"", 0, 0, {}), Change(room, True, seats, {}))
            ranks = [(row.player, row.rank) for row in (await Rooms(db).board("CODE", 0, 10)).page]
            assert ranks == [("e", 1), ("d", 2), ("b", 3), ("c", 3), ("a", 5)]
            assert (await Rooms(db).board("CODE", 3, 1)).page[0].rank == 3
        own_redis.kill()
        own_redis.start()
