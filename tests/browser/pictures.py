"""Takes pictures of the real page: `python -m tests.browser.pictures [FOLDER]`.

With no folder it renews the README's pictures and the page's icons, which `npm run build` then takes in.
With one, it fills that folder with every screen at every size, to be looked through.
"""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import chromium_path
from tests.browser.people import People
from tests.browser.tour import SIZES, resize, tour
from tests.support.processes import ServerProcess

ROOT = Path(__file__).parents[2]
ICONS = ROOT / "client_web" / "icons"
README = {"race": ("desk", "phone"), "shady-lanes": ("phone",), "home": ("phone",), "totals": ("phone",)}
PLAYED_FOR_MS = 20_000
"""The tour plays in an instant, and a picture with 0:00 on its clock would mislead."""


def draw_icons(page):
    """Edge to edge, because a phone cuts its own shape out of an icon."""
    picture = (ICONS / "icon.svg").read_text().replace(' rx="14"', "")
    for side in (192, 512):
        page.set_viewport_size({"width": side, "height": side})
        page.set_content(f'<body style="margin:0;display:grid">{picture}')
        page.screenshot(path=ICONS / f"icon-{side}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--locale", default="en-US")
    parser.add_argument("--theme", default="light", choices=("light", "dark"))
    args = parser.parse_args()
    server = ServerProcess("--no-rate-limits", "--public-url", "https://cards.example.org")
    with server, People(server) as people, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        look = {"locale": args.locale, "color_scheme": args.theme, "reduced_motion": "reduce"}
        page = browser.new_page(base_url=server.url, **look)
        page.on("console", lambda message: print(message.text))
        page.on("pageerror", lambda error: print(error.stack))
        for screen in tour(page, people):
            if not args.folder and screen in ("race", "shady-lanes"):
                page.wait_for_timeout(PLAYED_FOR_MS)
            for size in SIZES if args.folder else README.get(screen, ()):
                resize(page, size)
                folder = args.folder or ROOT / "docs" / "pictures"
                page.screenshot(path=folder / f"{screen}-{size}.png", full_page=bool(args.folder))
            if screen == "race" and not args.folder:
                page.set_viewport_size({"width": 1200, "height": 630})
                page.screenshot(path=ICONS / "preview.png")
        if not args.folder:
            draw_icons(browser.new_page())


if __name__ == "__main__":
    main()
