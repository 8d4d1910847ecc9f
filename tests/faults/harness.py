"""Races on two real nodes and a real Redis, all on loopback, while faults are dealt to them by a seed."""

import asyncio
import json
import random
import re
import signal
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager
from time import monotonic

import redis

from samedeal.store.model import seat_from
from samedeal_rules import verify_record
from tests.faults.racers import SEATS, Racer, race
from tests.support.player import GUIDE, http_get
from tests.support.processes import RedisProcess, ServerProcess
from tests.support.relay import Relay

TABLES = 3
ROOM_STATES = ("lobby", "countdown", "playing", "finished")
SEAT_STATES = ("waiting", "playing", "timeout")


class History:
    def __init__(self):
        self.faults = Counter()
        self.acknowledged = {}
        self.dailies = defaultdict(set)
        self.refused_in_s = []
        self.resumed_in_s = []

    @property
    def moves(self):
        return sum(len(moves) for players in self.acknowledged.values() for moves in players.values())


class Stage(ExitStack):
    def __init__(self, seed):
        super().__init__()
        self.chance, self.history = random.Random(seed), History()

    def __enter__(self):
        with ExitStack() as stack:
            # The append-only file is never rewritten, so it holds every write that there has been.
            flags = ("--appendfsync", "always", "--auto-aof-rewrite-percentage", 0)
            self.redis = stack.enter_context(RedisProcess(*flags))
            self.relay = stack.enter_context(Relay(self.redis.port))
            url = f"redis://127.0.0.1:{self.relay.port}"
            self.nodes = [
                stack.enter_context(ServerProcess("--no-rate-limits", redis_url=url)) for _ in range(2)
            ]
            self.push(stack.pop_all())
        self.racers = [self._racer() for _ in range(TABLES * SEATS)]
        self.probe = self._racer()
        return self

    def _racer(self):
        return Racer(self.nodes, random.Random(self.chance.random()))

    def _command(self, *words):
        with redis.Redis.from_url(self.redis.url) as client:
            client.execute_command(*words)

    async def kill_a_node(self):
        node = self.chance.choice(self.nodes)
        node.kill()
        await asyncio.to_thread(node.start)

    async def kill_redis(self):
        await self._outage(self.redis.kill, self.redis.start)

    async def freeze_redis(self):
        freeze, thaw = (
            lambda how=how: self.redis.process.send_signal(how) for how in (signal.SIGSTOP, signal.SIGCONT)
        )
        await self._outage(freeze, thaw)

    async def fill_memory(self):
        fill, free = (lambda size=size: self._command("CONFIG", "SET", "maxmemory", size) for size in (1, 0))
        await self._outage(fill, free)

    async def drop_a_reply(self):
        self.relay.fatal_reply = self.chance.choice(
            (b"*2\r\n:", b":1\r\n")
        )  # To a move, or to another write.
        while self.relay.fatal_reply:
            await asyncio.sleep(0.02)

    async def flush_scripts(self):
        self._command("SCRIPT", "FLUSH")

    async def cut_clients_off(self):
        for racer in self.chance.sample(self.racers, SEATS):
            racer.hang_up_next_move = True

    FAULTS = (
        kill_a_node,
        kill_redis,
        freeze_redis,
        fill_memory,
        drop_a_reply,
        flush_scripts,
        cut_clients_off,
    )

    async def _outage(self, begin, end):
        """A player who moves throughout times the refusal and the return."""
        probe = self.probe
        probe.room = (await probe.ask("create", mode="solo", key=str(self.chance.random()), **GUIDE))["room"]
        await probe.ask("start", room=probe.room)
        move = {"room": probe.room, "seq": 0, "move": "deal"}
        begin()
        with timing(self.history.refused_in_s):
            assert (await probe.line.ask("move", **move))["code"] == "unavailable"
        status, _, _ = await asyncio.to_thread(http_get, self.nodes[0].url + "/healthz")
        assert status == 503
        await asyncio.to_thread(end)
        with timing(self.history.resumed_in_s):
            assert (await probe.ask("move", **move))["moves"] == 1
        for kind in ("resign", "leave"):
            await probe.ask(kind, room=probe.room)

    async def run(self, count):
        """Each kind of fault comes once in every seven."""
        dealing = True

        async def keep_racing(racers, chance):
            while dealing:
                await race(racers, chance, self.history)

        async with asyncio.TaskGroup() as tables:
            for start in range(0, len(self.racers), SEATS):
                tables.create_task(
                    keep_racing(self.racers[start : start + SEATS], random.Random(self.chance.random()))
                )
            hand = []
            await self.probe.ask("daily", game="spider1")
            for _ in range(count):
                await asyncio.sleep(self.chance.uniform(0.1, 0.6))
                hand = hand or self.chance.sample(self.FAULTS, len(self.FAULTS))
                await (fault := hand.pop())(self)
                self.history.faults[fault.__name__] += 1
            dealing = False
        for racer in (*self.racers, self.probe):
            await racer.close()
        self._check_records()
        self._check_deadlines()
        assert {len(rooms) for rooms in self.history.dailies.values()} == {1}, "a day had two dailies"
        for node in self.nodes:
            assert "Traceback" not in node.log, node.log[node.log.find("Traceback") :][:4000]
        return self.history

    def _check_records(self):
        for code, acknowledged in self.history.acknowledged.items():
            record = json.loads(http_get(f"{self.nodes[0].url}/api/rooms/{code}/record")[2])
            verify_record([record])
            stored = {row["player"]: [move for _, move in row["replay"]] for row in record["players"]}
            assert stored == acknowledged, f"{code} does not hold each acknowledged move exactly once"

    def _check_deadlines(self):
        """In all that Redis ever wrote, no room or game went back a stage, or began or ended twice."""
        journal = b"".join(path.read_bytes() for path in self.redis.folder.glob("appendonlydir/*.incr.aof"))
        writes = re.findall(
            rb"HSET\r\n\S+\r\nsd:\{(\w+)\}:(room|seats)\r\n\S+\r\n(\w+)\r\n\S+\r\n([\[{].*)\r\n", journal
        )
        stages = defaultdict(list)
        for code, part, field, text in writes:
            if code.decode() in self.history.acknowledged:
                value = json.loads(text)
                if part == b"room":
                    stage = ROOM_STATES.index(value["state"]), value["starts_at"]
                else:
                    seat = seat_from(value)
                    stage = SEAT_STATES.index(seat.status), seat.origin, seat.ended_at
                if stages[code, field][-1:] != [stage]:
                    stages[code, field].append(stage)
        assert len(stages) == len(self.history.acknowledged) * (1 + SEATS)
        for whose, passed in stages.items():
            order = [stage[0] for stage in passed]
            last = len(ROOM_STATES if whose[1] == b"doc" else SEAT_STATES) - 1
            # An outage can make a start and an end fall due together.
            assert (order, order[-1]) == (sorted(set(order)), last), (whose, passed)


@contextmanager
def timing(seconds):
    began = monotonic()
    yield
    seconds.append(monotonic() - began)
