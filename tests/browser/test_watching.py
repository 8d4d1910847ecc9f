"""The directed view, recaps, the big screen and the Watch page."""

import asyncio
import re
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, expect_piles, piles_after
from tests.browser.people import People
from tests.support.nodes import local_node
from tests.support.player import Crowd
from tests.support.processes import ServerProcess, wait_until
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
COUNT_TONES = """{
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { tones += 1; start.call(this, at); };
}"""


def race(host, *guests, **settings):
    room = host.do("create", game="spider1", seed=SEED, countdown_s=0, **settings)["room"]
    for guest in guests:
        guest.do("join", room=room)
    host.do("start", room=room)
    return room


def series(host, *guests, **settings):
    code = host.do("create_series", game="spider1", seed=SEED, countdown_s=0, **settings)["series"]
    for guest in guests:
        guest.do("join_series", series=code)
    return code


def play_out(room, *results):
    """Each person makes so many moves of the known win, and resigns unless that is all of them."""
    for person, count in results:
        person.play(room, WIN[person.do("table", room=room)["moves"] : count])
        if count < len(WIN):
            person.do("resign", room=room)


def runner(page, person):
    return page.locator(f'[data-runner="{person.id}"]')


def table(page, person):
    return page.locator(f'[data-table="{person.id}"]')


def test_a_spectator_sees_the_two_best_pins_a_third_and_reacts(new_page, people):
    ann, bob, cat = people("Ann"), people("Bob"), people("Cat")
    room = race(ann, bob, cat, watch_delay_s=0)
    for person, count in ((cat, 2), (bob, 4), (ann, 20)):
        person.play(room, WIN[:count])
    page = new_page(**PHONE)
    page.goto(f"/r/{room}/watch")
    expect_piles(table(page, ann), piles_after("spider1", SEED, WIN[:20]))
    expect(page.locator("[data-table]")).to_have_count(2)
    expect(page.locator(".commentary")).to_contain_text("Ann takes the lead")
    assert runner(page, ann).bounding_box()["x"] > runner(page, bob).bounding_box()["x"]

    runner(page, cat).get_by_role("button").tap()
    cat.play(room, WIN[2:3])
    expect_piles(table(page, cat), piles_after("spider1", SEED, WIN[:3]))
    page.reload()
    expect(page.locator("[data-table]").first).to_have_attribute("data-table", cat.id)

    page.get_by_label("Send a reaction").tap()
    page.get_by_label("Wow").tap()
    expect(page.locator(".sofa")).to_have_text("😮")


def test_a_delayed_screen_is_not_spoiled_by_its_own_track_or_clock(new_page, people):
    ann, bob = people("Ann"), people("Bob")
    room = race(ann, bob, watch_delay_s=600, last_call_s=60)
    late, live = new_page(), new_page()
    late.goto(f"/r/{room}/watch")
    expect_piles(table(late, ann), piles_after("spider1", SEED, []))
    play_out(room, (ann, len(WIN)))
    live.goto(f"/r/{race(people('Cat'), people('Dan'), sealed=True)}/watch")
    expect(live.locator(".commentary")).to_contain_text("stay hidden")
    expect(live.locator("[data-runner]")).to_have_count(2)
    expect(live.locator("[data-card]")).to_have_count(0)
    expect(runner(late, ann)).to_contain_text("0%")
    expect(late.locator("main")).not_to_contain_text(re.compile("wins$|Last call|100%"))
    expect(late.locator("[data-winner]")).to_have_count(0)


def test_a_delayed_round_stays_on_screen_after_its_points_are_given(new_page, people):
    ann, bob = people("Ann"), people("Bob")
    code = series(ann, bob, watch_delay_s=600, late_join=False)
    room = ann.do("next_round", series=code)["room"]
    tv, phone = new_page(**TELEVISION), new_page(**PHONE)
    for page, address in ((tv, f"/s/{code}/tv?cards"), (phone, f"/s/{code}?watch")):
        page.goto(address)
        expect_piles(table(page, ann), piles_after("spider1", SEED, []))
    play_out(room, (bob, 3), (ann, 9))
    wait_until(lambda: ann.do("lookup_series", series=code)["rooms"], "the points")
    tv.wait_for_timeout(1000)
    for page in (tv, phone):
        expect(runner(page, ann)).to_contain_text("0%")
        expect(page.locator("[data-points], [data-winner]")).to_have_count(0)


