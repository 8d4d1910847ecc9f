"""Redo, going back, house rules, hints and dead ends, and what the table does with no signal."""

from playwright.sync_api import expect

from samedeal_rules import Game
from tests.browser.conftest import PHONE
from tests.browser.moves import (
    Finger,
    aim,
    control,
    expect_piles,
    notice,
    open_deal,
    piles_after,
    play_move,
    resume_at,
    stat,
)
from tests.browser.people import room_of
from tests.support.processes import wait_until

TO_A_DEAD_END = """
    t3-t9 t2-t9 t4-t5 t4-t8 t4-t2 t1-t6 t1-t4 t2-t4x2 t2-t1 t5-t2x2 t5-t6 deal t3-t1 t3-t2 t8-t3 deal t2-t8
    t10-t5 t7-t6 t7-t1 t7-t1 deal t9-t2 t6-t1 t9-t7 deal t4-t1 deal t8-t7 t8-t6 t3-t6 t7-t3x2 t7-t1 t9-t7
"""
COVERED_CARDS = """notice => {
    const a = notice.getBoundingClientRect();
    return [...document.querySelectorAll(".play .card")].map(card => card.getBoundingClientRect())
        .filter(b => b.left < a.right && b.right > a.left && b.top < a.bottom && b.bottom > a.top).length;
}"""


def test_redo_and_going_back_outlast_a_reload_and_the_cost_is_said_first(new_page):
    page = open_deal(new_page(), "spider1", "guide-433")
    moves = ["t1-t6", "deal", "t6-t4", "t6-t4x2"]
    for move in moves:
        play_move(page, move)
    expect(control(page, "redo")).to_be_disabled()
    play_move(page, "undo")
    expect(notice(page)).to_have_text("Undo and redo each count as a move.")
    page.reload()
    control(page, "redo").click()
    expect_piles(page, piles_after("spider1", "guide-433", moves))

    control(page, "rewind").click()
    expect(control(page, "rewind-deal")).to_contain_text("Costs 2 moves")
    expect(control(page, "rewind-start")).to_contain_text("Costs 4 moves")
    expect(stat(page, "moves")).to_have_text("6")
    control(page, "rewind-deal").click()
    expect_piles(page, piles_after("spider1", "guide-433", moves[:2]))
    control(page, "rewind").click()
    control(page, "rewind-start").click()
    expect_piles(page, piles_after("spider1", "guide-433", []))
    expect(stat(page, "score")).to_have_text("490")

    # The keys still work with the focus on the bar, where a menu leaves it.
    control(page, "menu").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("y")
    page.keyboard.press("Escape")
    expect(control(page, "menu")).to_be_focused()
    expect(stat(page, "moves")).to_have_text("10")
    page.keyboard.press("Control+Shift+Z")
    expect_piles(page, piles_after("spider1", "guide-433", moves[:1]))


def test_house_rules_take_controls_away_or_count_them_down(new_page, people):
    page = open_deal(new_page())
    me = people.behind(page)

    def sit(**rules):
        page.goto("/r/" + me.do("create", game="spider1", mode="solo", seed="guide-433", **rules)["room"])
        play_move(page, "t1-t6")

    sit(max_undos=0, max_hints=0)
    for action in ("undo", "redo", "rewind", "hint"):
        expect(control(page, action)).to_be_hidden()
    sit(max_undos=1, max_hints=1)
    play_move(page, "t4-t10")
    for action in ("undo", "hint"):
        expect(control(page, action).locator(".badge")).to_have_text("1")
    play_move(page, "undo")
    expect(control(page, "undo")).to_be_disabled()
    page.keyboard.press("u")
    expect(notice(page)).to_contain_text("all the undos")
    wait_until(lambda: me.do("table", room=room_of(page))["moves"] == 3, "the moves to be stored")


