"""An evening of races on one link, in all three languages at once."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, play_move, resign, stat
from tests.browser.test_screens import AXE, SPILLING
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
LONG_NAME = "Олександра-Вікторія Ш."


def series_of(page):
    page.wait_for_url("**/s/**")
    return page.url.split("/s/")[1][:8]


def give_name(page, name):
    page.locator('[data-input="name"]').fill(name)
    control(page, "save-name").click()


def expect_totals(page, points, within="main"):
    """`points` maps each person to their total, best first."""
    rows = page.locator(f"{within} .totals li")
    expect(rows.locator("[data-points]")).to_have_text([str(total) for total in points.values()])
    assert rows.evaluate_all("rows => rows.map(row => row.dataset.player)") == [one.id for one in points]


def expect_table(*pages):
    for page in pages:
        expect(stat(page.locator(".stage"), "moves")).to_have_text("0")


def check_layout(*pages, audit=False):
    for page in pages:
        assert not page.evaluate(SPILLING)
        if audit:
            page.evaluate(AXE_SCRIPT)
            assert not page.evaluate(AXE)


def colour(page, person):
    avatar = page.locator(f'.totals [data-player="{person.id}"] .avatar')
    return avatar.evaluate("avatar => avatar.style.getPropertyValue('--hue')")


def play_out(room, *results):
    """Each person makes so many moves of the known win, and resigns unless that is all of them."""
    for person, count in results:
        made = person.do("table", room=room)["moves"]
        person.play(room, WIN[made:count])
        if count < len(WIN):
            person.do("resign", room=room)


@pytest.mark.timeout(300)
def test_three_rounds_through_a_latecomer_a_reload_and_a_host_who_closes_the_tab(new_page, people):
    desk = new_page()
    desk.goto("/")
    control(desk, "create").click()
    code = series_of(desk)
    give_name(desk, "Ann")
    ann = people.behind(desk)
    tv = new_page(**TELEVISION)
    tv.goto(f"/s/{code}/tv")
    expect(tv.locator(".tv-join .code")).to_have_text(f"{code[:4]}-{code[4:]}")
    expect(tv.locator(".tv-join .qr path")).to_be_attached()

    phone = new_page(**SMALL_PHONE, locale="uk-UA")
    phone.goto(f"/s/{code}")
    expect(phone.locator('[data-input="name"]')).to_have_value(re.compile("^[А-ЯІЇЄҐ]"))
    expect(phone.locator(".crowd bdi")).to_have_text(["Ann"])
    expect(phone.locator(".waiting")).to_contain_text("Ann")
    check_layout(phone, audit=True)
    give_name(phone, LONG_NAME)
    expect(tv.locator(".crowd bdi")).to_have_count(2)
    olya = people.behind(phone)
    control(phone, "lesson").click()
    expect(phone.locator("dialog .learn")).to_be_visible()

    def this_round():
        return ann.do("lookup_series", series=code)["room"]

    # Round 1: the lesson gives way to the table, and a latecomer gets in with one tap.
    ann.do("configure_series", series=code, seed=SEED, countdown_s=1, rounds=3)
    control(desk, "next-round").click()
    expect_table(desk, phone)
    play_move(desk, WIN[0])
    late = new_page(**PHONE, locale="ru-RU")
    late.goto(f"/s/{code}")
    give_name(late, "Борис")
    expect_table(late)
    boris = people.behind(late)
    expect(tv.locator(".lanes li")).to_have_count(3)
    expect(tv.locator(".tv-clock")).to_have_text(re.compile(r"^9:\d\d$"))
    expect(tv.locator("[data-card]")).to_have_count(0)
    control(tv, "cards").click()
    expect(tv.locator("[data-table]")).to_have_count(3)
    control(tv, "cards").click()
    play_out(this_round(), (ann, len(WIN)), (olya, 60), (boris, 1))
    for page in (desk, phone, late):
        expect_totals(page, {ann: 3, olya: 2, boris: 1})
    expect_totals(tv, {ann: 3, olya: 2, boris: 1}, ".tv-main")
    assert len({colour(page, olya) for page in (desk, phone, late, tv)}) == 1
    expect(control(phone, "next-round")).to_have_count(0)
    check_layout(phone, tv, audit=True)
    check_layout(desk, late)

    # Round 2: nobody but the host taps anything, and a reload keeps the game.
    ann.do("configure_series", series=code, seed=SEED)
    control(desk, "next-round").click()
    expect_table(desk, phone, late)
    play_move(late, WIN[0])
    late.reload()
    expect(stat(late, "moves")).to_have_text("1")
    room = this_round()
    resign(desk)
    ann.do("configure_series", series=code, seed=SEED)
    desk.close()
    play_out(room, (boris, len(WIN)), (olya, 1))
    expect_totals(late, {ann: 3, boris: 3, olya: 3})
    expect(late.locator(f'.totals [data-player="{boris.id}"] .up')).to_be_visible()

    # Round 3: the deputy starts it, and the absent host holds nobody up.
    expect(control(phone, "next-round")).to_be_visible(timeout=60_000)
    expect(control(phone, "configure")).to_have_count(0)
    expect(control(late, "next-round")).to_have_count(0)
    control(phone, "next-round").click()
    expect_table(phone, late)
    expect(tv.locator(".lanes li")).to_have_count(2)
    play_out(this_round(), (boris, len(WIN)), (olya, 1))
    expect(tv.locator(".champion")).to_have_text("Борис is the champion")
    for page in (phone, late, tv):
        expect(page.locator(".podium li").first).to_have_attribute("data-player", boris.id)
        assert page.url.split("/s/")[1].startswith(code)
    check_layout(phone, late, tv)

    late.goto("/")
    expect(late.locator(f'a[href="/s/{code}"]')).to_be_visible()
    late.goto(f"/r/{room}")
    assert series_of(late) == code


def test_the_host_adds_a_bot_sits_out_removes_a_member_and_hands_over(new_page, people):
    page = new_page()
    page.goto("/watch")
    page.get_by_role("link", name="Host one").click()
    control(page, "create").click()
    code = series_of(page)
    friend, pest = people("Friend"), people("Pest")
    for person in (friend, pest):
        assert person.do("join_series", series=code)["public"]
    control(page, "add-bot").click()
    expect(page.locator(".totals li")).to_have_count(4)
    page.get_by_label("Options for Pest").click()
    control(page, "remove").click()
    page.locator(".totals li", has=page.locator(".tag", has_text="bot")).get_by_role("button").click()
    expect(page.locator(".totals li")).to_have_count(2)

    control(page, "configure").click()
    page.get_by_text("More settings").click()
    page.get_by_label("Handicap").select_option("10")
    page.get_by_label("Countdown").select_option("0")
    page.get_by_label("Spectators").select_option("0")
    page.get_by_label("Name of the series").fill("<b>Fridays</b>")
    control(page, "save").click()
    expect(page.locator("h1")).to_have_text("<b>Fridays</b>")
    control(page, "sit-out").click()
    expect(control(page, "deal-in")).to_be_visible()
    control(page, "next-round").click()
    expect(page.locator("[data-table]")).to_have_attribute("data-table", friend.id)
    room = friend.do("lookup_series", series=code)["room"]
    friend.play(room, ["deal"])
    friend.do("resign", room=room)

    control(page, "deal-in").click()
    control(page, "end-series").click()
    page.locator("[data-confirm]").click()
    expect(page.locator("h1")).to_have_text("Friend is the champion")
    page.get_by_label("Options for Friend").click()
    control(page, "hand-over").click()
    expect(control(page, "next-round")).to_have_count(0)

    # Someone who has gone to look at the last round is called back for the next.
    control(page, "results").click()
    page.wait_for_url(f"**/r/{room}?results")
    friend.do("next_round", series=code)
    page.locator(".reminder").get_by_role("link").click()
    expect_table(page)
    page.get_by_label("Back", exact=True).click()
    expect(page.locator(".champions")).to_contain_text("Friend")
    control(page, "join-round").click()
    expect_table(page)
    friend.do("end", room=friend.do("configure_series", series=code, public=False)["room"], in_s=0)


def test_a_tournament_is_listed_with_a_countdown_and_starts_by_itself(new_page, people):
    page = new_page()
    page.goto("/play?mode=tournament")
    page.get_by_label("Name of the series").fill("Sunday cup")
    control(page, "create").click()
    code = series_of(page)
    host = people.behind(page)

    visitor = new_page(**PHONE)
    for address in ("/watch", "/"):
        visitor.goto(address)
        entry = visitor.locator(f'a[href^="/s/{code}"]')
        expect(entry).to_contain_text(re.compile(r"Sunday cup.*Starts in [123]\d:\d\d"))
    entry.click()
    control(visitor, "save-name").click()
    expect(page.locator(".totals li")).to_have_count(2)
    page.close()
    soon = host.do("ping")["now"] + 1500
    host.do("configure_series", series=code, starts_at=soon, countdown_s=0, public=False)
    expect_table(visitor)
