"""Several nodes on one store: Redis, Valkey, a cluster, TLS, and a failover."""

import asyncio
import subprocess
from contextlib import asynccontextmanager

import pytest
import redis
from redis.crc import key_slot

from samedeal.store.private.binary import fetch_valkey
from samedeal_rules import Game, verify_record
from tests.support.cluster import SLOTS_EACH, client_of, cluster
from tests.support.deals import stock_winnable
from tests.support.nodes import local_node
from tests.support.player import Crowd, eventually
from tests.support.processes import RedisProcess, ServerProcess, free_port, redis_binary, samedeal
from tests.support.relay import Relay
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")


@pytest.fixture(params=[redis_binary, fetch_valkey], ids=["on PATH", "valkey"])
def binary(request):
    return request.param()


@asynccontextmanager
async def split_race(url):
    """A race whose players, and a spectator, are on two nodes."""
    async with local_node(url) as one, local_node(url) as other, Crowd(one) as crowd:
        ann, bob, watcher = await crowd(), await crowd(other), await crowd(other)
        room = await ann.create(seed=SEED, public=True, watch_delay_s=0)
        await bob.do("join", room=room)
        await watcher.do("watch", room=room)
        await ann.do("start", room=room)
        await bob.push("table")
        yield room, ann, bob
        await bob.sees(ann, status="won")
        await ann.sees(bob, status="won")
        await watcher.until(lambda: sum(frame.get("status") == "won" for frame in watcher.frames) >= 2)
        assert verify_record([await crowd.json(f"/api/rooms/{room}/record")]).moves == 2 * len(WIN)
        await bob.do("hello", protocol=1, name="Bob")
        await ann.sees(bob, name="Bob")
        club = (await ann.do("create_club", name="Club", game="spider1"))["club"]
        await stock_winnable(one)
        await ann.begin((await ann.do("daily", game="spider1"))["room"])
        assert len((await bob.do("club", club=club))["board"]) == 1
        assert ((await bob.do("profile"))["total"], (await bob.do("rooms"))["rooms"]) == (1, [])
        assert (await crowd.get("/healthz"))[0] == 200


async def play_patiently(player, room, moves, first=0):
    for seq, move in enumerate(moves, first):
        while (reply := await player.ask("move", room=room, seq=seq, move=move)).get("code") == "unavailable":
            await asyncio.sleep(0.05)
        assert reply["moves"] == seq + 1


async def test_a_race_across_two_nodes(binary):
    with RedisProcess(binary=binary) as store:
        async with split_race(store.url + "/3") as (room, *players):
            await asyncio.gather(*(player.play(room, WIN) for player in players))


async def test_tls_and_a_password(tmp_path):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = (
        "--tls-port",
        port,
        "--tls-key-file",
        key,
        "--tls-cert-file",
        certificate,
        "--tls-auth-clients",
        "no",
    )
    with RedisProcess(*tls, "--requirepass", "p@ss/word"):
        url = f"rediss://:p%40ss%2Fword@127.0.0.1:{port}"
        async with split_race(f"{url}?ssl_ca_certs={certificate}") as (room, *players):
            await asyncio.gather(*(player.play(room, WIN) for player in players))
        assert "certificate verify failed" in samedeal("serve", "--port", 0, "--redis-url", url).stderr


