"""Finds outages. Each node writes a probe to each shard four times a second, and a gap in them is an outage.

A probe is a script with a move's needs, so a Redis that is full or read-only fails it too.
"""

import asyncio
from contextlib import suppress

from samedeal.errors import Unavailable
from samedeal.model.outages import RETURN_MS, SHORTEST_MS, Outage
from samedeal.model.room import Room
from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.client.shard import Shard

PROBE_EVERY_S = 0.25
_MOST_KEPT = 100
_KEPT_S = 100 * 86_400
"""Longer than an unfinished game is kept."""
_MOST_TAGS = 2000


class ShardOutages:
    """What this node knows of one shard's outages."""

    def __init__(self, db: Database, shard: Shard) -> None:
        self.known: list[Outage] = []
        self._db = db
        self._shard = shard
        self._probed_at = 0
        self._newest = b""
        self._probing = asyncio.Lock()

    @property
    def last(self) -> Outage | None:
        return self.known[-1] if self.known else None

    @property
    def complete_until(self) -> int:
        """Before this moment there can be no outage that is not `known`."""
        return self._probed_at + SHORTEST_MS + self._db.clock.shift_ms

    def clock_is_current(self, room: Room, known_until: int) -> bool:
        """Whether clocks in that room are running, and one that knows of outages up to then is right."""
        last = self.last
        return last is None or not last.concerns(room) or last.end <= min(known_until, self._db.now())

    async def learn_up_to(self, now: int) -> None:
        async with self._probing:
            if now >= self.complete_until:
                await self._probe()

    async def probe(self) -> None:
        with suppress(Unavailable):
            async with self._probing:
                await self._probe()

    async def _probe(self) -> None:
        limits = SHORTEST_MS, RETURN_MS, _MOST_KEPT, _KEPT_S
        now, *lists = await self._db.run("probe", self._keys(), self._probed_at, self._newest, *limits)
        for stored in lists:
            self.known = [Outage(*map(int, entry.split())) for entry in stored]
            self._newest = stored[-1] if stored else b""
        self._probed_at = now

    def _keys(self) -> list[str]:
        """Under the lowest hash tag that lies on this shard, which every node works out alike."""
        for tag in range(_MOST_TAGS):
            names = [keys.outages(tag, "probe"), keys.outages(tag, "list")]
            if self._db.shard_for(names[0]) is self._shard:
                return names
        raise Unavailable("that shard holds no slot")


class Outages:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._by_shard: dict[Shard, ShardOutages] = {}

    def of_room(self, code: str) -> ShardOutages:
        return self.of(self._db.shard_for(keys.room(code)))

    def of(self, shard: Shard) -> ShardOutages:
        if shard not in self._by_shard:
            self._by_shard[shard] = ShardOutages(self._db, shard)
        return self._by_shard[shard]

    async def probe(self) -> list[ShardOutages]:
        """Probes every shard, and returns them all, whether or not they answered."""
        self._by_shard = {shard: self.of(shard) for shard in self._db.shards}
        shards = list(self._by_shard.values())
        await asyncio.gather(*(each.probe() for each in shards))
        return shards
