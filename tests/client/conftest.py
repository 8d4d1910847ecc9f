import asyncio

import pytest

from samedeal.client import connect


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

    async def sees(self, count=1, *, moved=0, **expected):
        """Waits until exactly that many rivals' rows have these values, and gives the rows.

        `moved` is the fewest moves: pushes skip values, so nobody can wait for an exact count in passing.
        """
        async with asyncio.timeout(60):
            while True:
                self._news.clear()
                rivals = [row for player, row in self.rows.items() if player != self.client.player]
                rivals = [row for row in rivals if row["moves"] >= moved]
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
