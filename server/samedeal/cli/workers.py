"""`--workers N`: keeps N nodes running on one listening socket.

Each worker holds one end of a socket pair and stops when the other end closes. That is how the parent
asks it to stop, and also what the kernel does if the parent is killed, so no worker outlives it.
"""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Pipe, wait

import structlog

from samedeal.cli.worker import ignore_stop_signals
from samedeal.errors import Fatal
from samedeal.settings import Settings

_RESPAWN_PAUSE_S = 0.5
_DRAIN_S = 20

log = structlog.get_logger()


class _Worker:
    def __init__(self, settings: Settings, listener: socket.socket, metrics_folder: str) -> None:
        self.pipe, theirs = Pipe()
        with theirs:
            shared = (listener.fileno(), theirs.fileno())
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "samedeal.cli.worker", *map(str, shared)],
                stdin=subprocess.DEVNULL,
                pass_fds=shared,
                env={**os.environ, "PROMETHEUS_MULTIPROC_DIR": metrics_folder},
                start_new_session=True,  # Ctrl-C reaches the parent alone, which stops things in order.
            )
        self.pipe.send(settings)

    def news(self) -> str | None:
        """Wait for the worker's next word: None if it is serving, else why it is not."""
        try:
            trouble: str | None = self.pipe.recv()
        except (EOFError, ConnectionError):
            return f"A worker ended with status {self.reap()}."
        return trouble

    def reap(self) -> int:
        self.pipe.close()
        with suppress(subprocess.TimeoutExpired):
            return self.process.wait(_DRAIN_S)
        self.process.kill()
        return self.process.wait()


def supervise(count: int, settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Run until a stop signal unwinds the stack. Only the first start of a worker can be fatal."""
    from prometheus_client.multiprocess import mark_process_dead

    workers: list[_Worker] = []
    with tempfile.TemporaryDirectory(prefix="samedeal-metrics-") as metrics_folder:
        try:
            while len(workers) < count:
                workers.append(_Worker(settings, listener, metrics_folder))
            for worker in workers:
                if trouble := worker.news():
                    raise Fatal(trouble)
            on_ready()
            while True:
                speaking = wait([worker.pipe for worker in workers])
                for index, worker in enumerate(workers):
                    if worker.pipe in speaking and (trouble := worker.news()):
                        log.warning("replacing a worker", pid=worker.process.pid, cause=trouble)
                        worker.reap()
                        mark_process_dead(worker.process.pid, metrics_folder)  # type: ignore[no-untyped-call]
                        time.sleep(_RESPAWN_PAUSE_S)
                        workers[index] = _Worker(settings, listener, metrics_folder)
        finally:
            ignore_stop_signals()
            # While any process holds the port, newcomers wait in its backlog instead of going elsewhere.
            listener.close()
            for worker in workers:
                worker.pipe.close()
            for worker in workers:
                worker.reap()
