"""Changes a room: read it, work out the change in Python, and write it by compare-and-set."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from copy import deepcopy
from datetime import date, timedelta
from typing import Any

from msgspec.structs import astuple

from samedeal import metrics
from samedeal.errors import Refusal, Unavailable
from samedeal.model.draft import Draft
from samedeal.model.kinds import apply_settings, kind_of
from samedeal.model.outages import SHORTEST_MS, skip_outages
from samedeal.model.presence import drop_dead_nodes
from samedeal.model.room import Mode, Room, State
from samedeal.model.seat import Seat
from samedeal.rooms.frames import room_frame
from samedeal.runtime.days import Days
from samedeal.store.contests.deals import Deal
from samedeal.store.rooms.rooms import STRUCK, WHOLE_ROOM, Change, Snapshot
from samedeal.store.store import Store
from samedeal.tasks import Locks

Edit = Callable[[Draft], Awaitable[None] | None]
"""Changes the draft, or raises a Refusal. It is called again after each conflict."""

_MOST_CONFLICTS = 100
_TAKE_OVER_MS = 1200
"""If the node that ended a game has not run the finished job by then, any node does."""
_HAND_OVER_MS = 400
"""The same for a writer that runs no jobs."""


def new_draft(code: str, game: str, deal: Deal, now: int, host: str | None = None, **fields: Any) -> Draft:
    """A room to be created. `fields` are those of `Room`, with its settings in `chosen`."""
    room = Room(code, game, deal.seed, host, now, proven=bool(deal.proof), **fields)
    apply_settings(room, {}, now)
    return Draft(room, now, proof=deal.proof)


def new_daily(
    code: str, game: str, deal: Deal, days: Days, day: date, now: int, club: str | None = None
) -> Draft:
    # After a move to a time zone further west, a day begins before its own midnight.
    opens_at = min(days.end_of(day - timedelta(days=1)), now // 1000 * 1000)
    chosen = {"mode": Mode.OPEN, "open_for_s": (days.end_of(day) - opens_at) // 1000}
    return new_draft(code, game, deal, opens_at, chosen=chosen, date=day.isoformat(), club=club)


class Transactions:
    def __init__(self, store: Store, start_finished_job: Callable[[str], None] | None = None) -> None:
        """Without `start_finished_job`, as in a command, such a job waits until it falls due on some node."""
        self._start_finished_job = start_finished_job
        self._store = store
        self._locks = Locks()

    async def read(self, code: str, *players: str) -> Draft:
        """The room as it stands now, with every deadline that has passed applied and stored."""
        return await self.change(code, lambda _: None, *players)

    async def read_if_there(self, code: str, *players: str) -> Draft | None:
        return await self.change_if_there(code, lambda _: None, *players)

    async def change(self, code: str, edit: Edit, *players: str) -> Draft:
        """`players` are those whose seats `edit` needs."""
        if code not in self._locks and (draft := await self._attempt(code, edit, players)):
            return draft
        # After a conflict this node's writers take turns, or a crowd would retry against itself.
        async with self._locks.of(code):
            for _ in range(_MOST_CONFLICTS):
                if draft := await self._attempt(code, edit, players):
                    return draft
        raise Unavailable("the room keeps changing")

    async def change_if_there(self, code: str, edit: Edit, *players: str) -> Draft | None:
        """For background work, to which a room that has expired is no fault."""
        try:
            return await self.change(code, edit, *players)
        except Refusal as refusal:
            if refusal.reason != "no_such_room":
                raise
            return None

    async def create(self, draft: Draft) -> bool:
        """Returns False, and does nothing, if the room exists."""
        if created := await self._write(Snapshot(draft.now, b"", 0, 0, {}), None, draft):
            metrics.ROOMS_CREATED.labels(draft.room.mode).inc()
        return created

    async def _attempt(self, code: str, edit: Edit, players: tuple[str, ...]) -> Draft | None:
        while True:
            before = await self._store.rooms.read(code, *players)
            if before is None:
                raise Refusal("no_such_room")
            was = before.room()
            draft = Draft(before.room(), before.now, dict(before.seats), before.total, before.running)
            drop_dead_nodes(draft, self._store.nodes.dead)
            stalled = await self._skip_outages(draft)
            kind_of(draft.room).settle(draft)
            if stalled or (not draft.touched and draft.room == was):
                break
            # What time has done is stored first: a refusal must not rest on something unwritten.
            if not await self._write(before, was, draft):
                return None
        settled = deepcopy(draft) if stalled else None
        if editing := edit(draft):
            await editing
        kind_of(draft.room).settle(draft)
        if stalled and draft != settled:
            raise stalled
        unchanged = stalled or (not draft.touched and draft.room == was)
        return draft if unchanged or await self._write(before, was, draft) else None

    async def _skip_outages(self, draft: Draft) -> Unavailable | None:
        """If Redis takes no writes, as when it is full, returns why, and stops the draft's time there."""
        if draft.room.finished:
            return None
        outages, stalled = self._store.outages.of_room(draft.room.code), None
        if draft.now >= outages.complete_until:
            try:
                await outages.learn_up_to(draft.now)
            except Unavailable as error:
                stalled, draft.now = error, outages.complete_until - SHORTEST_MS
        skip_outages(draft, outages.known)
        return stalled

    async def _write(self, before: Snapshot, was: Room | None, draft: Draft) -> bool:
        """Indexes gain their entries before the write and lose them after, so none is ever missing."""
        store, room, now = self._store, draft.room, draft.now
        kind, kind_was = kind_of(room), was and kind_of(was)
        was_due = kind_was.deadlines() if kind_was else set()
        known = was_due | kind_was.seat_deadlines(before.seats) if kind_was else set()
        deadlines = kind.deadlines() | kind.seat_deadlines(draft.seats)
        was_listed, is_listed = kind_was and kind_was.is_listed(before.seats), kind.is_listed(draft.seats)
        was_marked, is_marked = was.presences(before.seats) if was else set(), room.presences(draft.seats)
        change = _change(before, was, draft)
        due_at = now + (_TAKE_OVER_MS if self._start_finished_job else _HAND_OVER_MS)
        job = {f"{room.code} {secrets.token_hex(4)}": due_at} if change.ended else {}
        # A write that arrives after the next deadline is refused. A new room depends on no deadline.
        if was:
            change.valid_until = min(
                (at for at in (*known, *deadlines, *job.values()) if at > now), default=None
            )

        await store.deadlines.add({f"{room.code} {at}": at for at in deadlines - known})
        await store.finishing.add(job)
        newcomers = draft.seats.keys() - before.seats.keys() - room.bots.keys()
        await asyncio.gather(
            *(store.nodes.mark(node, room.code, player, True) for node, player in is_marked - was_marked),
            *(store.players.note_game(player, room.code, now) for player in newcomers),
        )
        if is_listed and not was_listed:
            await store.public.add(room.code, now if kind.open_to_join else -now)
        if room.state != State.LOBBY and (was is None or was.state == State.LOBBY):
            await store.bot_jobs.add({f"{room.code} {bot}": now for bot in room.bots})

        if not await store.rooms.write(before, change):
            return False

        for name in job:
            if self._start_finished_job:
                self._start_finished_job(name)
        with suppress(Unavailable):  # The change is stored, and whoever reads a stale entry removes it.
            for node, player in was_marked - is_marked:
                await store.nodes.mark(node, room.code, player, False)
            await store.deadlines.finish([f"{room.code} {at}" for at in was_due - deadlines])
            if was_listed and not is_listed:
                await store.public.remove(room.code)
        return True


def _change(before: Snapshot, was: Room | None, draft: Draft) -> Change:
    """The write that a draft amounts to."""
    room, seats = draft.room, {player: draft.seats.get(player) for player in draft.touched}
    event = {"at": draft.now, "seats": {player: seat and astuple(seat) for player, seat in seats.items()}}
    if room_changed := room != was:
        room.version += 1
        room.rev += was is None or room_frame(was) != room_frame(room)
        event["room"] = room
    change = Change(room, room_changed, seats, event | draft.event, draft.logs, draft.proof)
    change.check_counts = kind_of(room).depends_on_counts(draft.now)
    change.ended = [
        p for p, seat in seats.items() if seat and not seat.active and before.seats.get(p, Seat()).active
    ]
    if room.finished and not (was and was.finished):
        change.ended.append(WHOLE_ROOM)
    change.ended += [STRUCK + player for player in room.struck if was and player not in was.struck]
    return change
