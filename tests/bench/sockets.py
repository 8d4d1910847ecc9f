"""The least WebSocket client that will do, so that the load leaves the cores to the server it measures."""

import asyncio

TEXT, BINARY, CLOSE, PING, PONG = 0x81, 0x82, 0x88, 0x89, 0x8A
NO_MASK = bytes(4)
"""A key of zeros spares us the masking, and the server nothing."""

UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: c2FtZWRlYWwtYmVuY2gtMA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Socket(asyncio.Protocol):
    """Frames go to `hear`. That is the queue behind `next_frame`, until the load puts a callback there."""

    def __init__(self):
        self.transport = None
        self.traffic = 0
        """Bytes of WebSocket frames, in both directions."""

    async def open(self, port, path):
        self._rest = b""
        self._upgraded = False
        self._inbox = asyncio.Queue()
        self.hear = self._inbox.put_nowait
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self.transport.write(UPGRADE.format(path=path, port=port).encode())
        response = await self.next_frame()
        if not response.startswith(b"HTTP/1.1 101"):
            raise ConnectionError(f"the upgrade was refused: {response[:200]}")

    async def next_frame(self):
        frame = await self._inbox.get()
        if frame is None:
            raise ConnectionError("the server hung up")
        return frame

    def send(self, payload, opcode=TEXT):
        size = len(payload)
        head = (opcode, 0x80 | size) if size < 126 else (opcode, 0xFE, size >> 8, size & 0xFF)
        frame = bytes(head) + NO_MASK + payload
        self.traffic += len(frame)
        self.transport.write(frame)

    def close(self):
        if self.transport:
            self.transport.abort()

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        self.transport = None
        self._inbox.put_nowait(None)

    def data_received(self, data):
        self.traffic += len(data)
        data, start = self._rest + data, 0
        if not self._upgraded:
            response, self._upgraded, frames = data.partition(b"\r\n\r\n")
            if not self._upgraded:
                self._rest = data
                return
            self.hear(response)
            data = frames
        while len(data) >= start + 2:
            opcode, size, body = data[start], data[start + 1], start + 2
            if size >= 126:
                body += 2 if size == 126 else 8
                size = int.from_bytes(data[start + 2 : body])
            if len(data) < body + size:
                break
            start = body + size
            if opcode in (TEXT, BINARY):
                self.hear(data[body:start])
            elif opcode == PING:
                self.send(data[body:start], PONG)
            elif opcode != CLOSE:
                raise NotImplementedError(f"a frame that begins {opcode:#x}")
        self._rest = data[start:]
