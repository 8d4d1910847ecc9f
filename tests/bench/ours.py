"""Same Deal under the benchmark: the real command, the real rules, and a real Redis."""

import asyncio
import re
from types import SimpleNamespace

import orjson
import psutil

from tests.bench.load import GAME, SEATS, SEED, Player
from tests.bench.system import System
from tests.support.processes import RedisProcess, ServerProcess
from tests.support.release import LAST_RELEASE, release_variables

ROW = re.compile(rb'"player":"(\w+)".*?"moves":(\d+)')
TICK = b'{"type":"tick"'


class OurPlayer(Player):
    token = None
    compact = False
    is_host = False

    async def ask(self, kind, **fields):
        self.send(orjson.dumps({"type": kind, **fields}))
        while (frame := await self.next_frame()).endswith(b'"push":true}') or frame.startswith(TICK):
            self.note_numbers(frame)
        if (reply := orjson.loads(frame))["type"] == "error":
            raise RuntimeError(reply)
        return reply

    async def hello(self):
        welcome = await self.ask("hello", protocol=1, token=self.token, compact=self.compact)
        self.id, self.token = welcome["player"].encode(), welcome["token"]
        return self

    async def join(self, room):
        self.room = room
        self._move = b'{"type":"move","room":"%b","seq":%%d,"move":"%%b"}' % room.encode()
        await self.ask("join", room=room)

    def note_numbers(self, frame):
        if self.compact and self.is_host and frame.startswith(b'{"type":"standings"'):
            self.numbers |= {row["n"]: row["player"].encode() for row in orjson.loads(frame)["rows"]}

    def send_move(self, seq, move):
        self.send(self._move % (seq, move))

    def on_frame(self, frame):
        if frame.startswith(b'{"type":"moved"'):
            self.move_answered()
        elif frame.startswith(b'{"type":"error"'):
            self.refused(frame)
        elif self.rivals and frame.startswith(TICK):
            while not self._inbox.empty():
                self.note_numbers(self._inbox.get_nowait())
            for n, moves, _, _ in orjson.loads(frame)["rows"]:
                if rival := self.rivals.get(self.numbers[n]):
                    self.rival_seen(rival, moves)
        elif self.rivals and frame.startswith(b'{"type":"standings"'):
            self.note_numbers(frame)
            for player, moves in ROW.findall(frame):
                if rival := self.rivals.get(player):
                    self.rival_seen(rival, int(moves))


class SameDeal(System):
    name = "Same Deal, not compact"
    compact = False
    variables = None

    async def start(self):
        self.redis = self.launch(RedisProcess("--appendfsync", "everysec"))
        self.server = self.launch(
            ServerProcess("--no-rate-limits", redis_url=self.redis.url, env=self.variables)
        )
        await self.solver_at_rest()

    async def solver_at_rest(self):
        """It fills the pool of deals after a first start, and would take a core from the measurement."""
        before = None
        while (now := [child.cpu_times()[:2] for child in self._solvers()]) != before or not now:
            before = now
            await asyncio.sleep(0.5)

    def _solvers(self):
        return [child for child in self.server.descendants() if "python" in child.name()]

    async def player(self, token=None):
        player = await self.connect(OurPlayer(), "/ws")
        player.token, player.compact = token, self.compact
        return await player.hello()

    async def seat_room(self, seats=SEATS):
        players = [await self.player() for _ in range(seats)]
        host = players[0]
        host.is_host, host.numbers = True, {}
        settings = {"countdown_s": 0, "time_limit_s": 86_400, "watch_delay_s": 0}
        room = (await host.ask("create", game=GAME, seed=SEED, **settings))["room"]
        for player in players:
            await player.join(room)
        await host.ask("start", room=room)
        for player in players:
            await player.ask("table", room=room)
        host.rivals = {player.id: player for player in players[1:]}
        return players

    async def seat(self, players):
        seated = await super().seat(players)
        await self.solver_at_rest()
        return seated


class Compact(SameDeal):
    name = "**Same Deal**"
    compact = True


class LastRelease(Compact):
    name = "Release 0e073ce"

    @property
    def variables(self):
        return release_variables(LAST_RELEASE)


class PrivateRedis(SameDeal):
    name = "Not compact, private Redis (`appendfsync always`)"

    async def start(self):
        self.server = self.launch(ServerProcess("--no-rate-limits"))
        (redis,) = [
            child for child in psutil.Process(self.server.pid).children() if "-server" in child.name()
        ]
        self.redis = SimpleNamespace(pid=redis.pid)
        await self.solver_at_rest()
