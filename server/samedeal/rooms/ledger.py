"""Changes a room: read it, work out the change in Python, and write it only if nothing came between."""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from samedeal import metrics
from samedeal.errors import Refusal, Unavailable
from samedeal.rooms import lifecycle
from samedeal.rooms.draft import Draft
from samedeal.store.model import Room
from samedeal.store.store import Store

Edit = Callable[[Draft], Awaitable[None] | None]
"""Changes the draft, or raises a Refusal. It is called again after each conflict."""

_MOST_CONFLICTS = 100


class Ledger:
    def __init__(self, store: Store) -> None:
        self.dead_nodes: dict[str, int] = {}
        """Each with the time of its last heartbeat."""
        self._store = store
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(self, code: str, *players: str) -> Draft:
        """The room as it stands now, with every deadline that has passed applied and stored."""
        return await self.change(code, lambda _: None, *players)

    async def change(self, code: str, edit: Edit, *players: str) -> Draft:
        """`players` are those whose seats `edit` needs."""
        if code not in self._queues and (draft := await self._attempt(code, edit, players)):
            return draft
        # After a conflict this node's writers take turns, or a crowd would retry against itself.
        queue = self._queues.setdefault(code, asyncio.Lock())
        async with queue:
            for _ in range(_MOST_CONFLICTS):
                if draft := await self._attempt(code, edit, players):
                    return draft
        raise Unavailable("the room keeps changing")

    async def change_if_there(self, code: str, edit: Edit, *players: str) -> bool:
        """For chores, to which a room that has expired is no fault."""
        try:
            await self.change(code, edit, *players)
        except Refusal as refusal:
            if refusal.reason != "no_such_room":
                raise
            return False
        return True

    async def create(self, draft: Draft) -> None:
        """Does nothing if the room exists."""
        if await self._write(draft):
            metrics.ROOMS_CREATED.labels(draft.room.mode).inc()

    async def _attempt(self, code: str, edit: Edit, players: tuple[str, ...]) -> Draft | None:
        while True:
            snapshot = await self._store.rooms.read(code, *players)
            if snapshot is None:
                raise Refusal("no_such_room")
            draft = Draft(snapshot)
            lifecycle.drop_dead_nodes(draft, self.dead_nodes)
            lifecycle.settle(draft)
            if not draft.changed:
                break
            # What time has done is stored first: a refusal must not rest on something unwritten.
            if not await self._write(draft):
                return None
        if editing := edit(draft):
            await editing
        lifecycle.settle(draft)
        return draft if not draft.changed or await self._write(draft) else None

    async def _write(self, draft: Draft) -> bool:
        """Indexes gain their entries before the write and lose them after, so none is ever missing."""
        store, room, before = self._store, draft.room, draft.before
        was = before.room() if before.doc else None
        was_due = lifecycle.room_deadlines(was) if was else set()
        is_due = lifecycle.room_deadlines(room)
        known = was_due | lifecycle.seat_deadlines(room, before.seats)
        deadlines = is_due | lifecycle.seat_deadlines(room, draft.seats)
        was_marked, is_marked = was.presences(before.seats) if was else set(), room.presences(draft.seats)

        await store.deadlines.add({f"{room.code} {at}": at for at in deadlines - known})
        for node, player in is_marked - was_marked:
            await store.nodes.mark(node, room.code, player, True)
        for player in draft.seats.keys() - before.seats.keys() - room.bots.keys():
            await store.players.note_game(player, room.code, draft.now)
        if _is_listed(room) and not _is_listed(was):
            await store.public.add(room.code, draft.now)
        if room.state != "lobby" and (was is None or was.state == "lobby"):
            await store.bot_jobs.add({f"{room.code} {bot}": draft.now for bot in room.bots})

        change = draft.seal(was)
        if was:  # A new room rests on nothing that could lapse.
            change.valid_until = min((at for at in known | deadlines if at > draft.now), default=None)
        # A crowd comes and goes in an open room, where the counts decide nothing until it closes.
        change.check_counts = room.mode != "open" or lifecycle.is_closed(room, draft.now)
        if not await store.rooms.write(before, change):
            return False

        try:
            for node, player in was_marked - is_marked:
                await store.nodes.mark(node, room.code, player, False)
            await store.deadlines.finish([f"{room.code} {at}" for at in was_due - deadlines])
            if _is_listed(was) and not _is_listed(room):
                await store.public.remove(room.code)
        except Unavailable:
            pass  # The change is stored, and whoever reads a stale entry removes it.
        return True


def _is_listed(room: Room | None) -> bool:
    return room is not None and room.public and room.state != "finished"
