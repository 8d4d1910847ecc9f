import asyncio
from contextlib import suppress

import pytest

from samedeal.client import connect


class Relay:
    """Stands between a client and the test's server, to lose what a bad network loses."""

    def __init__(self, server_port):
        self.server_port = server_port
        self.fatal_reply = None
        """The next bytes from the server that hold these are lost, and the connection with them."""
        self.connections = 0
        self._writers = []

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def serve(self, from_client, to_client):
        self.connections += 1
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
        self._writers += [to_client, to_server]
        await asyncio.gather(self._pump(from_client, to_server), self._pump(from_server, to_client))

    async def _pump(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                if self.fatal_reply and self.fatal_reply in data:
                    self.fatal_reply = None
                    break
                writer.write(data)
        writer.transport.abort()


@pytest.fixture
async def relay(server):
    relay = Relay(server.port)
    async with await asyncio.start_server(relay.serve, "127.0.0.1", 0) as listener:
        relay.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        yield relay
        relay.cut()


class Host:
    """A person in a lobby of their own, who follows its standings."""

    def __init__(self):
        self.rows = {}
        self._news = asyncio.Event()

    def hear(self, push):
        if push["type"] == "standings":
            rows = self.rows | {row["player"]: row for row in push["rows"]}
            self.rows = {player: rows[player] for player in push["order"] if player in rows}
            self._news.set()

    async def ask(self, kind, **fields):
        return await self.client.request(kind, room=self.code, **fields)

    async def sees(self, count=1, **expected):
        """Waits until exactly that many rivals' rows have these values, and gives the rows."""
        async with asyncio.timeout(60):
            while True:
                self._news.clear()
                rivals = [row for player, row in self.rows.items() if player != self.client.player]
                if len(found := [row for row in rivals if expected.items() <= row.items()]) == count:
                    return found
                await self._news.wait()


@pytest.fixture
async def host(server):
    host = Host()
    async with connect(server.url, bot=False, on_push=host.hear) as host.client:
        seat = await host.client.create("spider1", seed="guide-433", countdown_s=0)
        host.code = seat.room["room"]
        host.link = f"{server.url}/r/{host.code}"
        yield host
