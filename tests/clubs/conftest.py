import pytest

from samedeal.store.contests.deals import Deal
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")


class League:
    """A club on a node whose clock the test moves. Its owner is first among the players."""

    def __init__(self, crowd):
        self.crowd, self.node = crowd, crowd.server

    async def __call__(self, count=2, at="2031-03-03T12:00Z", **settings):
        self.node.go_to(at)
        self.owner, *others = players = await self.crowd.several(count)
        self.code = (await self.owner.do("create_club", name="Office", game="spider1", **settings))["club"]
        for player in others:
            await player.do("join_club", club=self.code)
        return self.code, *players

    async def deal(self, player=None):
        """Today's room. Whatever deal it has, it is proven."""
        for daily in (False, True):
            if not await self.node.store.deals.stock("spider1", daily=daily):
                await self.node.store.deals.add("spider1", Deal(SEED, WIN), daily=daily)
        return (await (player or self.owner).do("daily", club=self.code))["room"]

    async def play(self, *best_first):
        """Each resigns at no progress, after two more moves than the one before."""
        room = await self.deal(best_first[0])
        for place, player in enumerate(best_first):
            await self.game(player, room, 2 * place + 2)
        return room

    async def game(self, player, room, moves):
        await player.do("join", room=room)
        await player.do("start", room=room)
        if moves:
            await player.play(room, ["deal", "undo"] * (moves // 2))
        await player.do("resign", room=room)
        await player.do("leave", room=room)

    def next_day(self, days=1):
        self.node.skip(days * 86_400)

    async def show(self, **fields):
        return await self.owner.do("club", club=self.code, **fields)

    async def points(self, **fields):
        return {row["player"]: row["points"] for row in (await self.show(**fields))["table"]}


@pytest.fixture
def league(local):
    return League(local)
