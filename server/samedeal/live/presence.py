"""Keeps the store's idea of who is here in step with this node's sockets, through any outage."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Protocol

from samedeal.errors import Unavailable
from samedeal.live.connection import Follow
from samedeal.model.draft import Draft
from samedeal.model.presence import set_host_present, set_present
from samedeal.model.room import Room, State
from samedeal.rooms.transactions import Transactions
from samedeal.store.store import Store
from samedeal.tasks import RETRY_S, Tasks, once_available

_AT_ONCE = 4
"""Few, so that when a crowd reconnects, most are back before their absence has been written."""
_WHOLE_ROOM = ""


class FollowedRoom(Protocol):
    """What presence needs to know of a hub."""

    follows: dict[str, list[Follow]]

    @property
    def room(self) -> Room: ...

    @property
    def watchers(self) -> int: ...

    def is_joined(self, player: str) -> bool: ...


class Presence:
    def __init__(
        self,
        node: str,
        hubs: Mapping[str, FollowedRoom],
        store: Store,
        transactions: Transactions,
        tasks: Tasks,
    ) -> None:
        self._node = node
        self._hubs = hubs
        self._store = store
        self._transactions = transactions
        self._tasks = tasks
        self._dirty: dict[tuple[str, str], int] = {}
        """Room and player, with the time since which the stored presence may be wrong."""
        self._rooms_soon: set[str] = set()
        self._workers: set[asyncio.Task[None]] = set()

    def write_into(self, draft: Draft, player: str, since: int | None = None) -> None:
        """Makes the draft say what is true on this node now."""
        room, node = draft.room, self._node
        hub = self._hubs.get(room.code)
        set_present(draft, player, node, hub is not None and hub.is_joined(player), since)
        set_host_present(room, node, hub is not None and room.host in hub.follows)
        if hub and hub.watchers:
            room.watchers[node] = hub.watchers
        else:
            room.watchers.pop(node, None)

    def touch(self, code: str, player: str, since: int | None = None) -> None:
        self._dirty[code, player] = since or self._store.now()
        self._workers = {worker for worker in self._workers if not worker.done()}
        if len(self._workers) < _AT_ONCE:
            self._workers.add(self._tasks.spawn(self._work()))

    def arrive(self, follow: Follow) -> None:
        """The caller is about to write this, which makes a departure that is still unwritten moot."""
        if not follow.joined:
            self._dirty.pop((follow.code, follow.connection.player), None)
        follow.joined = True

    def check_room(self, hub: FollowedRoom) -> None:
        """Corrects the host's presence and the count of watchers, if the room has them wrong."""
        if hub.room.code in self._rooms_soon:
            return
        room, node, watchers = hub.room, self._node, hub.watchers
        host_is_right = room.state != State.LOBBY or (node in room.host_nodes) == (room.host in hub.follows)
        if not host_is_right or room.watchers.get(node, 0) != watchers:
            # Each new count is pushed to the whole crowd, so a larger crowd hears it less often.
            self._rooms_soon.add(hub.room.code)
            asyncio.get_running_loop().call_later(min(1, watchers / 100), self._touch_room, hub.room.code)

    def raise_rev(self, code: str, *, above: int) -> None:
        """For a room that a failover has set back. Clients keep the frame with the highest `rev`."""

        def edit(draft: Draft) -> None:
            draft.room.rev = max(draft.room.rev, above + 1)

        self._tasks.spawn(once_available(partial(self._transactions.change_if_there, code, edit)))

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
                await self._write(*key, since)
            except Unavailable:
                self._dirty.setdefault(key, since)
                await asyncio.sleep(RETRY_S)

    async def _write(self, code: str, player: str, since: int) -> None:
        edit = partial(self.write_into, player=player, since=since)
        if not await self._transactions.change_if_there(code, edit, player):
            await self._store.nodes.mark(self._node, code, player, False)