def test_the_big_screen_shows_all_of_23_crowns_the_winner_and_plays_the_recap(new_page, people):
    ann, *others = everyone = [people(f"Player {n}") for n in range(23)]
    code = series(*everyone, rounds=2, teams=["Reds", "Blues"])
    for n, person in enumerate(everyone):
        person.do("set_team", series=code, team=["Reds", "Blues"][n % 2])
    tv = new_page(**TELEVISION)
    tv.goto(f"/s/{code}/tv")
    expect(tv.locator(".tv-join .code")).to_have_text(f"{code[:4]}-{code[4:]}")
    expect(tv.locator(".tv-crowd [data-player]")).to_have_count(23)

    room = ann.do("next_round", series=code)["room"]
    ann.do("configure_series", series=code, game="freecell")
    play_out(room, *((person, 9) for person in others[:11]))
    for person in others[11:]:
        person.play(room, WIN[:1])
    expect(tv.locator('.roster [data-status="resigned"]')).to_have_count(11)
    statuses = [row.get_attribute("data-status") for row in tv.locator(".roster li").all()]
    assert statuses == ["playing"] * 12 + ["resigned"] * 11
    for person in everyone:
        expect(runner(tv, person)).to_be_in_viewport()
        expect(tv.locator(f'.roster [data-player="{person.id}"]')).to_be_in_viewport(ratio=1)
    assert (
        len(
            {
                runner(tv, each).evaluate("e => getComputedStyle(e).getPropertyValue('--hue')")
                for each in everyone
            }
        )
        == 2
    )
    expect(tv.locator("header")).to_contain_text(re.compile("Round.1.of.2 · Spider"))
    expect(tv.locator("[data-card]")).to_have_count(0)

    play_out(room, (ann, len(WIN)))
    expect(tv.locator(".race-time")).to_contain_text("Last call")
    expect(tv.locator(f'[data-winner="{ann.id}"]')).to_contain_text("Player 0 wins")
    play_out(room, *((person, 1) for person in others[11:]))
    expect(tv.locator('[data-view="recap"] [data-runner]')).to_have_count(23)
    expect(tv.locator(f'.tv-totals [data-player="{ann.id}"] [data-points]')).to_have_text("23")

    ann.do("end_series", series=code)
    expect(tv.locator(".champion")).to_have_text("Player 0 is the champion")
    expect(tv.locator(".tv-winner")).to_contain_text("Round 1: Player 0")


def test_the_hosts_show_cards_lifts_the_delay_and_a_plain_http_screen_says_what_to_set(
    new_page, people, server
):
    tv = new_page(**TELEVISION, base_url=f"http://lan.test:{server.port}")
    tv.goto("/")
    host, ann, bob = people.behind(tv), people("Ann"), people("Bob")
    code = series(host, ann, bob, play=False)
    tv.goto(f"/s/{code}/tv")
    expect(tv.locator('[data-notice="sleep"]')).to_contain_text("screen saver")
    control(tv, "cards").click()
    wait_until(lambda: ann.do("lookup_series", series=code)["watch_delay_s"] == 0, "the delay to go")
    control(tv, "next-round").click()
    room = wait_until(lambda: ann.do("lookup_series", series=code)["room"], "the round")
    bob.play(room, WIN[:5])
    expect_piles(table(tv, bob), piles_after("spider1", SEED, WIN[:5]))
    expect(tv.locator("[data-table]").first).to_have_attribute("data-table", bob.id)
    assert table(tv, bob).bounding_box()["width"] > 1.2 * table(tv, ann).bounding_box()["width"]
    assert tv.locator(".qr").bounding_box()["width"] < 1920 / 12
    control(tv, "cards").click()
    expect(tv.locator("[data-card]")).to_have_count(0)
    wait_until(lambda: ann.do("lookup_series", series=code)["watch_delay_s"] == 20, "the delay to return")


