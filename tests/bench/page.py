"""The page on a slow phone: Chromium at 360×640, with animations on and the processor slowed four times."""

import itertools
import statistics

from playwright.sync_api import sync_playwright

from tests.bench.report import number, print_table, spread
from tests.browser.conftest import PHONE, chromium_path
from tests.browser.moves import Finger, aim, control, open_deal, stat
from tests.browser.people import People, room_of
from tests.support.processes import ServerProcess
from tests.support.relay import Relay
from tests.support.release import LAST_RELEASE, released_server
from tests.support.wins import winning_line

TAPS = 40
LAG_S = 0.15
QUICKEST_MS = 16
# Event Timing runs from the finger's lifting to the next frame on the screen, in steps of 8 ms, and is
# silent below 16. Only a tap that has changed the counters by then is counted.
TIME_TAPS = """() => {
    window.taps = new Map();
    const moves = document.querySelector("[data-stat=moves]");
    let before;
    addEventListener("pointerup", () => { before = moves.textContent; }, true);
    addEventListener("pointerup", ({ timeStamp }) => moves.textContent !== before && taps.set(timeStamp, 0));
    new PerformanceObserver(list => {
        for (const { name, startTime, duration } of list.getEntries())
            if (name === "pointerup" && taps.has(startTime)) taps.set(startTime, duration);
    }).observe({ type: "event", durationThreshold: 16 });
}"""
TIME_FRAMES = """() => {
    window.frames_ = [];
    const note = time => {
        if (document.querySelector(".dragged")) frames_.push(time);
        requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""


def slow_phone(browser, relay):
    page = browser.new_page(base_url=relay.url, device_scale_factor=2, **PHONE)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def time_taps(browser, relay):
    page = open_deal(slow_phone(browser, relay))
    finger, (card, _) = Finger(page), aim(page, "t1-t6")
    page.evaluate(TIME_TAPS)
    relay.lag_s = LAG_S
    for _ in range(TAPS):
        finger.tap(card)
        page.wait_for_timeout(500)
        control(page, "undo").tap()
        page.wait_for_timeout(500)
    relay.lag_s = 0
    delays = sorted(page.evaluate("[...taps.values()]"))
    assert (len(delays), any(delays)) == (TAPS, True)
    delays = [max(QUICKEST_MS, delay) for delay in delays]
    page.close()
    return statistics.median(delays), delays[int(0.95 * TAPS) - 1], sum(delay <= 50 for delay in delays)


def time_drag(browser, relay, people):
    seed, win = winning_line("spider1")
    page = open_deal(slow_phone(browser, relay), seed=seed)
    people.behind(page).play(room_of(page), win[:47])
    stat(page, "moves").get_by_text("47").wait_for()
    (x, y), _ = aim(page, "t7-t4x12")
    page.evaluate(TIME_FRAMES)
    Finger(page).drag(*((x - 200 + abs(step % 100 - 50) * 4, y + step % 40) for step in range(300)))
    gaps = [later - earlier for earlier, later in itertools.pairwise(page.evaluate("frames_"))]
    return number(1000 / statistics.mean(gaps)), f"{sum(gap > 25 for gap in gaps)} of {len(gaps)}"


def run(options):
    with (
        released_server("--no-rate-limits", release=LAST_RELEASE) as released,
        Relay(released.port) as old_relay,
        ServerProcess("--no-rate-limits") as server,
        Relay(server.port) as relay,
        People(server) as people,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=chromium_path())
        browser.new_page().wait_for_timeout(30_000)  # The solvers fill their stocks.
        sides = {"**Same Deal**": relay, "Release 0e073ce": old_relay}
        runs = [[time_taps(browser, side) for side in sides.values()] for _ in range(options.runs)]
        rows = (
            [name, *map(spread, zip(*each, strict=True))]
            for name, each in zip(sides, zip(*runs, strict=True), strict=True)
        )
        print_table(["Tap to paint", "Median ms", "p95 ms", f"Within 50 ms, of {TAPS}"], rows)
        print_table(
            ["Dragging 12 cards, frames a second", "Late frames"], [time_drag(browser, relay, people)]
        )
