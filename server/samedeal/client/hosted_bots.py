"""The child process in which a server runs the bots of its lobbies, so that their thinking never stalls it.

It reads jobs from stdin, one JSON object to a line: `{"job", "url", "token", "room", "level"}`. It writes
`{"job"}` to stdout when one is done, for whatever reason, and exits when stdin closes.
"""

import asyncio
import signal
import sys
import traceback

import orjson

from samedeal.bot_levels import LEVELS
from samedeal.client.bot import play
from samedeal.client.connection import connect
from samedeal.client.wire import Frame, Refused

RETRY_S = 1


async def perform(job: Frame) -> None:
    try:
        await _play_through_outages(job)
    except Refused:
        pass  # Kicked, or the room or the player is gone: all ordinary ends.
    except Exception:
        traceback.print_exc()  # One bot's fault must not end the others' games.
    print(orjson.dumps({"job": job["job"]}).decode(), flush=True)


async def _play_through_outages(job: Frame) -> None:
    while True:
        try:
            async with connect(job["url"], token=job["token"]) as client:
                await play(await client.join(job["room"]), LEVELS[job["level"]])
                return
        except ConnectionError:
            await asyncio.sleep(RETRY_S)


async def main() -> None:
    jobs = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(jobs), sys.stdin)
    # The loop holds its tasks only weakly. Those still here at the end are cancelled by asyncio.run.
    running: set[asyncio.Task[None]] = set()
    async for line in jobs:
        task = asyncio.create_task(perform(orjson.loads(line)))
        running.add(task)
        task.add_done_callback(running.discard)


if __name__ == "__main__":
    # Ctrl-C reaches the whole process group; the server then closes our stdin when it is ready.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    asyncio.run(main())
