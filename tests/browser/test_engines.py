"""A short tour in WebKit and Firefox, through Selenium. All other browser tests run in Chromium."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from samedeal_rules import Game
from tests.browser.people import People
from tests.deploy.tools import tool
from tests.support.player import GUIDE
from tests.support.processes import Process

PATIENCE_S = 30
WINDOW = 1000, 800
SHOWN_PILES = """return Object.fromEntries([...document.querySelectorAll("[data-pile]")].map(pile => [
    pile.dataset.pile, [...pile.querySelectorAll("[data-card]")].map(card => card.dataset.card)]))"""
TOP_CARD = """const card = [...document.querySelectorAll(`[data-pile="${arguments[0]}"] [data-card]`)].at(-1);
    return card && !card.getAnimations().length ? card : null"""
NOTE_ERRORS = """window.errors = [];
    addEventListener("error", event => errors.push(event.message));
    addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", event => errors.push(event.violatedDirective))"""


class VirtualScreen(Process):
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""

    def command(self):
        return [tool("Xvfb"), "-displayfd", 1, "-nolisten", "tcp", "-screen", 0, "1280x1024x24"]

    def is_ready(self):
        return re.search(r"^(\d+)\n", self.latest_log, re.MULTILINE)


@contextmanager
def webkit(monkeypatch, folder):
    driver_path = tool("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with VirtualScreen() as screen:
        monkeypatch.setenv("DISPLAY", f":{screen.is_ready()[1]}")
        monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")  # With no GPU it is several times slower.
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver_path)) as driver:
            yield driver


@contextmanager
def firefox(monkeypatch, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = tool("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(tool("geckodriver"), log_output=str(folder / "geckodriver.log"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


class Tourist:
    """Each step waits until the page lets it happen."""

    def __init__(self, driver):
        self.driver = driver
        not_yet = (
            StaleElementReferenceException,
            ElementClickInterceptedException,
            ElementNotInteractableException,
        )
        self._wait = WebDriverWait(driver, PATIENCE_S, 0.05, not_yet)

    def until(self, condition, what):
        return self._wait.until(lambda _: condition(), f"waited for {what}")

    def open(self, url):
        self.check_no_errors()
        self.driver.get(url)
        self.driver.execute_script(NOTE_ERRORS)

    def reload(self):
        self.check_no_errors()
        self.driver.refresh()
        self.driver.execute_script(NOTE_ERRORS)

    def check_no_errors(self):
        assert not self.driver.execute_script("return window.errors")

    def shown(self, selector):
        return [each for each in self.driver.find_elements(By.CSS_SELECTOR, selector) if each.is_displayed()]

    def press(self, selector):
        self.until(lambda: any(each.click() is None for each in self.shown(selector)), selector)

    def act(self, action):
        """Presses a control, which may be in a menu."""
        control, menu = f'[data-action="{action}"]', '[data-action="menu"]'
        self.until(lambda: self.shown(f"{control}, {menu}"), control)
        if not self.shown(control):
            self.press(menu)
        self.press(control)

    def top_card(self, pile):
        return self.until(lambda: self.driver.execute_script(TOP_CARD, pile), f"a card at rest on {pile}")

    def sees_moves(self, count):
        self.until(
            lambda: [each.text for each in self.shown('[data-stat="moves"]')] == [str(count)], f"move {count}"
        )

    def sees_table(self, piles):
        face_up = {name: list(pile["up"]) for name, pile in piles.items() if name.startswith("t")}
        self.until(lambda: face_up.items() <= self.driver.execute_script(SHOWN_PILES).items(), face_up)

    def code_in_address(self, kind):
        return self.until(lambda: re.search(rf"/{kind}/(\w{{8}})", self.driver.current_url), f"/{kind}/")[1]


@pytest.fixture(params=[webkit, firefox])
def tourist(request, monkeypatch, tmp_path):
    for variable in ("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    with request.param(monkeypatch, tmp_path) as driver:
        driver.set_window_size(*WINDOW)
        yield Tourist(driver)


@pytest.mark.timeout(240)
def test_home_tap_drag_reload_and_a_round_of_a_series(tourist, server):
    driver, game = tourist.driver, Game(GUIDE["game"], GUIDE["seed"])
    tourist.open(f"{server.url}/?game={GUIDE['game']}&seed={GUIDE['seed']}")
    tourist.sees_table(game.view())
    ActionChains(driver).click(tourist.top_card("t1")).perform()
    tourist.sees_moves(1)
    tourist.act("undo")
    tourist.sees_moves(2)
    tourist.sees_table(game.view())
    ActionChains(driver).drag_and_drop(tourist.top_card("t1"), tourist.top_card("t6")).perform()
    game.play("t1-t6")
    tourist.sees_table(game.view())
    tourist.reload()
    tourist.sees_moves(3)
    tourist.sees_table(game.view())

    tourist.open(server.url)
    tourist.press('[data-action="create"]')
    series = tourist.code_in_address("s")
    with People(server) as people:
        rival = people("Rival")
        host = rival.do("join_series", series=series)["host"]
        tourist.press('[data-action="next-round"]')
        room = tourist.until(lambda: rival.do("lookup_series", series=series)["room"], "the round")
        tourist.until(lambda: rival.do("lookup", room=room)["state"] == "playing", "the countdown")
        tourist.top_card("t1")
        tourist.act("deal")
        tourist.sees_moves(1)
        rival.do("resign", room=room)
        tourist.act("resign")
        tourist.press("[data-confirm]")
        tourist.until(lambda: tourist.shown('[data-action="next-round"]'), "the round's result")
        rows = tourist.until(lambda: tourist.shown("[data-player]"), "the totals")
        assert list(dict.fromkeys(row.get_attribute("data-player") for row in rows)) == [host, rival.id]

        # Safari clears a site's script storage after a week without a visit. The cookie keeps the player.
        driver.execute_script("localStorage.clear()")
        tourist.reload()
        token = tourist.until(
            lambda: driver.execute_script("return localStorage['samedeal.token']"), "a token"
        )
        assert people(token=json.loads(token)).id == host
    tourist.check_no_errors()
