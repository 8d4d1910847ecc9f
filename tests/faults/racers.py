"""Players who race through any fault, as a careful client would, and remember what they were told."""

import asyncio
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from samedeal_rules import GAMES, Game, legal_moves
from tests.support.player import PATIENCE_S, Player

LOST = (OSError, WebSocketException)
SEATS = 3


class Racer:
    def __init__(self, nodes, chance):
        self.nodes, self.chance = nodes, chance
        self.line = self.token = self.id = self.room = self.series = None
        self.hang_up_next_move = False

    async def ask(self, kind, /, **fields):
        """Sends the same request, to any node, until it is settled."""
        while True:
            try:
                line = await self._connected()
                sent = await line.send(kind, **fields)
                if kind == "move" and self.hang_up_next_move:
                    self.hang_up_next_move = False
                    line.socket.transport.abort()
                reply = await line.reply(sent)
                if reply.get("code") != "unavailable":
                    return reply
                assert reply["reason"] != "server_fault"
            except TimeoutError:
                raise
            except LOST:
                await self.close()
            await asyncio.sleep(0.05)

    async def until(self, condition):
        """Waits, with pushes alone, for `condition(line)`."""
        while True:
            try:
                line = await self._connected()
                return await line.until(lambda line=line: condition(line))
            except TimeoutError:
                raise
            except LOST:
                await self.close()
                await asyncio.sleep(0.05)

    async def _connected(self):
        if self.line is None:
            # A node that is starting has its port open, and answers once it is ready.
            url = self.chance.choice(self.nodes).ws_url
            self.line = Player(await connect(url, proxy=None, open_timeout=PATIENCE_S))
            welcome = await self.line.ask("hello", protocol=1, token=self.token)
            if welcome["type"] == "welcome":
                self.token, self.id = welcome["token"], welcome["player"]
            reply = welcome
            if self.series and reply["type"] != "error":
                reply = await self.line.ask("join_series", series=self.series)
            if self.room and reply["type"] != "error":
                reply = await self.line.ask("join", room=self.room)
            if reply["type"] == "error":
                assert reply["code"] == "unavailable", reply
                raise ConnectionError
        return self.line

    async def close(self):
        if self.line:
            line, self.line = self.line, None
            line.socket.transport.abort()
            with suppress(*LOST):
                await line.close()

    async def play(self, game):
        """Random legal moves, until time is up or it stops of itself. `game` gets just those acknowledged."""
        await self.until(lambda line: line.pushes("table"))
        for _ in range(self.chance.choice((15, 1000))):
            move = self.chance.choice(legal_moves(game.name, game.view()) + ["undo"] * bool(game.undos))
            reply = await self.ask("move", room=self.room, seq=game.moves, move=move)
            if reply.get("code") == "game_over":
                break
            changed = game.play(move)
            assert reply.get("moves") == game.moves, reply
            assert reply["piles"] == (changed if reply["type"] == "moved" else game.view())
            await asyncio.sleep(self.chance.uniform(0, 0.1))
        await self.until(lambda line: any(frame.get("state") == "finished" for frame in line.frames))


async def race(racers, chance, history):
    """One race that ends by its time limit, and every check that needs its players."""
    host, name, seed = racers[0], chance.choice(GAMES), f"fault-{chance.random()}"
    daily = await host.ask("daily", game=chance.choice(GAMES))
    history.dailies[daily["game"], daily["date"]].add((daily["room"], daily["commitment"]))
    settings = {"game": name, "seed": seed, "countdown_s": 1, "time_limit_s": chance.randint(2, 5)}
    code = (await host.ask("create", key=seed, **settings))["room"]
    for racer in racers:
        racer.room = code
        await racer.close()
        assert (await racer.ask("join", room=code))["type"] == "room"
    await host.ask("start", room=code)
    games = [Game(name, seed) for _ in racers]
    await asyncio.gather(*(racer.play(game) for racer, game in zip(racers, games, strict=True)))

    board = results((await host.ask("leaderboard", room=code))["rows"])
    for racer, game in zip(racers, games, strict=True):
        assert (await racer.ask("table", room=code))["piles"] == game.view()
        await racer.until(lambda line: results(line.rows[player] for player in line.order) == board)
    history.acknowledged[code] = {
        racer.id: list(game.history) for racer, game in zip(racers, games, strict=True)
    }


def results(rows):
    return [
        [row[name] for name in ("player", "moves", "score", "progress", "status", "time_ms")] for row in rows
    ]
