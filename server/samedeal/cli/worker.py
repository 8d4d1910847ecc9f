"""Runs one node until it is told to stop. As a program, it is one of the processes of `--workers`."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

import uvloop

from samedeal.errors import Fatal
from samedeal.listening import BACKLOG
from samedeal.logs import configure_logs
from samedeal.settings import Settings


def stop_signals() -> list[signal.Signals]:
    # A closed terminal stops the server too, unless it runs under nohup.
    hangup = [] if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN else [signal.SIGHUP]
    return [signal.SIGINT, signal.SIGTERM, *hangup]


def interrupt_on_stop_signals() -> None:
    """Until a node runs, let each stop signal unwind the stack, so that what has started is stopped."""

    def interrupt(number: int, frame: object) -> None:
        ignore_stop_signals()
        raise SystemExit(0)

    for number in stop_signals():
        signal.signal(number, interrupt)


def ignore_stop_signals() -> None:
    """A second Ctrl-C must not cut the stopping short and leave a process behind."""
    for number in stop_signals():
        signal.signal(number, signal.SIG_IGN)


def run_node(
    settings: Settings, listener: socket.socket, on_ready: Callable[[], None], lifeline: int | None = None
) -> None:
    """Serve until a stop signal comes or the file descriptor `lifeline` closes, then drain."""
    from samedeal.node import Node

    async def serve() -> None:
        loop = asyncio.get_running_loop()
        stopping = asyncio.Event()
        for number in stop_signals():
            loop.add_signal_handler(number, stopping.set)
        node = Node(settings)
        await node.start(listener)
        try:
            listener.listen(BACKLOG)  # The event loop has just set a small one of its own.
            _tune_garbage_collector()
            on_ready()
            if lifeline is not None:
                loop.add_reader(lifeline, stopping.set)
            await stopping.wait()
        finally:
            if lifeline is not None:
                loop.remove_reader(lifeline)
            await node.stop()

    try:
        uvloop.run(serve())
    finally:
        ignore_stop_signals()


def _tune_garbage_collector() -> None:
    """By default, the moves in flight alone set off collections, which stall every player."""
    gc.freeze()
    gc.set_threshold(20_000)


def _work(listener: socket.socket, parent: "Connection[str | None, Settings]") -> None:
    """Take the settings from the parent, and answer with None once serving, or with why not."""
    configure_logs()
    with suppress(EOFError, ConnectionError):  # The parent is gone.
        try:
            run_node(parent.recv(), listener, lambda: parent.send(None), parent.fileno())
        except Fatal as error:
            parent.send(str(error))


if __name__ == "__main__":
    _work(socket.socket(fileno=int(sys.argv[1])), Connection(int(sys.argv[2])))
