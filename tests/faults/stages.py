"""Two real nodes and a real Redis, all on loopback, and the faults that can befall them."""

import asyncio
import random
import shutil
import signal
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from types import SimpleNamespace

import hiredis
import psutil
import redis

from samedeal.model.outages import RETURN_MS
from samedeal.store import keys
from samedeal.store.private.files import log_files
from samedeal.store.private.server import own_private_redis
from tests.faults import checks
from tests.faults.history import History
from tests.faults.racers import Racer
from tests.faults.torn import EXEC, MULTI, SET
from tests.support.cluster import client_of, cluster
from tests.support.player import GUIDE, eventually, http_get
from tests.support.processes import RedisProcess, ServerProcess, samedeal, wait_until
from tests.support.relay import Relay


class Stage(ExitStack):
    """The faults that need nothing of the store but its processes. A subclass starts those."""

    FAULTS = (
        "kill_a_node",
        "kill_nodes_amid_handlers",
        "kill_redis",
        "flush_scripts",
        "cut_clients_off",
        "back_up_and_restore",
        "stop_every_node",
    )

    def __init__(self, seed):
        super().__init__()
        self.chance, self.history, self.racers = random.Random(seed), History(), []

    def __enter__(self):
        with ExitStack() as stack:
            self.stores, self.url = self.start_store(stack)
            self.nodes = [
                stack.enter_context(ServerProcess("--no-rate-limits", redis_url=self.url)) for _ in range(2)
            ]
            self.push(stack.pop_all())
        return self

    @property
    def tokens(self):
        return [racer.token for racer in self.racers if racer.token]

    def add_racers(self, count):
        self.racers += [Racer(self.nodes, random.Random(self.chance.random())) for _ in range(count)]
        return self.racers[-count:]

    def ask_store(self, key, *command):
        """The reply of whichever of the stores holds the key."""
        for store in self.stores:
            with client_of(store) as client:
                try:
                    return client.execute_command(command[0], key, *command[1:])
                except redis.exceptions.MovedError:
                    continue
        raise LookupError(key)

    async def kill_a_node(self):
        node = self.chance.choice(self.nodes)
        node.kill()
        await asyncio.to_thread(node.start)

    async def kill_nodes_amid_handlers(self):
        """Both die a few commands after a room has finished, with its points, ratings or packing owed."""

        async def next_finish(store, commands_later):
            async with redis.asyncio.Redis.from_url(store.url) as client, client.monitor() as monitor:
                seen = b""
                while not seen.endswith(b':ended" "room"'):
                    seen = await monitor.connection.read_response()
                for _ in range(commands_later):
                    await monitor.connection.read_response()
                for node in self.nodes:
                    node.process.send_signal(signal.SIGSTOP)  # Quicker than `kill`, which looks for children.
                return seen.split(b'"')[-4].decode()

        watches = [asyncio.create_task(next_finish(each, self.chance.randint(0, 40))) for each in self.stores]
        done, others = await asyncio.wait(watches, timeout=60, return_when=asyncio.FIRST_COMPLETED)
        for watch in others:
            watch.cancel()
        for node in self.nodes:
            node.kill()
        self.history.handlers_cut_short += self.ask_store(done.pop().result(), "EXISTS")
        await asyncio.gather(*(asyncio.to_thread(node.start) for node in self.nodes))

    async def stop_every_node(self):
        """For long enough to be an outage, which a race's time limit must not count."""
        probe = Racer(self.nodes, self.chance)
        probe.room = (await probe.ask("create", key="once", countdown_s=0, time_limit_s=600, **GUIDE))["room"]
        before = await probe.ask("start", room=probe.room)
        for node in self.nodes:
            node.kill()
        await asyncio.sleep(2.1)
        await asyncio.gather(*(asyncio.to_thread(node.start) for node in self.nodes))
        await probe.ask("move", room=probe.room, seq=0, move="deal")
        assert (await probe.ask("lookup", room=probe.room))["ends_at"] >= before["ends_at"] + 2100 + RETURN_MS
        await probe.ask("resign", room=probe.room)
        await probe.close()

    async def kill_redis(self):
        store = self.chance.choice(self.stores)
        store.kill()
        await asyncio.to_thread(store.start)

    async def flush_scripts(self):
        with client_of(self.chance.choice(self.stores)) as client:
            client.script_flush()

    async def cut_clients_off(self):
        for racer in self.chance.sample(self.racers, 3):
            racer.hang_up_next_move = True

    async def back_up_and_restore(self):
        """Play goes on. The copy is then served by a node of its own, and must agree with itself."""
        with RedisProcess() as spare:
            path, told = spare.folder / "under-load.backup", dict(self.history.acknowledged)
            signed_in = self.tokens
            for _ in range(20):  # After the fault before, Redis may be a moment in coming back.
                if (
                    saved := await asyncio.to_thread(samedeal, "backup", path, "--redis-url", self.url)
                ).returncode == 0:
                    break
            assert saved.returncode == 0, saved.stderr
            await asyncio.to_thread(samedeal, "restore", path, "--redis-url", spare.url, check=True)
            with ExitStack() as stack:
                node = await asyncio.to_thread(
                    stack.enter_context, ServerProcess("--no-rate-limits", redis_url=spare.url)
                )
                await checks.check_restored(node, spare.url, signed_in, told)

    async def _start_a_game(self, nodes):
        probe = Racer(nodes, self.chance)
        probe.room = (await probe.ask("create", mode="solo", key="once", **GUIDE))["room"]
        await probe.ask("start", room=probe.room)
        await probe.until(lambda line: line.pushes("table"))
        await probe.ask("move", room=probe.room, seq=0, move="deal")
        return probe

    async def _outage(self, begin, end):
        probe = await self._start_a_game(self.nodes)
        move = {"room": probe.room, "seq": 1, "move": "undo"}
        await asyncio.to_thread(begin)
        with timing(self.history.refused_in_s):
            assert (await probe.line.ask("move", **move))["code"] == "unavailable"
        status, _, _ = await asyncio.to_thread(http_get, self.nodes[0].url + "/healthz")
        assert status == 503
        await asyncio.to_thread(end)
        with timing(self.history.resumed_in_s):
            assert (await probe.ask("move", **move))["moves"] == 2
        await probe.ask("resign", room=probe.room)
        await probe.close()


