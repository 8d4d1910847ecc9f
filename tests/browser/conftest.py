"""A real Chromium on the real server. A test fails on any error that a page reports."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import People

PATIENCE_MS = 30_000
# The first is the lightest, having no windows to draw.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# The browser itself logs these when a test stops the server or cuts the line.
LOST_CONNECTION = ("WebSocket connection to", "net::ERR_", "occurred when fetching the script")
# A name that leads to this machine, yet is no secure context: like a plain-http address on a LAN.
LAN_NAME = "--host-resolver-rules=MAP lan.test 127.0.0.1"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def chromium_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


# Playwright's sync API keeps an event loop running in this thread, which would break async tests.
# Module scope stops it before any of those run.
@pytest.fixture(scope="module")
def browser():
    path = chromium_path()
    if path is None:
        reason = "BROWSER TESTS DID NOT RUN: there is no Chromium on PATH. Install chromium."
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", LAN_NAME])
        yield chromium
        chromium.close()


@pytest.fixture
def people(server):
    with People(server) as others:
        yield others


@pytest.fixture
def new_page(browser, server):
    """Opens a page as a new person. `page.goto("/…")` goes to the test server."""
    contexts, problems = [], []

    def note(message):
        if message.type == "error" and not any(text in message.text for text in LOST_CONNECTION):
            problems.append(f"{message.text} ({message.location.get('url')})")

    def open_page(**options):
        defaults = {"base_url": server.url, "locale": "en-US", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        # Chromium reports a breach of the Content-Security-Policy as a console error.
        context.on("console", note)
        context.on("weberror", lambda failure: problems.append(failure.error.stack or failure.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)
