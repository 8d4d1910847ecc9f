"""Stands between a client and one of the test's own servers, to do what a bad network does."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    """It runs in a thread of its own, so it serves browsers and async tests alike."""

    def __init__(self, server_port):
        self.server_port = server_port
        self.lag_s = 0
        """For the round trip."""
        self.down = False
        """While true, new connections are refused."""
        self.fatal_reply = None
        """The next bytes from the server that hold these are lost, and the connection with them."""
        self.connections = 0
        self.downloaded = 0
        self._writers = set()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._call(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url, self.ws_url = f"http://127.0.0.1:{self.port}", f"ws://127.0.0.1:{self.port}/ws"
        return self

    def __exit__(self, *_):
        self._call(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        self._call(self._cut())

    def _call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _close(self):
        self._listener.close()
        self.down = True
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await self._cut()
            await asyncio.wait(others, timeout=0.1)

    async def _serve(self, from_client, to_client):
        self.connections += 1
        writers = {to_client}
        with suppress(OSError):
            if not self.down:
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
                writers.add(to_server)
                self._writers |= writers
                await asyncio.gather(
                    self._pump(from_client, to_server), self._pump(from_server, to_client, True)
                )
        to_client.close()
        self._writers -= writers

    async def _pump(self, reader, writer, from_server=False):
        delayed = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(delayed, writer))
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                if from_server and self.fatal_reply and self.fatal_reply in data:
                    self.fatal_reply = None
                    break
                self.downloaded += len(data) if from_server else 0
                delayed.put_nowait((self._loop.time() + self.lag_s / 2, data))
        delayed.put_nowait(None)
        await delivery

    async def _deliver(self, delayed, writer):
        while parcel := await delayed.get():
            await asyncio.sleep(parcel[0] - self._loop.time())
            if not writer.is_closing():
                writer.write(parcel[1])
        writer.close()
