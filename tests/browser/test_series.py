"""An evening of races on one link, in all three languages at once."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, play_move, resign, stat
from tests.browser.racing import (
    SEED,
    WIN,
    Evening,
    expect_table,
    expect_totals,
    from_menu,
    give_name,
    play_out,
    series_of,
)
from tests.support.processes import wait_until

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
LONG_NAME = "Олександра-Вікторія Ш."


def expect_to_fit(*pages):
    for page in pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def colour(page, person):
    return page.locator(f'.totals [data-player="{person.id}"] .avatar').get_attribute("style")


@pytest.mark.timeout(300)
def test_an_evening_goes_on_finishes_and_starts_again_after_the_host_closes_the_tab(new_page, people):
    desk, phone, late = new_page(), new_page(**SMALL_PHONE, locale="uk-UA"), new_page(**PHONE, locale="ru-RU")
    evening = Evening(desk, people)
    ann = evening.host
    phone.goto(f"/s/{evening.code}")
    expect(phone.locator('[data-input="name"]')).to_have_value(re.compile("^[А-ЯІЇЄҐ]"))
    expect(phone.locator(".seats bdi")).to_have_text(["Ann"])
    expect(phone.locator(".waiting")).to_contain_text("Ann")
    give_name(phone, LONG_NAME)
    olya = people.behind(phone)
    expect_to_fit(phone)

    # Round 1: a latecomer gets in with one tap, a reload keeps the game, and the host goes.
    room = evening.start()
    expect_table(phone)
    resign(desk)
    desk.close()
    ann.do("unfollow_series", series=evening.code)
    boris = evening.invite(late, "Борис")
    play_move(late, WIN[0])
    late.reload()
    expect(stat(late, "moves")).to_have_text("1")
    play_out(room, (olya, 60), (boris, 1))
    for page in (phone, late):
        expect_totals(page, {olya: 2, boris: 1, ann: 0})
    assert colour(phone, olya) == colour(late, olya)
    expect_to_fit(phone, late)

    # Round 2: the deputy starts it, finishes the series, and starts another.
    expect(control(phone, "next-round")).to_be_visible(timeout=60_000)
    expect(control(phone, "configure")).to_have_count(0)
    expect(control(late, "next-round")).to_have_count(0)
    second = evening.start(phone)
    expect_table(late)
    play_out(second, (boris, len(WIN)), (olya, 0))
    expect_totals(late, {olya: 2, boris: 2, ann: 0})
    control(phone, "end-series").click()
    phone.locator("[data-confirm]").click()
    expect(late.locator("h1")).to_have_text(re.compile("делят первое место"))
    expect_to_fit(phone, late)
    stranger = new_page()
    stranger.goto(f"/r/{room}")
    expect(stranger.locator("h1")).to_have_text(re.compile("share the title"))
    assert series_of(stranger) == evening.code
    evening.start(phone, seed=None)
    expect_table(late)


def test_the_host_manages_members_deals_teams_and_passes_the_standings_on(new_page, people):
    page, pests = new_page(**CLIPBOARD), new_page()
    evening = Evening(page, people)
    ann, (friend,) = evening.host, evening.seat("Friend")
    evening.invite(pests, "Pest")
    page.get_by_label("Options for Pest").click()
    control(page, "remove").click()
    expect(pests.get_by_text("The host has removed you")).to_be_visible()
    pests.reload()
    expect(pests.get_by_text("The host has removed you")).to_be_visible()

    control(page, "configure").click()
    page.get_by_text("More settings").click()
    page.get_by_label("Name of the series").fill("<b>Fridays</b>")
    control(page, "save").click()
    expect(page.locator("h1")).to_have_text("<b>Fridays</b>")
    from_menu(pests, "report")
    control(pests, "report-name").click()
    expect(pests.locator("dialog")).to_have_count(0)
    control(page, "deal-teams").click()
    expect(page.locator(".seats small", has_text=re.compile("Hearts|Spades"))).to_have_count(2)
    friend.do("set_team", series=evening.code, team="Hearts")
    page.get_by_label("Your team").select_option("Spades")
    expect(page.locator(f'.seats [data-player="{ann.id}"]')).to_contain_text("Spades")

    play_out(evening.start(), (friend, 20), (ann, 2))
    expect(page.locator("[data-team] bdi")).to_have_text(["Hearts", "Spades"])
    control(page, "copy-standings").click()
    expect(page.get_by_role("alert")).to_have_text("Copied")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[1:5] == ["🥇 Friend – 2 points", "🥈 Ann – 1 point", "", "Teams"]
    with page.expect_download() as saved:
        control(page, "csv").click()
    assert "1,Friend,Hearts,2,1,2" in saved.value.path().read_text()

    from_menu(page, "sit-out")
    control(page, "deal-in").click()
    control(page, "end-series").click()
    page.locator("[data-confirm]").click()
    expect(page.locator("h1")).to_have_text("Friend is the champion")
    page.get_by_label("Options for Friend").click()
    control(page, "hand-over").click()
    expect(control(page, "next-round")).to_have_count(0)

    # A member is called from another series' page, even after a reload.
    page.goto(f"/s/{people('Other').do('create_series', game='freecell')['series']}?watch")
    expect(page.locator("h1")).to_have_text("Other and friends")
    friend.do("next_round", series=evening.code)
    page.locator(f'[data-banner="{evening.code}"]').get_by_role("link").click()
    expect_table(page)
    page.get_by_label("Back", exact=True).click()
    control(page, "join-round").click()
    expect_table(page)
    page.get_by_label("Back", exact=True).click()
    from_menu(page, "leave-series")
    page.locator("[data-confirm]").click()
    expect(control(page, "create")).to_be_visible()
    assert ann.do("lookup", room=evening.room)["you"] == "resigned"


def test_a_finals_qualifier_is_called_to_a_seat_and_the_others_watch(new_page, people):
    pages, held = (new_page(service_workers="block"), new_page()), []
    # The code that shows the club's earlier notice is slow to come, and must not cover the round's call.
    pages[0].route("**/community-*.js", lambda route: held.append(route))
    for page in pages:
        page.goto("/play")
    owner, (second, third) = people("Owner"), [people.behind(page) for page in pages]
    club = owner.do("create_club", name="Office", game="spider1", own_deals=True)["club"]
    daily = owner.do("daily", club=club)["room"]
    for deals, member in enumerate((owner, second, third), start=1):
        member.do("join_club", club=club)
        member.begin(daily)
        member.play(daily, ["deal", "undo"] * deals)
        member.do("resign", room=daily)
    final = owner.do("create_series", game="spider1", club=club, qualify=2, seed=SEED)["series"]
    pages[1].goto(f"/s/{final}")
    expect(pages[1].locator("h1")).to_have_text("Office: the final")
    expect(pages[1].get_by_text("Only those who qualified play")).to_be_visible()
    room = owner.do("next_round", series=final)["room"]
    call = pages[0].locator(f'[data-banner="{final}"]', has_text="is being played")
    expect(call).to_be_visible()
    wait_until(lambda: pages[0].evaluate("true") and held, "the notice's code to be asked for")
    held[0].continue_()
    pages[0].evaluate(
        "url => import(url).then(() => new Promise(done => setTimeout(done)))", held[0].request.url
    )
    call.get_by_role("link").click()
    expect_table(pages[0])
    expect(pages[1].locator(".gathering")).to_have_count(0)
    assert third.do("lookup", room=room)["you"] is None


def test_a_tournament_is_listed_with_a_countdown_and_starts_by_itself(new_page, people):
    page = new_page()
    page.goto("/play?mode=tournament")
    page.get_by_label("Name of the series").fill("Sunday cup")
    control(page, "create").click()
    code = series_of(page)
    host = people.behind(page)

    visitor = new_page(**PHONE)
    visitor.goto("/friends")
    entry = visitor.locator(f'a[href^="/s/{code}"]')
    expect(entry).to_contain_text(re.compile(r"Sunday cup.*Starts in [123]\d:\d\d"))
    entry.click()
    give_name(visitor, "Visitor")
    expect(page.locator(".seats [data-player]")).to_have_count(2)
    page.close()
    soon = host.do("ping")["now"] + 1000
    host.do("configure_series", series=code, starts_at=soon, countdown_s=0, public=False)
    expect_table(visitor)