class ClusterStage(Stage):
    def start_store(self, stack):
        stores = stack.enter_context(cluster())
        return stores, stores[0].url

    async def kill_redis(self):
        """A shard serves two seconds after its start. A node that the next fault started sooner would end."""
        await super().kill_redis()
        for store in self.stores:
            with client_of(store) as client:
                await asyncio.to_thread(wait_until, partial(_serves, client), "the cluster to serve")


def _serves(client):
    return client.execute_command("CLUSTER INFO")["cluster_state"] == "ok"


class _RedisOnASmallDisk(RedisProcess):
    def command(self):
        """With the signal ignored, a write past the limit on file size fails as on a full disk."""
        return ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh", *super().command()]


class SingleStage(Stage):
    """One Redis behind a relay. A player who moves in each outage times the refusal and the return."""

    FAULTS = (
        *Stage.FAULTS,
        *("kill_a_node_before_its_handlers", "drop_a_reply", "freeze_redis", "fill_memory"),
        *("fill_the_disk", "fail_over_and_back"),
    )

    def start_store(self, stack):
        # The append-only file is never rewritten, so it holds every write that there has been.
        flags = (
            "--appendfsync",
            "always",
            "--auto-aof-rewrite-percentage",
            0,
            "--repl-diskless-sync-delay",
            0,
        )
        self.redis = stack.enter_context(_RedisOnASmallDisk(*flags))
        self.relay = stack.enter_context(Relay(self.redis.port))
        return [self.redis], f"redis://127.0.0.1:{self.relay.port}"

    @property
    def log_file(self):
        (path,) = self.redis.folder.glob("appendonlydir/*.incr.aof")
        return path

    async def kill_a_node_before_its_handlers(self):
        """It dies once a game's end is stored, and before it hears so. The other node must do the rest."""
        doomed = self.chance.choice(self.nodes)
        probe = await self._start_a_game([doomed])
        self.relay.fatal_reply = b'"%s":[' % probe.id.encode()  # In the event that the resignation publishes.
        await probe.line.send("resign", room=probe.room)
        while self.relay.fatal_reply:
            await asyncio.sleep(0.005)
        doomed.kill()
        self.history.handlers_cut_short += self.ask_store(keys.room(probe.room, "ended"), "EXISTS")
        await eventually(lambda: asyncio.to_thread(self.ask_store, keys.player(probe.id, "history"), "ZCARD"))
        await asyncio.gather(probe.close(), asyncio.to_thread(doomed.start))

    async def drop_a_reply(self):
        # To a move, or to another write.
        self.relay.fatal_reply = self.chance.choice((b"*2\r\n:", b":1\r\n"))
        while self.relay.fatal_reply:
            await asyncio.sleep(0.02)

    async def kill_redis(self):
        await self._outage(self.redis.kill, self.redis.start)

    async def freeze_redis(self):
        send = self.redis.process.send_signal
        await self._outage(lambda: send(signal.SIGSTOP), lambda: send(signal.SIGCONT))

    async def fill_memory(self):
        with client_of(self.redis) as client:
            await self._outage(*(lambda size=size: client.config_set("maxmemory", size) for size in (1, 0)))

    async def fill_the_disk(self):
        """There is room for a part of one more write, after which Redis exits."""
        spare = self.chance.randint(0, 300)

        def fill():
            size = self.log_file.stat().st_size + spare
            psutil.Process(self.redis.pid).rlimit(psutil.RLIMIT_FSIZE, (size, size))
            self.redis.process.wait(60)

        await self._outage(fill, self.redis.start)

    async def fail_over_and_back(self):
        """Each time the old primary stays up as a replica, and keeps its connections."""
        with RedisProcess("--replicaof", "127.0.0.1", self.redis.port) as standby:
            for old, new in ((self.redis, standby), (standby, self.redis)):
                await self._outage(
                    lambda old=old: _fail_over(old),
                    lambda new=new: setattr(self.relay, "server_port", new.port),
                )