async def test_a_cluster_of_three_with_the_rooms_slot_moved_in_mid_race(binary, tmp_path):
    with cluster(binary) as stores:
        masters = [client_of(store) for store in stores]
        async with split_race(stores[1].url) as (room, *players):
            slot = key_slot(room.encode())
            source, target = masters[slot // SLOTS_EACH], masters[(slot // SLOTS_EACH + 1) % 3]
            ids = {master: master.execute_command("CLUSTER", "MYID") for master in masters}

            async def all_play(start, end):
                await asyncio.gather(*(play_patiently(p, room, WIN[start:end], start) for p in players))

            await all_play(0, 20)
            target.execute_command("CLUSTER", "SETSLOT", slot, "IMPORTING", ids[source])
            source.execute_command("CLUSTER", "SETSLOT", slot, "MIGRATING", ids[target])
            await all_play(20, 30)
            playing = asyncio.create_task(all_play(30, 80))
            for key in source.execute_command("CLUSTER", "GETKEYSINSLOT", slot, 100):
                source.migrate("127.0.0.1", stores[masters.index(target)].port, key, 0, 5000)
                await asyncio.sleep(0.02)
            for master in (target, *masters):
                master.execute_command("CLUSTER", "SETSLOT", slot, "NODE", ids[target])
            await playing
            await all_play(80, None)
            assert target.exists(f"sd:{{{room}}}:room")
        assert "2 rooms" in samedeal("backup", tmp_path / "saved", "--redis-url", stores[0].url).stdout


async def test_on_sigterm_a_node_drains_and_its_player_goes_on_at_another(server, redis_url, crowd):
    with ServerProcess("--no-rate-limits", redis_url=redis_url) as leaving:
        rival, player = await crowd(), await crowd(leaving)
        room = await rival.create(seed=SEED)
        await player.do("join", room=room)
        await rival.do("start", room=room)
        await player.play(room, WIN[:10])
        for seq in range(10, 60):
            await player.send("move", room=room, seq=seq, move=WIN[seq])
        assert await asyncio.to_thread(leaving.stop) == 0
        assert await player.closed() == 1012
    acknowledged = max(frame["moves"] for frame in player.frames if frame["type"] == "moved")
    await rival.sees(player, online=False, moves=acknowledged)
    moved = await crowd(token=player.token)
    assert (await moved.play(room, WIN[acknowledged:], acknowledged))["status"] == "won"


async def test_when_a_node_dies_another_shows_its_players_as_away_and_stops_their_clocks(local, own_redis):
    with ServerProcess(redis_url=own_redis.url) as doomed:
        player, watcher = await local(doomed), await local()
        room = await player.solo()
        await watcher.do("watch", room=room)
        await watcher.sees(player, online=True)
        elapsed_ms = (await player.do("table", room=room))["elapsed_ms"]
        doomed.kill()
    await watcher.sees(player, online=False)
    table = await (await local(token=player.token)).do("table", room=room)
    assert (table["paused"], table["elapsed_ms"] < elapsed_ms + 4000) == (True, True)


async def test_after_a_failover_that_lost_moves_clients_who_are_ahead_resync(own_redis):
    following = ("--replicaof", "127.0.0.1", own_redis.port)
    redis.Redis.from_url(own_redis.url).config_set("repl-diskless-sync-delay", 0)
    with RedisProcess(*following) as replica, Relay(own_redis.port) as address:
        standby = redis.Redis.from_url(replica.url)
        async with local_node(f"redis://127.0.0.1:{address.port}") as node, Crowd(node) as crowd:
            room, player = await crowd.race(1, watch_delay_s=0)
            unjoined, watcher = await crowd(token=player.token), await crowd()
            await watcher.do("watch", room=room)
            await player.play(room, ["t1-t6"])
            await eventually(lambda: asyncio.to_thread(standby.exists, f"sd:{{{room}}}:log:{player.id}"))
            standby.replicaof("NO", "ONE")
            await unjoined.play(room, ["deal"], 1)
            await watcher.push("moved", moves=2)

            address.server_port = replica.port
            own_redis.kill()
            for person in (player, watcher):
                await person.push("table", moves=1)
            await player.play(room, ["t4-t10"], 1)
            # This socket's table is two moves long too, but of other moves.
            game = Game("spider1", "guide-433")
            changed = [game.play(move) for move in ("t1-t6", "t4-t10", "undo")]
            assert (await unjoined.play(room, ["undo"], 2))["piles"] == changed[-1]
