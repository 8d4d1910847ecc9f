"""A second tap, the Back button, and a round that ends in mid-question."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import centre, control
from tests.browser.racing import Evening, expect_table, play_out


def test_a_question_is_not_answered_by_a_double_tap_and_goes_with_its_game(new_page, people):
    page = new_page(**PHONE)
    evening = Evening(page, people)
    room = evening.start()
    question = page.get_by_role("dialog")

    # A stopped clock keeps the two taps close on any machine.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    control(page, "resign").click()
    page.locator("[data-confirm]").dispatch_event("click", {"detail": 2})
    page.mouse.click(*centre(page.locator("h1")))
    expect(question).to_be_visible()
    page.go_back()
    expect(control(page, "create")).to_be_visible()
    expect(question).to_have_count(0)

    page.goto(f"/s/{evening.code}")
    expect_table(page)
    control(page, "resign").click()
    expect(question).to_be_visible()
    play_out(room, (evening.host, 1))
    expect(page.locator(".totals")).to_be_visible()
    expect(question).to_have_count(0)


def test_a_table_that_is_being_left_does_not_take_the_next_screens_address(new_page):
    page, held = new_page(service_workers="block"), []
    page.route("**/home-*.js", lambda route: held.append(route))
    page.goto("/solo/spider1")
    expect_table(page)
    # The first move makes the game's room, whose address therefore comes just after Back is pressed.
    page.evaluate("for (const part of ['[data-action=deal]', '.bar a']) document.querySelector(part).click()")
    page.wait_for_function('() => Object.values(localStorage).some(kept => /"sent":1/.test(kept))')
    held[0].continue_()
    expect(control(page, "create")).to_be_visible()
    assert page.evaluate("location.pathname") == "/"
