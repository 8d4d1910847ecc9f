"""Subscriptions that outlive reconnects and moved slots.

Redis drops whatever is published while a subscription is down, so each listener is told when its
subscription starts or restarts, and reads the state afresh.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import structlog

from samedeal.errors import Unavailable
from samedeal.store.client.multiplexer import Multiplexer
from samedeal.tasks import RETRY_S, Tasks

log = structlog.get_logger()

_RESTORE_AT_ONCE = 32


@dataclass(slots=True, eq=False)
class _Subscription:
    channel: str
    on_event: Callable[[bytes], None]
    on_gap: Callable[[], Awaitable[None]]
    mux: Multiplexer | None = None


class Channels:
    def __init__(
        self,
        mux_for: Callable[[str], Awaitable[Multiplexer]],
        locate: Callable[[str], Awaitable[object]],
        tasks: Tasks,
        database: int,
    ) -> None:
        """`locate` refreshes the record of which cluster node holds a channel's slot."""
        self.suffix = f":db{database}" if database else ""
        """Ends each channel's name, since Redis shares its channels among all its databases."""
        self._mux_for = mux_for
        self._locate = locate
        self._tasks = tasks
        self._by_name: dict[bytes, _Subscription] = {}
        self._broken: set[_Subscription] = set()
        self._restoring: asyncio.Task[None] | None = None

    async def subscribe(
        self,
        channel: str,
        on_event: Callable[[bytes], None],
        on_gap: Callable[[], Awaitable[None]],
        *,
        all_databases: bool = False,
    ) -> None:
        """Returns once events flow. `on_gap` is called after each later stretch without them."""
        channel += "" if all_databases else self.suffix
        subscription = self._by_name[channel.encode()] = _Subscription(channel, on_event, on_gap)
        await self._send_subscribe(subscription)

    def unsubscribe(self, channel: str) -> None:
        subscription = self._by_name.pop((channel + self.suffix).encode(), None)
        if subscription:
            self._broken.discard(subscription)
            if subscription.mux:
                subscription.mux.unsubscribe(subscription.channel)

    def on_push(self, mux: Multiplexer, push: list[Any]) -> None:
        if push[0] == b"smessage":
            if subscription := self._by_name.get(push[1]):
                try:
                    subscription.on_event(push[2])
                except Exception:
                    log.exception("event failed", channel=subscription.channel)
                    self._mark_broken(subscription)
        elif push[0] == b"sunsubscribe":
            # The slot has moved, or this answers the end of an earlier subscription: a retry is harmless.
            if subscription := self._by_name.get(push[1]):
                self._mark_broken(subscription)
        elif push[0] == b"closed":
            for subscription in self._by_name.values():
                if subscription.mux is mux:
                    self._mark_broken(subscription)

    def _mark_broken(self, subscription: _Subscription) -> None:
        self._broken.add(subscription)
        if self._restoring is None or self._restoring.done():
            self._restoring = self._tasks.spawn(self._restore_all())

    async def _restore_all(self) -> None:
        while self._broken:
            results = await asyncio.gather(*(self._restore_some() for _ in range(_RESTORE_AT_ONCE)))
            for failed in results:
                self._broken.update(each for each in failed if self._is_wanted(each))
            if self._broken:
                await asyncio.sleep(RETRY_S)

    async def _restore_some(self) -> list[_Subscription]:
        failed = []
        while self._broken:
            subscription = self._broken.pop()
            try:
                await self._send_subscribe(subscription)
                if self._is_wanted(subscription):
                    await subscription.on_gap()
            except Unavailable:
                failed.append(subscription)
        return failed

    def _is_wanted(self, subscription: _Subscription) -> bool:
        return self._by_name.get(subscription.channel.encode()) is subscription

    async def _send_subscribe(self, subscription: _Subscription) -> None:
        for _ in range(2):
            mux = await self._mux_for(subscription.channel)
            if not self._is_wanted(subscription):
                return
            subscription.mux = mux
            reply = await mux.ask("SSUBSCRIBE", subscription.channel)
            if not isinstance(reply, Exception):
                return
            await self._locate(subscription.channel)
        raise Unavailable(reply)
