"""Changes a series or a club: read it, work out the change in Python, and write it by compare-and-set."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

from samedeal.errors import Refusal, Unavailable
from samedeal.groups.group import Group
from samedeal.groups.news import deliver
from samedeal.store.contests.groups import GroupStore, StoredGroup
from samedeal.store.store import Store
from samedeal.tasks import Locks

G = TypeVar("G", bound=Group)
T = TypeVar("T")

_MOST_CONFLICTS = 100
_SOON_MS = 400


@dataclass
class GroupDraft(Generic[G]):
    """A group as it was read. Its *parts* are stored beside it, and read only when they are needed."""

    group: G
    now: int
    store: Store
    groups: GroupStore
    new_parts: dict[str, bytes] = field(default_factory=dict)

    async def banned(self) -> set[str]:
        return await self.store.players.banned(self.group.members)

    async def parts(self, names: Sequence[str], kind: type[T]) -> dict[str, T]:
        """Those that exist, in the order of `names`."""
        found = await self.groups.parts(self.group.code, names) | self.new_parts
        return {name: msgspec.json.decode(found[name], type=kind) for name in names if name in found}

    async def part(self, name: str, kind: type[T]) -> T | None:
        return (await self.parts([name], kind)).get(name)

    def put(self, name: str, part: object) -> None:
        self.new_parts[name] = msgspec.json.encode(part)


Edit = Callable[[GroupDraft[G]], Awaitable[None] | None]
"""Changes the draft, or raises a Refusal. It is called again after each conflict."""


class GroupTransactions(ABC, Generic[G]):
    def __init__(self, kind: type[G], store: Store, groups: GroupStore) -> None:
        self.store = store
        self.groups = groups
        self._kind = kind
        self._decode = msgspec.json.Decoder(kind).decode
        self._locks = Locks()

    async def read(self, code: str) -> GroupDraft[G]:
        """The group as it stands now, with all that time has done applied and stored."""
        return await self.change(code, lambda draft: None)

    async def read_if_there(self, code: str) -> GroupDraft[G] | None:
        return await self.change_if_there(code, lambda draft: None)

    async def change(self, code: str, edit: Edit[G]) -> GroupDraft[G]:
        async with self._locks.of(code):
            for _ in range(_MOST_CONFLICTS):
                if draft := await self._attempt(code, edit):
                    return draft
        raise Unavailable(f"the {self._kind.KIND} keeps changing")

    async def change_if_there(self, code: str, edit: Edit[G]) -> GroupDraft[G] | None:
        """For background work, to which a group that is gone is no fault."""
        try:
            return await self.change(code, edit)
        except Refusal as refusal:
            if refusal.reason != f"no_such_{self._kind.KIND}":
                raise
            return None

    async def create(self, group: G) -> None:
        """Does nothing if the group exists."""
        for _ in range(_MOST_CONFLICTS):
            draft = GroupDraft(group, self.store.now(), self.store, self.groups)
            if await self._write(draft, b"", None) or await self.groups.exists(group.code):
                return
        raise Unavailable("the store is too slow")

    async def empty_outbox(self, group: G) -> None:
        """Each delivery is idempotent, and is forgotten only after it is made."""
        owed = group.outbox

        def forget(draft: GroupDraft[G]) -> None:
            if draft.group.outbox[: len(owed)] == owed:
                del draft.group.outbox[: len(owed)]

        if owed:
            await deliver(self.store, owed)
            await self.change_if_there(group.code, forget)

    async def _attempt(self, code: str, edit: Edit[G]) -> GroupDraft[G] | None:
        stored = await self.groups.read(code)
        if stored is None:
            raise Refusal(f"no_such_{self._kind.KIND}")
        if stored.outdated:
            await self._write(await self._from_format_2(code, stored), stored.stamp, None)
            return None
        draft = GroupDraft(self._decode(stored.doc), stored.now, self.store, self.groups)
        if await self._catch_up(draft):  # Stored first, or each refusal would have it worked out again.
            await self._write(draft, stored.stamp, self._decode(stored.doc))
            return None
        if (owner := draft.group.owner) and await self.store.players.banned([owner]):
            draft.group.owner = None
        await self._settle(draft)
        if editing := edit(draft):
            await editing
        await self._settle(draft)
        unchanged = not draft.new_parts and msgspec.json.encode(draft.group) == stored.doc
        return (
            draft if unchanged or await self._write(draft, stored.stamp, self._decode(stored.doc)) else None
        )

    async def _write(self, draft: GroupDraft[G], stamp: bytes, was: G | None) -> bool:
        """Deadlines are queued first. A write that arrives after one is refused, so none is missed."""
        group, now = draft.group, self.store.now()
        known = self._deadlines(was, now) if was else set()
        wanted = self._deadlines(group, now) | ({now} if group.outbox else set())
        deadlines = {max(at, now + _SOON_MS) for at in wanted if at not in known or at <= now}
        await self.groups.deadlines.add({f"{group.code} {at}": at for at in deadlines})
        group.rev += 1
        parts = {"doc": msgspec.json.encode(group), "summary": msgspec.json.encode(self._summary(group))}
        return await self.groups.write(
            group.code,
            stamp,
            parts | draft.new_parts,
            valid_until=min(deadlines, default=None),
            lifetime_s=self._lifetime_s(group, now),
        )

    async def _settle(self, draft: GroupDraft[G]) -> None:
        """Runs before and after each edit."""
        if draft.group.owner is None:
            draft.group.owner = next(iter(draft.group.possible_owners(await draft.banned())), None)

    async def _catch_up(self, draft: GroupDraft[G]) -> bool:
        """Applies what time has done. Returns whether that is to be stored before any edit."""
        return False

    @abstractmethod
    async def _from_format_2(self, code: str, stored: StoredGroup) -> GroupDraft[G]:
        """The group in the present format, with its parts."""

    @abstractmethod
    def _deadlines(self, group: G, now: int) -> set[int]:
        """When some node must look at the group. One that has passed means as soon as may be."""

    @abstractmethod
    def _summary(self, group: G) -> dict[str, Any]:
        """The short form, for lists."""

    @abstractmethod
    def _lifetime_s(self, group: G, now: int) -> int | None:
        """None is for ever, and 0 deletes it."""
