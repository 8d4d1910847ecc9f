"""Players who make scripted moves, on a schedule or flat out, and the measuring of a stretch of that."""

import asyncio
import gc
import itertools
import random
import time
from array import array
from time import perf_counter

from samedeal_rules import MAX_MOVES
from tests.bench.sockets import Socket
from tests.support.wins import winning_line

GAME = "spider2"
SEED, _WIN = winning_line(GAME)
SEATS = 4
PATIENCE_S = 120
STANDINGS_PATIENCE_S = 10


def there_and_back(moves):
    """Legal moves for as long as a game may last: these, as many undos, and so on."""
    lap = [move.encode() for move in moves] + [b"undo"] * len(moves)
    return list(itertools.islice(itertools.cycle(lap), MAX_MOVES))


SCRIPT = there_and_back(_WIN[:-1])
"""A real win but for its last move, so cards turn, rows are dealt and runs are completed."""
HUMAN_SCRIPT = [
    step
    for count, move in enumerate(SCRIPT)
    for step in ([move, b"undo", move] if count % 8 == 7 else [move])
][: len(_WIN)]
"""The same win, with one move in ten an undo."""


class Player(Socket):
    """A system's subclass gives `send_move(seq, move)`, and `on_frame`, which calls the methods below."""

    script = SCRIPT

    def __init__(self):
        super().__init__()
        self.due = array("d")
        """When each move so far was due to be sent."""
        self.answered = 0
        self.seen = 0
        """How many of its moves the room's first seat has seen in the standings."""
        self.rivals = {}
        """For the first seat of a room: the other players, by whatever the standings call them."""
        self.keep_going_until = 0
        self.stretch = None

    def move(self, due):
        seq = len(self.due)
        self.due.append(due)
        self.send_move(seq, self.script[seq])

    def move_answered(self):
        now = perf_counter()
        self.stretch.replies.append(now - self.due[self.answered])
        self.answered += 1
        if self.answered < self.keep_going_until:
            self.move(now)

    def rival_seen(self, rival, moves):
        if moves > rival.seen:
            now = perf_counter()
            self.stretch.sightings.extend([now - due for due in rival.due[rival.seen : moves]])
            rival.seen = moves

    def refused(self, frame):
        self.stretch.refusal = self.stretch.refusal or frame


class Stretch:
    """One measured stretch of play. `await` one of its three loads for the figures."""

    def __init__(self, system, players, onlookers=()):
        self.system, self.players, self.sockets = system, players, [*players, *onlookers]
        self.replies, self.sightings, self.lags = array("d"), array("d"), array("d")
        self.refusal = None

    async def paced(self, rate, seconds, anyone=False):
        """Moves fall due at random, `rate` a second in all, and are sent whether or not replies keep up.

        The players take turns, or with `anyone` each move is by any of them, as among strangers.
        """

        async def load():
            chance = random.Random(sum(player.answered for player in self.players))
            turns = itertools.cycle(chance.sample(self.players, len(self.players)))
            due = perf_counter()
            for _ in range(round(rate * seconds)):
                due += chance.expovariate(rate)
                while (early := due - perf_counter()) > 0:
                    await asyncio.sleep(max(early, 0.001))  # uvloop would spin on less.
                self.lags.append(-early)
                (chance.choice(self.players) if anyone else next(turns)).move(due)

        return await self._measure(load)

    async def saturated(self, seconds):
        """Each player sends a move as soon as the last is answered."""

        async def load():
            self._let_loose(MAX_MOVES - 1)
            await asyncio.sleep(seconds)
            self._let_loose(0)

        return await self._measure(load)

    async def up_to(self, moves):
        """As saturated, until every game is `moves` long."""

        async def load():
            self._let_loose(moves)

        return await self._measure(load)

    def _let_loose(self, until):
        for player in self.players:
            player.keep_going_until = until
            if player.answered < until:
                player.move(perf_counter())

    async def _measure(self, load):
        for player in self.players:
            player.stretch, player.hear = self, player.on_frame
        for socket in self.sockets:
            socket.traffic = 0
        gc.disable()  # A collection in this process would pass for the server's latency.
        try:
            before = self._clocks()
            await load()
            await self._wait_for(self.players, lambda player: player.answered == len(player.due), PATIENCE_S)
            spent = {name: value - before[name] for name, value in self._clocks().items()}
            rivals = [rival for player in self.players for rival in player.rivals.values()]
            await self._wait_for(rivals, lambda rival: rival.seen == rival.answered, STANDINGS_PATIENCE_S)
        finally:
            gc.enable()
        return self._figures(spent)

    def _clocks(self):
        return {"wall": perf_counter(), "load": time.process_time(), **self.system.cpu_s()}

    async def _wait_for(self, players, is_done, patience_s):
        """The patience counts from the last reply, since a long stretch takes minutes on a slow machine."""
        replies, give_up_at = len(self.replies), perf_counter() + patience_s
        for player in players:
            while not is_done(player):
                if len(self.replies) > replies:
                    replies, give_up_at = len(self.replies), perf_counter() + patience_s
                if self.refusal:
                    raise RuntimeError(f"{self.system.name} refused a request: {self.refusal[:300]}")
                if not player.transport:
                    raise ConnectionError(f"{self.system.name} hung up on a player")
                if perf_counter() > give_up_at:
                    raise TimeoutError(f"{self.system.name} left a move unanswered, or unseen by rivals")
                await asyncio.sleep(0.005)

    def _figures(self, spent):
        moves, wall_s = len(self.replies), spent.pop("wall")
        figures = {f"{name}_us": 1e6 * seconds / moves for name, seconds in spent.items()}
        for name, samples in (("reply", self.replies), ("rivals", self.sightings), ("lag", self.lags)):
            if ordered := sorted(samples):
                for label, share in (("p50", 0.5), ("p99", 0.99), ("max", 1)):
                    figures[f"{name}_{label}_ms"] = 1000 * ordered[round(share * (len(ordered) - 1))]
        return figures | {
            "rate": moves / wall_s,
            "bytes": sum(socket.traffic for socket in self.sockets) / moves,
            "memory_mb": self.system.memory() / 1e6,
        }
