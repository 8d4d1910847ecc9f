from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store.client.connection import connect
from samedeal.store.rooms.rooms import Change, Rooms, Snapshot


async def test_close_times_ties_and_odd_scores_keep_their_order_through_a_restart(own_redis):
    results = {"e": (410, 61_004), "d": (410, 61_006), "b": (491, 500), "c": (491, 500), "a": (512, 1)}
    seats = {
        name: Seat(time_ms, moves=moves, progress=100, status="won")
        for name, (moves, time_ms) in results.items()
    }
    room = Room("CODE", "spider1", "seed", None, 0, "finished", mode="open", rank_by="score")
    for _ in range(2):
        async with connect(own_redis.url) as db:
            await Rooms(db).write(Snapshot(0, b"", 0, 0, {}), Change(room, True, seats, {}))
            ranks = [(row.player, row.rank) for row in (await Rooms(db).board("CODE", 0, 10)).page]
            assert ranks == [("e", 1), ("d", 2), ("b", 3), ("c", 3), ("a", 5)]
            assert (await Rooms(db).board("CODE", 3, 1)).page[0].rank == 3
        own_redis.kill()
        own_redis.start()
