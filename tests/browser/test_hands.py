"""Playing by touch and by keyboard, and what can be seen on a small or a colourless screen."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import (
    Finger,
    aim,
    control,
    expect_piles,
    open_deal,
    parse,
    piles_after,
    play_by_keys,
    resume_at,
    start_race,
    stat,
)
from tests.browser.people import room_of
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
TO_A_COLUMN_OF_FORTY = """
    t7-t1 t7-t1 t3-t1 t3-t1 t3-t1 t7-t1 t7-t5 t7-t1 t6-t1 t5-t1x2 t6-t7 t5-t9 t10-t7 t9-t8 deal t4-t3 t2-t3
    t5-t2 t5-t4 t4-t9x2 t9-t4 t9-t8 t8-t9 t4-t9 t9-t7x2 t4-t8 t4-t1 t5-t1 t4-t3 deal t4-t10 t5-t4 t2-t4 t2-t1
    t4-t7 t10-t8 t8-t10 t10-t8 t10-t4 t8-t10x2 t10-t3x3 t2-t8 t4-t2x2 t3-t7 deal t9-t1 t5-t1 t10-t5 t2-t9
    t2-t4x3 t7-t10 t7-t3 t3-t4 t2-t10 t2-t1 t2-t1 t4-t8 t4-t1x3 t8-t1 deal t2-t1 t2-t1 t4-t2 t4-t1 t4-t1 t2-t8
    t7-t2 t5-t7 t7-t2 t3-t2 deal t2-t1 t2-t1 t6-t1 t10-t1
