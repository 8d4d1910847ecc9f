import redis

from samedeal.errors import Unavailable
from tests.support.nodes import local_node
from tests.support.player import eventually


async def test_each_game_and_then_the_room_is_handled_though_a_handler_fails(local, own_redis):
    heard, failures = [], [Unavailable()]

    async def on_game(room, player, seat):
        heard.append((player, seat.status))

    async def on_room(room):
        if failures:
            raise failures.pop()
        heard.append(room.code)

    async def all_heard():
        return room in heard and not store.exists("sd:finishing", f"sd:{{{room}}}:ended")

    local.server.events.game_ended.subscribe(on_game)
    local.server.events.room_finished._handlers.insert(0, on_room)
    store = redis.Redis.from_url(own_redis.url)
    room, quitter, slow = await local.race(time_limit_s=60)
    await quitter.do("resign", room=room)
    local.server.skip(60)
    await eventually(all_heard)
    assert list(dict.fromkeys(heard)) == [(quitter.id, "resigned"), (slow.id, "timeout"), room]


async def test_another_node_runs_the_job_of_one_that_stopped(local, own_redis):
    room, player = await local.race(1)
    local.server.transactions._start_finished_job = lambda job: None
    await local.server.tasks.stop()
    await player.do("resign", room=room)
    store, players = redis.Redis.from_url(own_redis.url), local.server.store.players
    assert (store.scard(f"sd:{{{room}}}:ended"), await players.has_game(player.id, room)) == (2, True)

    async def handled():
        return not store.exists(f"sd:{{{room}}}:ended")

    async with local_node(own_redis.url):
        await eventually(handled)
    assert not await players.has_game(player.id, room)
    assert (await player.do("profile"))["total"] == 1
