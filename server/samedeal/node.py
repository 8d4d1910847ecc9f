"""One node: a store, the rooms on it, and a gateway in front."""

import asyncio
import socket
from contextlib import AsyncExitStack, suppress

from samedeal.errors import Fatal, Unavailable
from samedeal.gateway.assets import Assets
from samedeal.gateway.listener import Listener
from samedeal.listening import local_url
from samedeal.rooms.house import House
from samedeal.rooms.upkeep import Upkeep
from samedeal.settings import Settings
from samedeal.store.connection import connect
from samedeal.store.store import Store

DRAIN_S = 10
_DRAIN_WITHOUT_REDIS_S = 1


class Node:
    house: House

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._stack = AsyncExitStack()

    async def start(self, listening: socket.socket) -> None:
        async with AsyncExitStack() as stack:
            store = Store(await stack.enter_async_context(connect(self._settings.redis_url)))
            assets = Assets()
            house = self.house = House(self._settings, store, assets.build, local_url(listening))
            stack.push_async_callback(house.dealer.stop)
            stack.push_async_callback(house.bots.stop)
            stack.push_async_callback(house.tasks.stop)
            upkeep, listener = Upkeep(house), Listener(house, assets)
            try:
                await upkeep.start()
            except Unavailable as error:
                raise Fatal(f"Cannot use Redis: {error.cause}") from None
            await listener.start(listening)
            stack.push_async_callback(self._drain, listener, upkeep)
            self._stack = stack.pop_all()

    async def stop(self) -> None:
        await self._stack.aclose()

    async def _drain(self, listener: Listener, upkeep: Upkeep) -> None:
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(
                DRAIN_S if self.house.store.db.all_shards_answer else _DRAIN_WITHOUT_REDIS_S
            ):
                await listener.drain()
                await upkeep.sign_off()
