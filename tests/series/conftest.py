import pytest

from tests.support.player import GUIDE


class Evening:
    """A series, with its host first among the players."""

    def __init__(self, crowd):
        self.crowd = crowd

    async def __call__(self, count=2, **settings):
        self.host, *guests = self.players = await self.crowd.several(count)
        frame = await self.host.do("create_series", **{"game": "spider1", "countdown_s": 0} | settings)
        self.code = frame["series"]
        for guest in guests:
            await guest.do("join_series", series=self.code)
        return self.code, *self.players

    async def begin(self):
        await self.host.do("configure_series", series=self.code, seed=GUIDE["seed"])
        return (await self.host.do("next_round", series=self.code))["room"]

    async def play(self, results):
        """A whole round, in which each player makes these moves and resigns. Gives the series after it."""
        return await self.finish(await self.begin(), results)

    async def finish(self, room, results):
        for player, moves in results.items():
            if moves:
                await player.play(room, moves)
            await player.do("resign", room=room)
        return await self.seen(lambda frame: room in frame["rooms"])

    async def seen(self, condition, by=None):
        """The latest push, once it meets the condition."""
        player = by or self.host
        return await player.until(lambda: next(filter(condition, player.pushes("series")[-1:]), None))


@pytest.fixture
def evening(crowd):
    return Evening(crowd)


@pytest.fixture
def local_evening(local):
    return Evening(local)
