"""Keeps this node's probes going, and tells its sockets when play is paused and when it goes on."""

from collections.abc import Callable, Mapping

from samedeal.live.hub import Hub
from samedeal.model.outages import Outage
from samedeal.store.outages import PROBE_EVERY_S, Outages, ShardOutages


class OutageWatch:
    def __init__(self, outages: Outages, hubs: Mapping[str, Hub], now: Callable[[], int]) -> None:
        self._probing = True
        self._outages = outages
        self._hubs = hubs
        self._now = now
        self._told: dict[ShardOutages, tuple[bool, Outage | None]] = {}
        """Whether each shard was stalled, and its last outage."""

    def stop_probing(self) -> None:
        """A node that has closed its sockets stores nobody's moves."""
        self._probing = False

    async def work(self) -> float:
        for shard in await self._outages.probe() if self._probing else ():
            state = stalled, _ = self._now() >= shard.complete_until, shard.last
            if self._told.get(shard, state) != state:
                self._tell(shard, stalled=stalled)
            self._told[shard] = state
        return PROBE_EVERY_S

    def _tell(self, shard: ShardOutages, *, stalled: bool) -> None:
        for code, hub in self._hubs.items():
            if hub.opened and not hub.room.finished and self._outages.of_room(code) is shard:
                hub.announce_outage() if stalled else hub.resume()