def test_a_dead_end_is_told_with_the_ways_out_and_covers_no_card(new_page, people):
    moves = TO_A_DEAD_END.split()
    page = open_deal(new_page(**PHONE), "spider2", "q6")
    resume_at(page, people, moves)
    stuck = page.locator('[data-notice="stuck"]')
    expect(stuck).to_contain_text("Only undo helps")
    expect(stuck.get_by_role("button")).to_have_text(["Undo", "Go back", "Resign"])
    control(page, "deal").tap(force=True)
    expect(stuck).to_contain_text("The stock has no cards left to deal. This is a dead end.")
    for width, height in ((320, 480), (640, 320)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"notice => !({COVERED_CARDS})(notice)", arg=stuck.element_handle())
    stuck.get_by_role("button", name="Go back").tap()
    control(page, "rewind-start").tap()
    expect_piles(page, piles_after("spider2", "q6", []))
    expect(stuck).to_have_count(0)


def test_a_tap_on_a_hinted_card_goes_where_the_hint_showed(new_page):
    page = open_deal(new_page(**PHONE), "spider2", "q11")
    control(page, "hint").tap()
    expect(notice(page)).to_contain_text("from column 2 to column 1")  # Unprompted, a tap prefers column 8.
    Finger(page).tap(aim(page, "t2-t1")[0])
    expect_piles(page, piles_after("spider2", "q11", ["t2-t1"]))


def test_a_hint_to_deal_names_a_card_and_lasts_until_that_comes_up(new_page, people):
    game = Game("shady-lanes", "q3")
    while not game.full_hint().look_for:
        game.play(game.hint())
    page = open_deal(new_page(), game.name, "q3")
    resume_at(page, people, game.history)
    expect(page.locator(".labels span")).to_have_text(
        ["Columns", "Waste", "Stock", "Foundations", "Reserves"]
    )
    expect(page.locator(".pile.f .sign")).to_have_count(4)
    control(page, "hint").click()
    while game.hint() == "deal":
        expect(notice(page)).to_contain_text("deal until the")
        play_move(page, "deal")
        game.play("deal")
        aim(page, "waste-f1")
    expect(page.locator('[data-pile="waste"] .hinted')).to_be_visible()
    expect(control(page, "hint")).to_contain_text("2")


def test_with_no_signal_the_keys_are_listed_and_the_clock_never_runs_back(new_page, relay):
    page = open_deal(new_page(base_url=relay.url))
    stat(page, "time").evaluate("""time => {
        window.shown = [];
        const note = () => shown.push(time.textContent);
        new MutationObserver(note).observe(time, { characterData: true, subtree: true });
    }""")
    relay.down = True
    relay.cut()
    expect(page.locator(".signal")).to_contain_text("No signal")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Redo")
    page.wait_for_timeout(2500)
    relay.down = False
    expect(page.locator(".signal")).to_be_empty()
    page.wait_for_function("count => shown.length > count", arg=page.evaluate("shown.length"))
    shown = page.evaluate("shown")
    assert shown == sorted(shown)


def test_a_browser_that_forces_dark_pages_leaves_the_cards_as_drawn(new_page):
    page = new_page(color_scheme="dark")
    page.add_init_script("""localStorage["samedeal.theme"] = '"light"'""")
    open_deal(page)
    card = page.locator('[data-card="9S"]').first
    box = card.bounding_box()
    inside = {"x": box["x"] + 8, "y": box["y"] + 8, "width": box["width"] - 16, "height": box["height"] - 16}
    drawn = page.screenshot(clip=inside)
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=inside) == drawn


def test_sound_returns_after_a_call_has_interrupted_it(new_page):
    page = new_page()
    # Only Safari has this state, so the browser's own is overridden.
    page.add_init_script("""window.AudioContext = class extends AudioContext {
        constructor() { super(); window.opened = true; }
        get state() { return window.interrupted ? "interrupted" : super.state; }
        resume() { window.interrupted = false; return super.resume(); }
    }""")
    play_move(open_deal(page), "t1-t6")
    page.wait_for_function("() => window.opened && (window.interrupted = true)")
    play_move(page, "undo")
    assert page.evaluate("interrupted") is False