class PrivateStage(Stage):
    """The private Redis, which the product's own supervisor mends and starts again."""

    FAULTS = (*Stage.FAULTS, "tear_the_log", "delete_the_folder")

    def start_store(self, stack):
        self.folder = Path(stack.enter_context(TemporaryDirectory(prefix="samedeal-test-")), "data")
        url = stack.enter_context(own_private_redis(self.folder))
        return [SimpleNamespace(url=url)], url

    async def kill_redis(self):
        async with self._until_restarted() as process:
            process.kill()

    async def tear_the_log(self):
        """It dies while it writes a move, anywhere in that transaction. A power cut adds zeros."""
        probe = await self._start_a_game(self.nodes)
        extra_move = hiredis.pack_command(("APPEND", keys.log(probe.room, probe.id), "1 1 0 deal\n"))
        cut = self.chance.randrange(len(SET + EXEC))
        async with self._until_restarted() as process:
            process.suspend()
            wait_until(lambda: process.status() == psutil.STATUS_STOPPED, "Redis to stop")
            with log_files(self.folder)[-1].open("ab") as file:
                file.write(MULTI + extra_move + (SET + EXEC)[:cut] + bytes(self.chance.choice((0, 600))))
            process.kill()
        await probe.ask("move", room=probe.room, seq=1, move="undo")
        await self.kill_redis()  # The half-written move would come back now.
        await probe.ask("resign", room=probe.room)
        await probe.close()
        self.history.acknowledged[probe.room] = {probe.id: ["deal", "undo"]}

    async def delete_the_folder(self):
        async with self._until_restarted():
            shutil.rmtree(self.folder, ignore_errors=True)

    @asynccontextmanager
    async def _until_restarted(self):
        def answering_pid():
            with suppress(redis.RedisError), client_of(self.stores[0]) as client:
                return client.ping() and client.info("server")["process_id"]
            return None

        old = await asyncio.to_thread(wait_until, answering_pid, "Redis")
        yield psutil.Process(old)
        await asyncio.to_thread(wait_until, lambda: answering_pid() not in (None, old), "a new Redis")


def _fail_over(primary):
    with client_of(primary) as client:
        wait_until(lambda: client.info().get("slave0", {}).get("state") == "online", "the replica")
        client.execute_command("FAILOVER")
        wait_until(lambda: client.info()["master_failover_state"] == "no-failover", "the failover")


@contextmanager
def timing(seconds):
    began = monotonic()
    yield
    seconds.append(monotonic() - began)
