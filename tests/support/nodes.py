"""A node inside the test's own process, on real sockets and a real Redis, with a clock that can be moved."""

import socket
from contextlib import asynccontextmanager
from datetime import datetime
from unittest import mock

from samedeal.deals import dealer
from samedeal.node import Node
from samedeal.settings import Settings


class LocalNode(Node):
    def skip(self, seconds):
        self.store.db.clock.shift_ms += int(seconds * 1000)

    def go_to(self, moment):
        """`moment` is in ISO form, with its offset."""
        self.skip(datetime.fromisoformat(moment).timestamp() - self.store.db.now() / 1000)


@asynccontextmanager
async def local_node(redis_url, **settings):
    node = LocalNode(Settings(redis_url, **{"rate_limits": False} | settings))
    # One deal of each game is enough, and spares the other tests' processor.
    with socket.create_server(("127.0.0.1", 0)) as listening, mock.patch.object(dealer, "POOL", 1):
        node.port = listening.getsockname()[1]
        node.url, node.ws_url = f"http://127.0.0.1:{node.port}", f"ws://127.0.0.1:{node.port}/ws"
        await node.start(listening)
        try:
            yield node
        finally:
            await node.stop()
