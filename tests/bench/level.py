"""What distance from the server costs in a race: the waits for new cards, over a whole game of Spider."""

from playwright.sync_api import sync_playwright

from tests.bench.report import print_table
from tests.browser.conftest import chromium_path
from tests.browser.moves import start_race, time_new_cards
from tests.browser.people import People
from tests.support.processes import ServerProcess
from tests.support.relay import Relay
from tests.support.wins import winning_line

ROUND_TRIPS_MS = (0, 150, 300)


def run(_):
    seed, win = winning_line("spider1")
    rows = []
    with (
        ServerProcess("--no-rate-limits") as server,
        Relay(server.port) as relay,
        People(server) as people,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=chromium_path())
        for round_trip in ROUND_TRIPS_MS:
            page = browser.new_page(base_url=relay.url)
            start_race(page, people(), seed=seed)
            relay.lag_s = round_trip / 1000
            waits = time_new_cards(page, win[:-1])
            relay.lag_s = 0
            page.close()
            rows.append((round_trip, len(waits), sum(waits) / 1000))
    print_table(
        ["Round trip, ms", "Moves that turn cards", "Seconds waited", "More than beside the server"],
        ([trip, count, f"{waited:.1f}", f"{waited - rows[0][2]:.1f}"] for trip, count, waited in rows),
    )