def test_a_spectators_clock_says_paused_while_the_store_is_away(new_page, own_redis):
    with ServerProcess("--no-rate-limits", redis_url=own_redis.url) as server, People(server) as people:
        ann, bob, page = people(), people(), new_page(base_url=server.url)
        room = race(ann, bob, watch_delay_s=0)
        page.goto(f"/r/{room}/watch")
        expect(page.locator("[data-table]")).to_have_count(2)
        own_redis.process.send_signal(signal.SIGSTOP)
        try:
            expect(page.locator(".race-clock")).to_have_text("Paused")
        finally:
            own_redis.process.send_signal(signal.SIGCONT)
        expect(page.locator(".race-clock")).to_have_text(re.compile(r"\d:\d\d"))
        ann.play(room, WIN[:3])
        expect(table(page, ann)).to_contain_text("3 moves")
        page.close()


@pytest.fixture
def own_server():
    with ServerProcess("--no-rate-limits") as server, People(server) as people:
        yield server, people


def test_the_watch_page_leads_to_a_recap_offers_a_seat_and_runs_by_itself(new_page, own_server):
    server, people = own_server
    ann, bob = people("Ann"), people("Bob")
    page = new_page(base_url=server.url)
    page.goto("/watch")
    expect(page.locator("main")).to_contain_text("Nobody has played in public yet")

    room = race(ann, bob, public=True)
    play_out(room, (bob, 40), (ann, len(WIN)))
    expect(page.locator(".billing")).to_contain_text("Recap")
    control(page, "watch").click()
    recap = page.locator('[data-view="recap"]')
    scrubber = recap.get_by_role("slider")
    expect(scrubber).not_to_have_value("0")
    scrubber.press("End")
    expect(recap.locator(f'[data-winner="{ann.id}"]')).to_contain_text("Next best: Bob")
    expect_piles(table(page, bob), piles_after("spider1", SEED, WIN[:40]))
    scrubber.press("Home")
    expect_piles(table(page, bob), piles_after("spider1", SEED, []))
    assert page.url.endswith(f"/r/{room}/recap")

    page.goto("/tv")
    expect(page.locator('[data-view="recap"] [data-runner]')).to_have_count(2)

    code = series(ann, bob, public=True)
    room = ann.do("next_round", series=code)["room"]
    page.reload()
    expect(page.locator(".race-time")).to_contain_text("20\xa0s late")

    visitor = new_page(**PHONE, base_url=server.url)
    visitor.goto("/watch")
    visitor.locator(f'.entries a[href^="/s/{code}"]').tap()
    expect(visitor.locator("main")).to_contain_text("cannot play this round")
    assert people.behind(visitor).do("join", room=room)["state"] == "playing"


def test_the_watch_page_has_the_only_game_of_an_earlier_daily_and_is_silent_until_asked(new_page, own_redis):
    async def play_three_days_ago():
        async with local_node(own_redis.url) as node, Crowd(node) as crowd:
            node.skip(-3 * 86_400)
            ann = await crowd(name="Ann")
            room = (await ann.do("daily", game="spider1"))["room"]
            await ann.begin(room)
            await ann.play(room, ["deal"] * 3)
            await ann.do("resign", room=room)
            node.skip(3 * 86_400)
            assert (await ann.do("lookup", room=room))["state"] == "finished"
            return room

    with ThreadPoolExecutor() as thread:  # Playwright's event loop has this one.
        room = thread.submit(asyncio.run, play_three_days_ago()).result()
    with ServerProcess(redis_url=own_redis.url) as server:
        page = new_page(base_url=server.url)
        page.add_init_script(COUNT_TONES)
        page.goto("/watch")
        control(page, "watch").click()
        expect(page).to_have_url(f"{server.url}/r/{room}/recap")
        page.get_by_role("slider").press("End")
        expect(page.locator(".commentary")).to_contain_text("Ann")
        page.get_by_role("slider").press("Home")
        expect(page.locator("[data-moment]")).to_have_count(0)
        assert page.evaluate("tones") == 0
        control(page, "sound").click()
        page.wait_for_function("() => tones === 1")
        page.get_by_role("slider").press("End")
        page.wait_for_function("() => tones > 1")
        page.close()
