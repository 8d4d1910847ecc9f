"""Keeps the store's idea of who is here in step with this node's sockets, through any outage."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from samedeal.errors import Unavailable
from samedeal.rooms.draft import Draft
from samedeal.rooms.lifecycle import set_host_present, set_present
from samedeal.tasks import RETRY_S

if TYPE_CHECKING:
    from samedeal.rooms.house import House
    from samedeal.rooms.hub import Hub

_AT_ONCE = 16
_WHOLE_ROOM = ""


class Presence:
    def __init__(self, house: "House") -> None:
        self._house = house
        self._dirty: dict[tuple[str, str], int] = {}
        """Room and player, with the time since which the stored presence may be wrong."""
        self._rooms_soon: set[str] = set()
        self._workers: set[asyncio.Task[None]] = set()

    def write_into(self, draft: Draft, player: str, since: int | None = None) -> None:
        """Makes the draft say what is true on this node now."""
        room, node = draft.room, self._house.node
        hub = self._house.hubs.get(room.code)
        set_present(draft, player, node, hub is not None and hub.is_joined(player), since)
        set_host_present(room, node, hub is not None and room.host in hub.follows)
        if hub and hub.gallery:
            room.watchers[node] = hub.gallery.size
        else:
            room.watchers.pop(node, None)

    def touch(self, code: str, player: str, since: int | None = None) -> None:
        self._dirty[code, player] = since or self._house.store.db.now()
        self._workers = {worker for worker in self._workers if not worker.done()}
        if len(self._workers) < _AT_ONCE:
            self._workers.add(self._house.tasks.spawn(self._work()))

    def check_room(self, hub: "Hub") -> None:
        """Corrects the host's presence and the count of watchers, if the room has them wrong."""
        if not hub.opened or hub.code in self._rooms_soon:
            return
        room, node, watchers = hub.room, self._house.node, hub.gallery.size if hub.gallery else 0
        host_is_right = room.state != "lobby" or (node in room.host_nodes) == (room.host in hub.follows)
        if not host_is_right or room.watchers.get(node, 0) != watchers:
            # Each new count is pushed to the whole crowd, so a larger crowd hears it less often.
            self._rooms_soon.add(hub.code)
            asyncio.get_running_loop().call_later(min(1, watchers / 100), self._touch_room, hub.code)

    def _touch_room(self, code: str) -> None:
        self._rooms_soon.discard(code)
        self.touch(code, _WHOLE_ROOM)

    async def flush(self) -> None:
        while self._rooms_soon or not all(worker.done() for worker in self._workers):
            await asyncio.sleep(0.01)

    async def _work(self) -> None:
        while self._dirty:
            key = next(iter(self._dirty))
            since = self._dirty.pop(key)
            try:
                await self._store(*key, since)
            except Unavailable:
                self._dirty.setdefault(key, since)
                await asyncio.sleep(RETRY_S)

    async def _store(self, code: str, player: str, since: int) -> None:
        edit = partial(self.write_into, player=player, since=since)
        if not await self._house.ledger.change_if_there(code, edit, player):
            await self._house.store.nodes.mark(self._house.node, code, player, False)
