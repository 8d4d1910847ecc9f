"""Quick pictures of a screen, for whoever is styling it: `python -m tests.browser.shots FOLDER PATH...`."""

import base64
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import chromium_path
from tests.browser.people import People
from tests.support.processes import ServerProcess

LOOKS = ((360, 640, "light"), (360, 640, "dark"), (1280, 800, "light"))


@contextmanager
def stage(*flags):
    """A server and a browser. Gives `new_page` and `people`, which work as the fixtures do."""
    server = ServerProcess("--no-rate-limits", "--public-url", "https://cards.example.org", *flags)
    with server, People(server) as people, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--disable-gpu"])

        def new_page(**options):
            defaults = {"base_url": server.url, "locale": "en-US", "reduced_motion": "reduce"}
            page = browser.new_context(**defaults | options).new_page()
            page.set_default_timeout(8000)
            page.on("console", lambda message: print(message.text))
            page.on("pageerror", lambda error: print(error.stack))
            return page

        yield new_page, people


def shoot(page, name):
    """Writes NAME.png: the whole page on a phone, light and dark, and on a desktop, side by side."""
    pictures = []
    for width, height, theme in LOOKS:
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=theme)
        page.wait_for_timeout(250)
        pictures.append(base64.b64encode(page.screenshot(full_page=True)).decode())
    sheet = page.context.new_page()
    sheet.set_viewport_size({"width": 2024, "height": 640})
    images = "".join(f'<img src="data:image/png;base64,{picture}">' for picture in pictures)
    sheet.set_content(
        f'<body style="margin:0;display:flex;gap:12px;align-items:start;background:#888">{images}'
    )
    sheet.screenshot(path=f"{name}.png", full_page=True)
    sheet.close()


if __name__ == "__main__":
    with stage() as (new_page, _):
        page = new_page()
        for path in sys.argv[2:]:
            page.goto(path)
            page.wait_for_selector("main h1:not(.spinner)")
            shoot(page, Path(sys.argv[1]) / (path.strip("/").replace("/", "-") or "home"))
