"""A seat in a race when the network is slow, silent or gone."""

import signal

from playwright.sync_api import expect

from tests.browser.moves import (
    control,
    expect_piles,
    notice,
    piles_after,
    play_move,
    start_race,
    stat,
    time_new_cards,
)
from tests.browser.people import People
from tests.support.processes import ServerProcess


def test_a_new_card_shows_no_sooner_beside_the_server_and_a_slow_line_is_told_its_cost(
    new_page, people, relay
):
    page = new_page(base_url=relay.url)
    start_race(page, people())
    waits = time_new_cards(page, ["t1-t6", "t4-t10"])
    assert len(waits) == 2
    assert min(waits) >= 199
    expect(stat(page, "network")).to_have_count(0)
    relay.lag_s = 0.8
    time_new_cards(page, ["t2-t5", "t3-t7"])
    expect(stat(page, "network")).to_contain_text("+")


def test_when_the_signal_dies_silently_play_waits_at_the_first_unseen_card(new_page, people, relay):
    page = new_page(base_url=relay.url)
    room = start_race(page, people(), "klondike1")
    relay.lag_s = 10
    for _ in range(5):
        control(page, "deal").click()
    expect(notice(page)).to_contain_text("the server answers")
    expect(stat(page, "moves")).to_have_text("1")
    relay.lag_s = 0
    relay.cut()
    page.reload()
    expect_piles(page, piles_after("klondike1", "guide-433", ["deal"]))
    assert people.behind(page).do("table", room=room)["moves"] == 1


def test_a_reload_with_no_signal_shows_the_table_where_undo_still_works(new_page, people, relay):
    page = new_page(base_url=relay.url)
    room = start_race(page, people(), max_hints=1)
    control(page, "hint").click()
    expect(control(page, "hint")).to_be_disabled()
    play_move(page, "t1-t6")
    expect_piles(page, piles_after("spider1", "guide-433", ["t1-t6"]))
    page.wait_for_function("() => navigator.serviceWorker.controller")
    relay.down = True
    relay.cut()
    page.reload()
    expect(page.locator(".news")).to_contain_text("Your moves are kept")
    expect(control(page, "hint")).to_be_disabled()
    play_move(page, "undo")
    expect_piles(page, piles_after("spider1", "guide-433", []))
    relay.down = False
    expect(page.locator(".rail")).to_be_visible()
    play_move(page, "deal")
    expect_piles(page, piles_after("spider1", "guide-433", ["deal"]))
    assert people.behind(page).do("table", room=room)["moves"] == 3


def test_play_pauses_while_the_store_is_away_and_goes_on_after_a_countdown(new_page, own_redis):
    with ServerProcess("--no-rate-limits", redis_url=own_redis.url) as server, People(server) as people:
        page = new_page(base_url=server.url)
        room = start_race(page, people())
        play_move(page, "t1-t6")
        expect_piles(page, piles_after("spider1", "guide-433", ["t1-t6"]))
        own_redis.process.send_signal(signal.SIGSTOP)
        try:
            expect(page.locator('[data-notice="paused"]')).to_contain_text("Paused")
            page.keyboard.press("d")
            expect(control(page, "deal")).to_be_disabled()
            page.wait_for_timeout(1000)
        finally:
            own_redis.process.send_signal(signal.SIGCONT)
        expect(control(page, "deal")).to_be_enabled()
        expect(notice(page)).to_have_count(0)
        expect(stat(page, "moves")).to_have_text("1")
        me = people.behind(page)
        before_ms = me.do("table", room=room)["elapsed_ms"]
        minutes, seconds = map(int, stat(page, "time").inner_text().split(":"))
        after_ms = me.do("table", room=room)["elapsed_ms"]
        assert before_ms / 1000 - 2 < minutes * 60 + seconds < after_ms / 1000 + 2
        play_move(page, "deal")
        page.close()
