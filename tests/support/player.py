"""A player on a bare socket, who keeps every frame and hides nothing of the protocol."""

import asyncio
import itertools
import json
import urllib.error
import urllib.request
from contextlib import AsyncExitStack, suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.schema import hold_to_schema

PATIENCE_S = 40
GUIDE = {"game": "spider1", "seed": "guide-433"}
"""`t1-t6` and `deal` are legal first moves here."""


class Player:
    def __init__(self, socket, check=None):
        self._check = check
        self.socket = socket
        self.frames = []
        self.rows = {}
        self.order = []
        self.id = self.token = self.welcome = None
        self._taken = set()
        self._ids = itertools.count()
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        with suppress(ConnectionClosed):
            async for text in self.socket:
                assert isinstance(text, str)
                self.frames.append(frame := json.loads(text))
                if self._check:
                    self._check(frame)
                if frame["type"] == "standings":
                    self.rows |= {row["player"]: row for row in frame["rows"]}
                    self.order = frame["order"]
                self._news.set()
        self._news.set()

    async def until(self, condition):
        """Waits for frames until `condition()` is true, and gives its value."""
        async with asyncio.timeout(PATIENCE_S):
            while not (value := condition()):
                if self._reader.done():
                    raise ConnectionError(f"closed with {self.socket.close_code}")
                self._news.clear()
                await self._news.wait()
        return value

    async def _take(self, fits):
        def find():
            for index, frame in enumerate(self.frames):
                if index not in self._taken and fits(frame):
                    self._taken.add(index)
                    return frame
            return None

        return await self.until(find)

    async def send(self, kind, /, **fields):
        request_id = next(self._ids)
        await self.socket.send(json.dumps({"type": kind, "id": request_id, **fields}))
        return request_id

    async def reply(self, request_id=None):
        return await self._take(lambda frame: "push" not in frame and frame.get("id") == request_id)

    async def ask(self, kind, /, **fields):
        return await self.reply(await self.send(kind, **fields))

    async def do(self, kind, /, **fields):
        """On a busy machine a deal takes long to prove, so it asks again for one, as the page does."""
        reply = await self.ask(kind, **fields)
        while reply.get("reason") == "no_deal_yet":
            reply = await self.ask(kind, **fields)
        assert reply["type"] != "error", reply
        return reply

    async def refused(self, kind, /, **fields):
        """The error, as `code/reason`."""
        reply = await self.ask(kind, **fields)
        assert reply["type"] == "error", reply
        assert reply["message"].endswith(".")
        return f"{reply['code']}/{reply['reason']}"

    async def push(self, kind, /, **expected):
        """The first push with these fields that has not been taken yet."""
        wanted = {"type": kind, "push": True, **expected}.items()
        return await self._take(lambda frame: wanted <= frame.items())

    def forget(self):
        self.frames.clear()
        self._taken.clear()

    def pushes(self, kind):
        return [frame for frame in self.frames if frame.get("push") and frame["type"] == kind]

    async def sees(self, other, **expected):
        """Waits for the standings to show these values in that player's row."""
        await self.until(lambda: other.id in self.order and expected.items() <= self.rows[other.id].items())
        return self.rows[other.id]

    async def hello(self, **fields):
        self.welcome = await self.do("hello", protocol=1, **fields)
        self.id, self.token = self.welcome["player"], self.welcome["token"]
        return self

    async def create(self, **settings):
        return (await self.do("create", **GUIDE | {"countdown_s": 0} | settings))["room"]

    async def begin(self, room):
        """Takes a seat in an open or solo room, and starts. Gives the table."""
        await self.do("join", room=room)
        await self.do("start", room=room)
        return await self.push("table", room=room)

    async def solo(self, **settings):
        room = await self.create(mode="solo", **settings)
        await self.do("start", room=room)
        await self.push("table", room=room)
        return room

    async def play(self, room, moves, first=0):
        """Gives the reply to the last move."""
        for seq, move in enumerate(moves, first):
            reply = await self.do("move", room=room, seq=seq, move=move)
        return reply

    async def closed(self):
        await asyncio.wait_for(asyncio.shield(self._reader), PATIENCE_S)
        return self.socket.close_code

    async def close(self):
        await self.socket.close()
        await self._reader


class Crowd(AsyncExitStack):
    """Makes players, and closes their sockets at the end."""

    def __init__(self, server):
        super().__init__()
        self.server = server

    async def socket(self, server=None, **options):
        url = (server or self.server).ws_url
        released = "PYTHONPATH" in getattr(server or self.server, "env", {})
        socket = await connect(url, proxy=None, max_size=None, close_timeout=1, **options)
        player = Player(socket, None if released else hold_to_schema)
        self.push_async_callback(player.close)
        return player

    async def __call__(self, server=None, **hello):
        return await (await self.socket(server)).hello(**hello)

    async def several(self, count):
        return [await self() for _ in range(count)]

    async def lobby(self, count=2, **settings):
        """The code, then the players, of whom the first is the host."""
        host, *guests = players = await self.several(count)
        room = await host.create(**settings)
        for guest in guests:
            await guest.do("join", room=room)
        return room, *players

    async def race(self, count=2, **settings):
        room, *players = await self.lobby(count, **settings)
        await players[0].do("start", room=room)
        for player in players:
            await player.push("table")
        return room, *players

    async def get(self, path, method="GET", **headers):
        """The status, headers and body."""
        return await asyncio.to_thread(http_get, self.server.url + path, method, headers)

    async def json(self, path):
        status, _, body = await self.get(path)
        assert status == 200, body
        return json.loads(body)


def http_get(url, method="GET", headers=None):
    request = urllib.request.Request(url, headers=headers or {}, method=method)
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(request, timeout=PATIENCE_S) as response:
            return response.status, response.headers, response.read()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.headers, error.read()


async def eventually(attempt, patience_s=PATIENCE_S):
    """Awaits `attempt()` until it gives a true value."""
    async with asyncio.timeout(patience_s):
        while not (value := await attempt()):
            await asyncio.sleep(0.05)
    return value
