"""What holds on every screen, in every language."""

import shutil
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.moves import control, open_deal, play_move, start_race, stat
from tests.browser.people import People
from tests.browser.tour import SIZES, resize, tour
from tests.support.processes import RedisProcess, ServerProcess

ROOT = Path(__file__).parents[2]
MOST_BYTES = 80_000
MOST_BYTES_FOR_A_HOST = 100_000
"""A host gets the home page and playing alone, as well as all that a guest does."""

AXE = """async () => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ resultTypes: ["violations"], rules });
    return violations.map(rule => `${rule.id}: ${rule.nodes.map(node => node.html.slice(0, 150))}`);
}"""
SPILLING = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const fixed = document.querySelector(".stage");
    const parts = ".button, .control, .chip, [data-tab], [data-stat], .stage [data-card]";
    const spilt = [...document.querySelectorAll(parts)].filter(part => {
        const { left, right, bottom, width } = part.getBoundingClientRect();
        const low = fixed && !part.closest("dialog") && bottom > innerHeight + 1;
        const bursting = part.scrollWidth > part.clientWidth + 1 && !part.querySelector(".badge, .index");
        return width && (left < -1 || right > innerWidth + 1 || low || bursting);
    }).map(part => part.outerHTML.slice(0, 80) + part.textContent);
    const scrolls = scrollWidth > innerWidth || (fixed && scrollHeight > innerHeight);
    return scrolls ? [...spilt, "the page scrolls"] : spilt;
}"""
STYLE_SHEETS = [path.read_text() for path in sorted((ROOT / "client_web").rglob("*.css"))]
# A style sheet stays once its screen has been visited, so it must not reach into any other.
RESTYLED = """texts => {
    const parts = [...document.body.querySelectorAll("*")];
    const looks = () => parts.map(part => {
        const { color, backgroundColor, display } = getComputedStyle(part);
        return JSON.stringify([part.getBoundingClientRect(), color, backgroundColor, display]);
    });
    const own = [...document.adoptedStyleSheets];
    const before = looks();
    const all = texts.map(text => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        return sheet;
    });
    document.adoptedStyleSheets = [...all, ...own];
    const after = looks();
    document.adoptedStyleSheets = own;
    const changed = parts.filter((_, at) => before[at] !== after[at]);
    return changed.slice(-1).map(part => `other screens' styles change ${part.outerHTML.slice(0, 120)}`);
}"""


@pytest.mark.timeout(400)
@pytest.mark.parametrize(
    ("locale", "theme", "audited"),
    [("en-US", "light", "desk"), ("uk-UA", "dark", "phone"), ("ru-RU", "light", None)],
)
def test_every_screen_fits_every_size_and_passes_axe(new_page, people, locale, theme, audited):
    page, faults = new_page(locale=locale, color_scheme=theme), []
    for screen in tour(page, people):
        for size in SIZES:
            resize(page, size)
            faults += [f"{screen}, {size}: {fault}" for fault in page.evaluate(SPILLING)]
            if size == audited:
                faults += [f"{screen}, {size}: {fault}" for fault in page.evaluate(RESTYLED, STYLE_SHEETS)]
                if not page.evaluate("'axe' in window"):
                    page.evaluate(AXE_SCRIPT)
                faults += [f"{screen}, {size}: {fault}" for fault in page.evaluate(AXE)]
    assert page.locator("html").get_attribute("lang") == locale[:2]
    assert not faults, "\n".join(faults)


def test_the_language_can_be_switched_in_mid_game_and_refusals_follow_it(new_page):
    page = open_deal(new_page())
    play_move(page, "t1-t6")
    control(page, "menu").click()
    control(page, "settings").click()
    page.get_by_label("Українська").click()
    expect(page.locator("h1")).to_have_text("Павук, 1 масть")
    expect(stat(page, "moves")).to_have_text("1")
    page.goto("/r/ZZZZZZZZ")
    expect(page.locator(".notice p")).to_have_text("Кімнати з таким кодом немає.")


def test_how_to_play_has_a_first_move_to_try(new_page):
    page = new_page()
    page.goto("/learn/spider1")
    page.locator(".practice .hinted").click()
    expect(page.get_by_role("link", name="Play this deal")).to_be_visible()
    expect(page.locator(".practice .hinted")).to_have_count(0)


@pytest.mark.parametrize("way", ["link to a deal", "play alone", "invitation", "series", "race friends"])
def test_the_first_load_up_to_a_playable_table_is_small_and_all_ours(new_page, people, relay, way):
    """In Russian, the longest text. The service worker fetches the rest of the page, but only afterwards."""
    page, asked = new_page(base_url=relay.url, locale="ru", service_workers="block"), []
    page.on("request", lambda request: asked.append(request.url))
    if way == "invitation":
        host = people()
        room = host.do("create", game="spider1", countdown_s=0)["room"]
        page.goto(f"/r/{room}")
        expect(page.locator(".seats [data-player]")).to_have_count(2)
        host.do("start", room=room)
    elif way == "series":
        host = people()
        series = host.do("create_series", game="spider1", countdown_s=0)["series"]
        page.goto(f"/s/{series}")
        control(page, "save-name").click()
        expect(page.locator(".seats [data-player]")).to_have_count(2)
        host.do("next_round", series=series)
    elif way == "play alone":
        page.goto("/")
        control(page, "play").click()
    elif way == "race friends":
        page.goto("/")
        for action in ("create", "next-round"):
            control(page, action).click()
    else:
        open_deal(page)
    play_move(page, "deal")
    assert [url for url in asked if not url.startswith(relay.url)] == []
    assert relay.downloaded <= (MOST_BYTES_FOR_A_HOST if way == "race friends" else MOST_BYTES)


def test_a_browser_that_forces_dark_pages_leaves_the_cards_as_drawn(new_page):
    page = new_page()
    page.add_init_script("""localStorage["samedeal.theme"] = '"light"'""")
    page.goto("/")
    cards = page.locator(".courts")
    drawn = cards.screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert cards.screenshot() == drawn


def test_the_page_says_when_redis_is_away_and_play_resumes_by_itself(new_page):
    with RedisProcess() as redis, ServerProcess(redis_url=redis.url) as server:
        page = new_page(base_url=server.url)
        with People(server) as people:
            start_race(page, people())
        redis.stop()
        play_move(page, "t1-t6")
        expect(page.locator(".signal")).to_contain_text("cannot save moves")
        redis.start()
        expect(page.locator('[data-pile="t1"] [data-card="JS"]')).to_be_visible()
        expect(page.locator(".signal")).to_be_empty()
        page.close()


def test_after_an_upgrade_an_open_page_takes_the_new_files(new_page, redis_url, tmp_path):
    shutil.copytree(ROOT / "server/samedeal/static", tmp_path, dirs_exist_ok=True)
    with ServerProcess(redis_url=redis_url, env={"SAMEDEAL_PAGE_DIR": str(tmp_path)}) as server:
        page = new_page(base_url=server.url)
        page.goto("/")
        expect(control(page, "create")).to_have_text("Race friends")
        server.stop()
        for catalogue in tmp_path.glob("text-en-*"):
            catalogue.write_text(catalogue.read_text().replace("Race friends", "Race the family"))
        server.start()
        expect(control(page, "create")).to_have_text("Race the family")
        page.close()
