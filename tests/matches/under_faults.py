"""People who play match after match through any fault, and the check that each rating moved exactly once."""

import asyncio
import random

from tests.faults.racers import Racer
from tests.matches.playing import GAME
from tests.support.player import eventually


class MatchPlayers:
    def __init__(self, nodes, chance, count=4):
        self.racers = [Racer(nodes, random.Random(chance.random())) for _ in range(count)]
        self.rooms = {racer: [] for racer in self.racers}

    async def play(self, going_on):
        """Until `going_on()` is false."""
        await asyncio.gather(*(self._keep_playing(racer, going_on) for racer in self.racers))

    async def _keep_playing(self, racer, going_on):
        while going_on():
            racer.room = room = (await racer.ask("find_match", game=GAME))["room"]
            assert room not in self.rooms[racer]
            self.rooms[racer].append(room)
            await racer.until(
                lambda line, room=room: room in [table["room"] for table in line.pushes("table")]
            )
            for seq in range(racer.chance.randrange(3)):
                assert (await racer.ask("move", room=room, seq=seq, move="deal"))["moves"] == seq + 1
            await racer.ask("resign", room=room)
            racer.room = None
            await racer.close()

    async def check(self):
        """Returns how many matches were rated."""
        counts = [await self._check(racer) for racer in self.racers]
        assert sum(counts) % 2 == 0
        return sum(counts) // 2

    async def _check(self, racer):
        async def settled():
            rooms = [await racer.ask("lookup", room=room) for room in self.rooms[racer]]
            paired = [room for room in rooms if room["players"] == 2]
            return all(room["rated"] for room in paired) and [paired]

        (paired,) = await eventually(settled)
        rows = [(await racer.ask("leaderboard", room=room["room"]))["you"] for room in paired]
        points = [rating for _, rating in (await racer.ask("rating_history", game=GAME))["points"]]
        you = (await racer.ask("ratings", game=GAME))["you"] or {"rating": 1500, "matches": 0}
        assert (you["matches"], you["rating"]) == (
            len(rows),
            1500 + sum(row["rating_change"] for row in rows),
        )
        if len(rows) <= 100:  # Beyond that the chart is thinned.
            steps = [(row["rating"], row["rating"] + row["rating_change"]) for row in rows]
            assert sorted(steps) == sorted(zip([1500, *points], points, strict=False))
        assert (await racer.ask("profile", limit=0))["total"] == len(self.rooms[racer])
        await racer.close()
        return len(rows)
