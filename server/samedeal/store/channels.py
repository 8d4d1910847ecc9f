"""Subscriptions that outlive reconnects and moved slots.

Redis drops whatever is published while a subscription is down, so each listener is told when its
subscription starts or restarts, and reads the state afresh.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import structlog

from samedeal.errors import Unavailable
from samedeal.store.link import Link
from samedeal.tasks import RETRY_S, Tasks

if TYPE_CHECKING:
    from samedeal.store.connection import Database

log = structlog.get_logger()

_RESTORE_AT_ONCE = 32


@dataclass(slots=True, eq=False)
class _Subscription:
    channel: str
    on_event: Callable[[bytes], None]
    on_gap: Callable[[], Awaitable[None]]
    link: Link | None = None


class Channels:
    def __init__(self, db: "Database", tasks: Tasks) -> None:
        self._db = db
        self._tasks = tasks
        self._by_name: dict[bytes, _Subscription] = {}
        self._broken: set[_Subscription] = set()
        self._mender: asyncio.Task[None] | None = None

    async def subscribe(
        self, channel: str, on_event: Callable[[bytes], None], on_gap: Callable[[], Awaitable[None]]
    ) -> None:
        """Returns once events flow. `on_gap` is called after each later stretch without them."""
        subscription = self._by_name[channel.encode()] = _Subscription(channel, on_event, on_gap)
        await self._attach(subscription)

    def unsubscribe(self, channel: str) -> None:
        subscription = self._by_name.pop(channel.encode(), None)
        if subscription:
            self._broken.discard(subscription)
            if subscription.link:
                subscription.link.unsubscribe(channel)

    def on_push(self, link: Link, push: list[Any]) -> None:
        if push[0] == b"smessage":
            if subscription := self._by_name.get(push[1]):
                try:
                    subscription.on_event(push[2])
                except Exception:
                    log.exception("event failed", channel=subscription.channel)
                    self._break(subscription)
        elif push[0] == b"sunsubscribe":
            # The slot has moved, or this answers the end of an earlier subscription: mending is harmless.
            if subscription := self._by_name.get(push[1]):
                self._break(subscription)
        elif push[0] == b"closed":
            for subscription in self._by_name.values():
                if subscription.link is link:
                    self._break(subscription)

    def _break(self, subscription: _Subscription) -> None:
        self._broken.add(subscription)
        if self._mender is None or self._mender.done():
            self._mender = self._tasks.spawn(self._mend_all())

    async def _mend_all(self) -> None:
        while self._broken:
            mended = await asyncio.gather(*(self._mend_some() for _ in range(_RESTORE_AT_ONCE)))
            for failed in mended:
                self._broken.update(each for each in failed if self._is_wanted(each))
            if self._broken:
                await asyncio.sleep(RETRY_S)

    async def _mend_some(self) -> list[_Subscription]:
        failed = []
        while self._broken:
            subscription = self._broken.pop()
            try:
                await self._attach(subscription)
                if self._is_wanted(subscription):
                    await subscription.on_gap()
            except Unavailable:
                failed.append(subscription)
        return failed

    def _is_wanted(self, subscription: _Subscription) -> bool:
        return self._by_name.get(subscription.channel.encode()) is subscription

    async def _attach(self, subscription: _Subscription) -> None:
        for _ in range(2):
            link = await self._db.link_for(subscription.channel)
            if not self._is_wanted(subscription):
                return
            subscription.link = link
            reply = await link.ask("SSUBSCRIBE", subscription.channel)
            if not isinstance(reply, Exception):
                return
            # Any command teaches the cluster client where the slot lives now.
            await self._db.call("EXISTS", subscription.channel)
        raise Unavailable(reply)