"""


def test_a_game_is_won_by_touch_alone(new_page):
    page = open_deal(new_page(**PHONE), seed=SEED)
    finger = Finger(page)
    for count, move in enumerate(WIN, start=1):
        if move == "deal":
            page.wait_for_timeout(400)  # Or it would pass for the second half of a double tap.
            control(page, "deal").tap()
        else:
            finger.drag(*aim(page, move))
        expect(stat(page, "moves")).to_have_text(str(count))
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()


def test_a_game_is_won_by_keyboard_alone_and_told_to_a_screen_reader(new_page):
    page = open_deal(new_page(), seed=SEED)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Undo")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="stock: 5 deals")).to_be_visible()
    for played, move in enumerate(WIN, start=1):
        play_by_keys(page, move)
        expect(stat(page, "moves")).to_have_text(str(played))
        if played == 1:
            source, target, _ = parse(move)
            expect(page.locator("#announcer")).to_contain_text(
                f"from column {source[1:]} to column {target[1:]}"
            )
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()


def test_dragging_a_card_down_from_the_top_moves_the_card_and_not_the_page(new_page):
    page = open_deal(new_page(**PHONE))
    page.evaluate("window.sameLoad = true")
    (x, y), (to_x, _) = aim(page, "t1-t6")
    Finger(page).drag((x, y), (x, y + 60), (x, y + 200), (to_x, y + 300))
    expect(stat(page, "moves")).to_have_text("1")
    assert page.evaluate("[window.sameLoad, scrollY, visualViewport.offsetTop]") == [True, 0, 0]


def test_twelve_cards_dropped_half_over_a_legal_column_land(new_page, people):
    page = open_deal(new_page(**PHONE), seed=SEED)
    resume_at(page, people, WIN[:47])
    start, (x, y) = aim(page, "t7-t4x12")
    Finger(page).drag(start, (x + 18, y))
    expect_piles(page, piles_after("spider1", SEED, [*WIN[:47], "t7-t4x12"]))


def test_a_double_tap_and_fast_play_under_lag_make_just_the_moves_meant(new_page, people, relay):
    page = new_page(base_url=relay.url, **PHONE)
    start_race(page, people())
    finger, moves = Finger(page), ["t1-t6", "t4-t10", "t2-t5", "t3-t7"]
    first, *drags = [aim(page, move) for move in moves]
    relay.lag_s = 0.3
    page.evaluate("""() => {
        const moves = document.querySelector("[data-stat=moves]");
        window.counted = [];
        const note = () => counted.push(Number(moves.textContent));
        new MutationObserver(note).observe(moves, { characterData: true, subtree: true });
    }""")
    finger.tap(first[0], times=2)
    for start, end in drags:
        finger.drag(start, end)
    expect_piles(page, piles_after("spider1", "guide-433", moves))
    counted = page.evaluate("counted")
    assert (counted == sorted(counted), counted[-1]) == (True, 4)
    assert people.behind(page).do("table", room=room_of(page))["moves"] == 4


UNCOVERED_RANKS = """cards => cards.map(card => {
    const index = card.querySelector(".index").getBoundingClientRect();
    const on = (x, y) => document.elementFromPoint(x, y) === card;
    const whole = on(index.left + 1, index.top + 1) && on(index.right - 1, index.bottom - 1);
    return whole ? index.height : 0;
})"""


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_each_card_of_a_column_of_forty_can_be_read_and_picked(new_page, people, size):
    page = new_page(**PHONE | {"viewport": {"width": size[0], "height": size[1]}})
    resume_at(open_deal(page, "spider2", "long-222"), people, TO_A_COLUMN_OF_FORTY.split())
    heights = page.locator('[data-pile="t1"] [data-card]').evaluate_all(UNCOVERED_RANKS)
    assert len(heights) == 35
    assert min(heights) >= 8


def lightness(colour):
    channels = [int(part) / 255 for part in colour.removeprefix("rgb(").removesuffix(")").split(",")]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


@pytest.mark.parametrize("deck", ["two", "four"])
def test_suits_the_selection_and_the_hint_differ_without_colour(new_page, deck):
    page = new_page()
    page.add_init_script(f"""localStorage["samedeal.deck"] = '"{deck}"'""")
    open_deal(page, "shady-lanes")

    def style(selector, name):
        return page.locator(selector).first.evaluate(f"card => getComputedStyle(card).{name}")

    light = {suit: lightness(style(f'[data-card="A{suit}"]', "color")) for suit in "SHDC"}
    assert min(light["H"], light["D"]) > 2 * max(light["S"], light["C"])
    assert len({page.locator(f'[data-card="A{suit}"] .index').first.inner_html() for suit in "SHDC"}) == 4
    open_deal(page)
    control(page, "hint").click()
    hinted = style(".card.hinted", "outlineStyle")
    page.keyboard.press("2")
    assert (hinted, style(".card.held:not(.hinted)", "outlineStyle")) == ("dashed", "solid")


def test_a_quick_tap_is_not_lost_when_the_hold_timer_fires_before_its_release(new_page):
    page = open_deal(new_page(**PHONE))
    (x, y), _ = aim(page, "t1-t6")
    devtools, began = page.context.new_cdp_session(page), time.time()
    devtools.send(
        "Input.dispatchTouchEvent",
        {"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": began},
    )
    expect(page.locator(".held")).to_have_count(1)
    devtools.send(
        "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": began + 0.08}
    )
    expect_piles(page, piles_after("spider1", "guide-433", ["t1-t6"]))


CRAMPED_CONTROLS = """controls => controls.filter(control => {
    const { width, height, bottom } = control.getBoundingClientRect();
    const caption = control.querySelector(".caption");
    const cut = bottom > innerHeight || caption.scrollWidth > caption.clientWidth;
    return width && (Math.min(width, height) < 44 || cut);
}).map(control => control.textContent)"""


@pytest.mark.parametrize("locale", ["en", "uk", "ru"])
def test_every_control_has_a_whole_caption_and_room_for_a_finger(new_page, locale):
    page = open_deal(new_page(locale=locale, **PHONE), "shady-lanes")
    for width, height in ((360, 640), (640, 300)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".control").evaluate_all(CRAMPED_CONTROLS) == []


def test_on_a_tall_phone_the_cards_start_lower_unless_asked_not_to(new_page):
    page = open_deal(new_page(**PHONE | {"viewport": {"width": 390, "height": 844}}), "klondike1")
    stock = page.locator('[data-pile="stock"]')
    assert stock.bounding_box()["y"] > 844 / 3
    control(page, "menu").tap()
    control(page, "settings").tap()
    page.get_by_text("At the top").tap()
    assert stock.bounding_box()["y"] < 100
