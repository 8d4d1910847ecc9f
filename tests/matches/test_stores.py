"""Matches on a cluster, and through a backup."""

import asyncio

from samedeal.store.backups import backup
from tests.matches.playing import GAME, begin, find, play_match, record_a_game
from tests.support.cluster import cluster
from tests.support.nodes import local_node
from tests.support.player import Crowd
from tests.support.processes import redis_binary, samedeal


async def test_ratings_and_open_matches_move_from_a_cluster_to_one_server(own_redis, tmp_path, no_wait):
    async def seen_by(player):
        requests = ("ratings", "rating_history", "match_results", "profile")
        return [await player.do(kind, game=GAME) | {"id": 0} for kind in requests]

    with cluster(redis_binary()) as stores:
        async with local_node(stores[0].url) as node, Crowd(node) as crowd:
            ann, bob, gone = [await crowd(name=name) for name in ("Ann", "Bob", "Gone")]
            code = (await ann.do("recovery"))["code"]
            for rival in (bob, gone):
                await play_match(node, ann, rival)
            await gone.do("delete_me")
            left_open = await record_a_game(node, ann)
            before, shift_ms = await seen_by(ann), node.store.db.clock.shift_ms
            with (tmp_path / "saved").open("wb") as file:
                await backup.save(stores[1].url, file)
    restored = await asyncio.to_thread(samedeal, "restore", tmp_path / "saved", "--redis-url", own_redis.url)
    assert restored.returncode == 0, restored.stderr

    async with local_node(own_redis.url) as node, Crowd(node) as crowd:
        node.skip(shift_ms / 1000)
        ann, bob = await crowd(recovery=code), await crowd(token=bob.token)
        assert await seen_by(ann) == before
        assert (await find(bob))["room"] == left_open
        await begin(node, left_open, bob)
        await bob.play(left_open, ["deal"])
        await bob.do("resign", room=left_open)
        await bob.push("room", rated=True)
        assert (await ann.do("ratings", game=GAME))["you"]["matches"] == 3
