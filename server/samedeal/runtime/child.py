"""A low-priority process that takes jobs as JSON lines, so that its thinking never stalls the node."""

import asyncio
import itertools
import os
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import Any

import orjson

_NICENESS = 10
_LONGEST_LINE = 1 << 20

_Answers = dict[int, asyncio.Future[dict[str, Any]]]


class ChildEnded(Exception):
    """The process ended before it answered. The next job starts another."""


class Child:
    """The process exits when its input closes, so it does not outlive a node that is killed."""

    def __init__(self, module: str) -> None:
        self._module = module
        self._jobs = itertools.count()
        self._starting = asyncio.Lock()
        self._running: tuple[Process, _Answers, asyncio.Task[None]] | None = None

    async def ask(self, job: dict[str, Any]) -> dict[str, Any]:
        async with self._starting:
            if self._running is None or self._running[2].done():
                self._running = await self._start()
            process, answers, _ = self._running
        number = next(self._jobs)
        answers[number] = asyncio.get_running_loop().create_future()
        assert process.stdin
        with suppress(RuntimeError):  # The pipe has just closed, and the reader is about to say so.
            process.stdin.write(orjson.dumps({**job, "job": number}) + b"\n")
        return await answers[number]

    async def stop(self) -> None:
        if self._running:
            (process, _, reader), self._running = self._running, None
            with suppress(ProcessLookupError):
                process.kill()
            await reader

    async def _start(self) -> tuple[Process, _Answers, asyncio.Task[None]]:
        # Bots dial this very node, never through a proxy. And a child has no metrics to add.
        variables = {name: value for name, value in os.environ.items() if not name.startswith("PROMETHEUS_")}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", self._module),
            stdin=PIPE,
            stdout=PIPE,
            limit=_LONGEST_LINE,
            env=variables | {"no_proxy": "*"},
            # Its own group keeps Ctrl-C from it. In its own session, Linux would ignore its niceness.
            preexec_fn=os.setpgrp,
        )
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS)
        answers: _Answers = {}
        return process, answers, asyncio.create_task(_read(process, answers))


async def _read(process: Process, answers: _Answers) -> None:
    assert process.stdout and process.stdin
    try:
        async for line in process.stdout:
            answer = orjson.loads(line)
            if not (waiting := answers.pop(answer["job"])).done():
                waiting.set_result(answer)
        await process.wait()
    finally:
        process.stdin.close()
        for waiting in answers.values():
            if not waiting.done():
                waiting.set_exception(ChildEnded())
