"""A backup is the store at one instant, however busy it is, and a restore puts a lost store right."""

import asyncio
import io
import os
from contextlib import ExitStack

import pytest
import redis

from samedeal.cli import main
from samedeal.store.backups import backup_file
from samedeal.store.backups.backup import restore, save
from samedeal.store.client.connection import ACL_RULES, connect
from tests.support.cluster import cluster
from tests.support.nodes import local_node
from tests.support.player import Crowd
from tests.support.processes import RedisProcess


async def saved(url):
    await save(url, file := io.BytesIO())
    return backup_file.read(file, "saved")


@pytest.mark.parametrize("on_a_cluster", [False, True])
async def test_a_backup_is_one_instant_of_a_store_that_never_rests(on_a_cluster):
    """Each writer adds a key and then counts it in another slot, as a result and its totals are stored."""

    async def keep_writing(writer):
        for count in range(1, 10**6):
            await db.call("SET", f"sd:{{{writer}-{count}}}:item", 1)
            await db.call("SET", f"sd:total:{writer}", count)

    with ExitStack() as stack:
        stores = stack.enter_context(cluster()) if on_a_cluster else [stack.enter_context(RedisProcess())]
        for store in stores:  # The documented rules are enough.
            redis.Redis.from_url(store.url).execute_command("ACL SETUSER sd on >secret", *ACL_RULES.split())
        url = stores[0].url.replace("//", "//sd:secret@")
        async with connect(url) as db:
            await db.call("HSET", "sd:large", *range(6000))
            writers = [db.tasks.spawn(keep_writing(writer)) for writer in range(8)]
            await asyncio.sleep(0.2)
            records = list(await saved(url))
            assert not any(writer.done() for writer in writers), "a pause fails no command"
    values = {record.key: record.items for record in records}
    for writer in range(8):
        items = sum(key.startswith(f"sd:{{{writer}-") for key in values)
        assert items - int(values[f"sd:total:{writer}"][0]) in (0, 1)
    large = [item for record in records if record.key == "sd:large" for item in record.items]
    assert set(large) == set(map(str, range(6000)))


async def test_a_restore_replaces_the_visitors_of_a_store_that_was_made_anew(local, own_redis):
    player = await local(name="Ann")
    await player.play(room := await player.solo(), ["t1-t6"])
    records = await saved(own_redis.url)
    async with local_node(f"{own_redis.url}/1") as anew, Crowd(anew) as crowd:
        await (await crowd(name="Ann again")).do("today")
        await restore(f"{own_redis.url}/1", records)
        again = await crowd(token=player.token)
        assert (again.id, (await again.do("table", room=room))["moves"]) == (player.id, 1)


async def test_nothing_crosses_between_two_databases_of_one_redis(local, own_redis):
    room, player, rival = await local.race()
    await restore(f"{own_redis.url}/1", await saved(own_redis.url))
    async with local_node(f"{own_redis.url}/1") as copy, Crowd(copy) as crowd:
        twin, rivals_twin = await crowd(token=player.token), await crowd(token=rival.token)
        for each in (twin, rivals_twin):
            await each.do("join", room=room)
        await twin.play(room, ["t1-t6", "deal"])
        await rivals_twin.sees(twin, moves=2)
        await twin.do("resign", room=room)
        await rivals_twin.sees(twin, status="resigned")
        await copy.store.players.ban(rival.id)
        await rivals_twin.closed()
    await rival.play(room, ["deal"])
    await rival.sees(rival, moves=1)
    assert (rival.rows[player.id]["moves"], rival.rows[player.id]["status"]) == (0, "playing")


def test_a_folder_gets_dated_copies_which_an_emptied_store_cannot_push_out(own_redis, tmp_path, capsys):
    def back_up():
        assert main(["backup", str(tmp_path), "--keep-days", "0", "--redis-url", own_redis.url]) == 0
        return sorted(tmp_path.glob("samedeal-2*.backup"))

    store = redis.Redis.from_url(own_redis.url)
    (unrelated := tmp_path / "games.backup").touch()
    (small,) = back_up()
    store.set("sd:games", os.urandom(1000))
    (full,) = back_up()
    assert (full > small, full.stat().st_mode & 0o777, unrelated.exists()) == (True, 0o600, True)
    store.flushall()
    assert back_up()[0] == back_up()[0] == full
    assert f"The last is {full.name}" in capsys.readouterr().out
