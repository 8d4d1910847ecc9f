"""The floor: a websockets server on uvloop that sends each frame back. `python echo.py PORT`."""

import sys
from contextlib import suppress

import uvloop
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed


async def echo(socket):
    with suppress(ConnectionClosed):
        async for message in socket:
            await socket.send(message)


async def main():
    async with serve(echo, "127.0.0.1", int(sys.argv[1]), compression=None) as server:
        print("listening", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(main())
