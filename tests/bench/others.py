"""The systems that Same Deal is set beside, and the client's side of each one's protocol."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from tests.bench.load import SEATS, SEED, Player
from tests.bench.sockets import BINARY
from tests.bench.system import System
from tests.support.processes import Process

PEERS = Path(__file__).parent / "peers"
NPM_VERSIONS = json.loads((PEERS / "package.json").read_text())["dependencies"]
OLDEST_NODE = 22


def node_version():
    if not shutil.which("node"):
        return None
    return subprocess.check_output(["node", "--version"], text=True).strip().removeprefix("v")


@cache
def installed_peers():
    """A copy of peers/ in the user's cache folder, with its packages."""
    version = node_version()
    if not version or int(version.partition(".")[0]) < OLDEST_NODE:
        raise SystemExit(
            f"The peers need Node.js {OLDEST_NODE} or later on PATH (found: {version}). "
            "Install it, or leave them out with --systems samedeal echo."
        )
    folder = user_cache_path("samedeal") / "bench-peers"
    shutil.copytree(PEERS, folder, dirs_exist_ok=True)
    command = ["npm", "install", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run(command, cwd=folder, stdout=sys.stderr, check=True)
    return folder


class PeerProcess(Process):
    def __init__(self, *program):
        super().__init__({"NODE_ENV": "production"})
        self.program = program

    def command(self):
        return [*self.program, self.port, SEED]

    def is_ready(self):
        return "listening" in self.latest_log


class EchoPlayer(Player):
    def send_move(self, seq, move):
        self.send(b'{"type":"move","room":"00000000","seq":%d,"move":"%b"}' % (seq, move))

    def on_frame(self, frame):
        self.move_answered()


class Echo(System):
    name = "`websockets` echo"

    async def start(self):
        self.server = self.launch(PeerProcess(sys.executable, PEERS / "echo.py"))

    async def seat_room(self):
        return [await self.connect(EchoPlayer(), "/") for _ in range(SEATS)]


class ColyseusPlayer(Player):
    JOINED, PATCH, REQUEST, RESPONSE = 10, 15, 21, 22
    NEXT_OBJECT = 255
    FIELD_BYTES = (2, 2, 1, 1)
    """The sizes of a row's fields, of which the first is `moves`."""

    def send_move(self, seq, move):
        # MessagePack: request 1, of type "move", with {seq, move}.
        body = b"\x01\xa4move\x82\xa3seq\xcd%b\xa4move%c%b" % (seq.to_bytes(2), 0xA0 + len(move), move)
        self.send(b"%c%b" % (self.REQUEST, body), BINARY)

    def on_frame(self, frame):
        if frame[0] == self.RESPONSE:
            self.refused(frame) if frame[2] else self.move_answered()
        elif frame[0] == self.PATCH and self.rivals:
            self._read_patch(frame)

    def _read_patch(self, frame):
        at, rival = 1, None
        while at < len(frame):
            if frame[at] == self.NEXT_OBJECT:
                rival, at = self.rivals.get(frame[at + 1]), at + 2
                continue
            field = frame[at] & 0x3F
            if rival and field == 0:
                self.rival_seen(rival, int.from_bytes(frame[at + 1 : at + 3], "little"))
            at += 1 + self.FIELD_BYTES[field]


class Colyseus(System):
    name = f"Colyseus {NPM_VERSIONS['@colyseus/core']}"
    FIRST_ROW = 2
    """Objects are numbered as they are made: the state, its array, then the rows."""

    async def start(self):
        self.server = self.launch(PeerProcess("node", installed_peers() / "colyseus.mjs"))

    async def seat_room(self):
        players, route = [], "create/race"
        for seat in range(SEATS):
            booking = await asyncio.to_thread(self._book, route, seat)
            route = f"joinById/{booking['roomId']}"
            path = "/{processId}/{roomId}?sessionId={sessionId}".format_map(booking)
            player = await self.connect(ColyseusPlayer(), path)
            await player.next_frame()
            player.send(bytes([player.JOINED]), BINARY)
            await player.next_frame()
            players.append(player)
        players[0].rivals = dict(enumerate(players[1:], self.FIRST_ROW + 1))
        return players

    def _book(self, route, seat):
        request = urllib.request.Request(
            f"http://127.0.0.1:{self.server.port}/matchmake/{route}",
            json.dumps({"seat": seat}).encode(),
            {"Content-Type": "application/json"},
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)


class BoardgamePlayer(Player):
    """Speaks Socket.IO. The answer to a move is the update whose standings count it."""

    MOVES = re.compile(rb'"moves":(\d+)')
    STANDINGS_END_BY = 400

    def __init__(self, match, seat):
        super().__init__()
        self.seat = seat
        action = f'{{"type":"MAKE_MOVE","payload":{{"type":"play","args":[%d,"%b"],"playerID":"{seat}"}}}}'
        self._move = f'42/race,["update",{action},0,"{match}","{seat}"]'.encode()

    def send_move(self, seq, move):
        self.send(self._move % (seq, move))

    def on_frame(self, frame):
        if frame == b"2":
            self.send(b"3")
        elif frame.startswith(b'42/race,["update"'):
            moves = self.MOVES.findall(frame, 0, self.STANDINGS_END_BY)
            if int(moves[self.seat]) > self.answered:
                self.move_answered()
            for seat, rival in self.rivals.items():
                self.rival_seen(rival, int(moves[seat]))


class Boardgame(System):
    name = f"boardgame.io {NPM_VERSIONS['boardgame.io']}"

    async def start(self):
        self.server = self.launch(PeerProcess("node", installed_peers() / "boardgame.mjs"))

    async def seat_room(self):
        players, match = [], os.urandom(4).hex()
        for seat in range(SEATS):
            player = await self.connect(BoardgamePlayer(match, seat), "/socket.io/?EIO=4&transport=websocket")
            await player.next_frame()
            player.send(b"40/race,")
            await player.next_frame()
            player.send(f'42/race,["sync","{match}","{seat}",null,{SEATS}]'.encode())
            await player.next_frame()
            players.append(player)
        players[0].rivals = dict(enumerate(players[1:], 1))
        return players
