"""From an empty cache to a playable table on slow 4G, beside the last release."""

import asyncio
import statistics
from contextlib import ExitStack
from functools import partial

from playwright.sync_api import sync_playwright

from tests.bench.report import print_table, spread
from tests.browser.conftest import LAN_NAME, PHONE, chromium_path
from tests.browser.people import People
from tests.support.processes import ServerProcess
from tests.support.relay import Relay
from tests.support.release import LAST_RELEASE, released_server

BYTES_PER_S = 1_600_000 / 8
ROUND_TRIP_S = 0.15
PACKET = 1460
# The page is worked from inside, so that the driver's own delays are not counted. Each button is pressed
# as soon as it shows.
PRESS_AND_TIME = """actions => new MutationObserver((_, observer) => {
    const button = document.querySelector(`[data-action="${actions[0]}"]`);
    if (button && actions.shift()) button.click();
    if (!document.querySelector("[data-pile] [data-card]")) return;
    observer.disconnect();
    requestAnimationFrame(() => { window.playableAt = performance.now(); });
}).observe(document, { childList: true, subtree: true })"""


class SlowLink(Relay):
    """Its connections take turns, a packet each, on one narrow link. Opening one costs no round trip."""

    def __init__(self, server_port):
        super().__init__(server_port)
        self.lag_s = ROUND_TRIP_S
        self._free_at = 0

    async def _pump(self, reader, writer, from_server=False):
        await super()._pump(self._narrowed(reader) if from_server else reader, writer, from_server)

    def _narrowed(self, reader):
        read = reader.read

        async def read_packet(_):
            packet, now = await read(PACKET), self._loop.time()
            # A timer that fires late must not leave the link idle.
            self._free_at = max(self._free_at, now - 0.002) + len(packet) / BYTES_PER_S
            await asyncio.sleep(self._free_at - now)
            return packet

        reader.read = read_packet
        return reader


def by_link(page, host, released):
    page.add_init_script(f"({PRESS_AND_TIME})([])")
    page.goto("/?game=spider1", wait_until="commit")


def from_home(page, host, released):
    page.add_init_script(f"({PRESS_AND_TIME})(['{'solo' if released else 'play'}'])")
    page.goto("/", wait_until="commit")


def invited(page, host, released):
    """The host starts as soon as the guest is in."""
    page.add_init_script(f"({PRESS_AND_TIME})(['save-name'])")
    series = host.do("create_series", game="spider1", countdown_s=0)["series"]
    page.goto(f"/s/{series}", wait_until="commit")
    while len(host.do("join_series", series=series)["table"]) < 2:
        page.wait_for_timeout(10)
    host.do("next_round", series=series)


WAYS = {"A link to a deal": by_link, "Home, then Play alone": from_home, "An invitation": invited}


def load(browser, link, host, way, *, released, locale="en", host_name="127.0.0.1"):
    """Milliseconds and kilobytes, counting headers and the socket."""
    page = browser.new_page(base_url=f"http://{host_name}:{link.port}", locale=locale, **PHONE)
    before = link.downloaded
    way(page, host, released)
    took_ms = page.wait_for_function("() => window.playableAt", polling=20).json_value()
    size = (link.downloaded - before) / 1000
    page.close()
    return took_ms, size


def run(options):
    with ExitStack() as stack:
        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=chromium_path(), args=[LAN_NAME]
        )
        sides = {}
        for released, start in (
            (True, partial(released_server, release=LAST_RELEASE)),
            (False, ServerProcess),
        ):
            server = stack.enter_context(start("--no-rate-limits"))
            host = stack.enter_context(People(server))("Host")
            sides[released] = stack.enter_context(SlowLink(server.port)), host
        browser.new_page().wait_for_timeout(10_000)  # The solvers fill their stocks.

        def row(name, way):
            # The first loads make the servers compress their files. Plain http to another machine gets gzip.
            load(browser, *sides[True], way, released=True)
            load(browser, *sides[False], way, released=False)
            _, russian = load(browser, *sides[False], way, released=False, locale="ru")
            _, gzipped = load(browser, *sides[False], way, released=False, locale="ru", host_name="lan.test")
            runs = [
                [load(browser, *sides[released], way, released=released) for released in (True, False)]
                for _ in range(options.runs)
            ]
            (old_ms, old_kb), (new_ms, new_kb) = (zip(*side, strict=True) for side in zip(*runs, strict=True))
            ratio = statistics.median(new_ms) / statistics.median(old_ms)
            sizes = (f"{size:.1f}" for size in (old_kb[0], new_kb[0], russian, gzipped))
            return name, spread(old_ms), spread(new_ms), f"{ratio:.2f}", *sizes

        heads = [
            "Way",
            "Release, ms",
            "Now, ms",
            "Ratio",
            "Release, KB",
            "Now, KB",
            "In Russian",
            "In Russian, gzip",
        ]
        print_table(heads, (row(name, way) for name, way in WAYS.items()))
