"""Real Redis and server processes for tests, on loopback. Each is a context manager that cleans up."""

import itertools
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil

from samedeal.store.private.binary import find_server

PATIENCE_S = 60
SAMEDEAL = (sys.executable, "-m", "samedeal")

THRIFTY = (
    sys.executable,
    "-c",
    "import samedeal.cli, samedeal.deals.dealer as dealer; dealer.POOL = 2; exit(samedeal.cli.main())",
)
"""`samedeal` with a small stock of deals, whose solving would otherwise take most of a test run."""

redis_binary = cache(find_server)
_ports = itertools.count(os.getpid() * 211)


def free_port():
    """A port below the range that the kernel hands out, so it stays free while its process restarts."""
    while True:
        port = 10_000 + next(_ports) % 22_000
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def wait_until(condition, what, patience_s=PATIENCE_S):
    """Poll `condition` and return its first true value."""
    give_up_at = time.monotonic() + patience_s
    while not (value := condition()):
        if time.monotonic() > give_up_at:
            raise TimeoutError(f"waited {patience_s} s for {what}")
        time.sleep(0.02)
    return value


def is_running(process):
    """Whether a psutil process is alive. An orphan stays a zombie where nothing reaps it."""
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def environment(**variables):
    """This process's variables, without the settings for the server, except the page's folder."""
    settings = {name for name in os.environ if name.startswith("SAMEDEAL_")} - {"SAMEDEAL_PAGE_DIR"}
    return {name: value for name, value in os.environ.items() if name not in settings} | variables


def samedeal(*arguments, env=None, **options):
    """Run a command to its end, and return it with `returncode`, `stdout` and `stderr`."""
    command = [*SAMEDEAL, *map(str, arguments)]
    variables = environment(**env or {})
    return subprocess.run(
        command, capture_output=True, text=True, timeout=PATIENCE_S, env=variables, **options
    )


class Process:
    """A program with a folder, a port and a log, which can be stopped and started again."""

    def __init__(self, env=None):
        self.folder = Path(tempfile.mkdtemp(prefix="samedeal-test-"))
        self.port = free_port()
        self.env = env or {}
        self.process = None
        self._log_file = self.folder / "output.log"
        self._log_start = 0
        self._descendants = set()

    def command(self):
        raise NotImplementedError

    def is_ready(self):
        raise NotImplementedError

    @property
    def pid(self):
        return self.process.pid

    @property
    def log(self):
        """All that it has written to stdout and stderr, in every run."""
        return self._log_file.read_text(errors="replace")

    @property
    def latest_log(self):
        return self._log_file.read_bytes()[self._log_start :].decode(errors="replace")

    def launch(self):
        """Start it without waiting."""
        with self._log_file.open("ab") as output:
            self._log_start = output.tell()
            self.process = subprocess.Popen(
                [str(word) for word in self.command()],
                cwd=self.folder,
                env=environment(**self.env),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                process_group=0,
            )

    def start(self):
        self.launch()
        wait_until(lambda: self.process.poll() is not None or self.is_ready(), f"{self.command()} to start")
        if self.process.poll() is not None:
            raise RuntimeError(f"{self.command()} ended at once:\n{self.latest_log}")
        return self

    def descendants(self):
        """The processes that it has started and that still run, as psutil's."""
        if self.process and self.process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                self._descendants.update(psutil.Process(self.pid).children(recursive=True))
        return [process for process in self._descendants if is_running(process)]

    def stop(self, how=signal.SIGTERM):
        """Signal this one process, wait for it, and return its exit status."""
        self.descendants()
        self.process.send_signal(how)
        self.process.send_signal(signal.SIGCONT)
        return self.process.wait(PATIENCE_S)

    def kill(self):
        """`kill -9` of it and all that it has started, like a power cut."""
        doomed = self.descendants()
        self.process.kill()
        for process in doomed:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        wait_until(lambda: not self.descendants(), "the killed processes to end")

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        if self.process:
            try:
                self.stop()
            finally:
                self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)


class RedisProcess(Process):
    """A Redis whose data survives `kill`. `flags` override its configuration: "--appendfsync", "always"."""

    def __init__(self, *flags, binary=None):
        super().__init__()
        self.flags = flags
        self.binary = binary or redis_binary()
        self.url = f"redis://127.0.0.1:{self.port}"

    def command(self):
        listening = ["--bind", "127.0.0.1", "--port", self.port]
        return [
            self.binary,
            *listening,
            "--save",
            "",
            "--appendonly",
            "yes",
            "--appendfsync",
            "no",
            *self.flags,
        ]

    def is_ready(self):
        return "Ready to accept connections" in self.latest_log


class ServerProcess(Process):
    """`samedeal serve`. With no `redis_url` it runs its private Redis, in `data_dir`."""

    def __init__(self, *flags, redis_url=None, data_dir=None, env=None, program=THRIFTY):
        super().__init__(env)
        self.flags = flags
        self.program = program
        self.redis_url = redis_url
        self.data_dir = data_dir or self.folder / "data"
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}/ws"

    @property
    def store_flags(self):
        """What points another command, such as `admin`, at this server's data."""
        return ["--redis-url", self.redis_url] if self.redis_url else ["--data-dir", str(self.data_dir)]

    def command(self):
        return [*self.program, "serve", "--port", self.port, *self.store_flags, *self.flags]

    def is_ready(self):
        return re.search(r"^Same Deal is running", self.latest_log, re.MULTILINE)
