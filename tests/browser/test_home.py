"""The home page, and the pages of ratings that it leads to."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, expect_piles, piles_after
from tests.browser.people import play_match

CYRILLIC = str.maketrans("ABCEHKMPTX", "АВСЕНКМРТХ")


def test_the_main_ways_fit_a_phones_first_screen_and_the_picker_remembers(new_page, people):
    page = new_page(**PHONE)
    page.goto("/")
    for way in page.locator(".ways > *").all():
        expect(way).to_be_in_viewport(ratio=1)
    expect(page.locator(".ways > *")).to_have_count(4)
    page.get_by_role("radio", name="4 suits").check()
    page.get_by_role("radio", name="FreeCell").check()
    page.reload()
    page.locator('[data-input="deal"]').fill("0617")
    page.keyboard.press("Enter")
    expect_piles(page, piles_after("freecell", "617", []))

    me = people.behind(page)
    me.begin(me.do("daily", game="klondike3")["room"])
    page.goto("/")
    expect(page.locator(".dailies a").first).to_have_attribute("href", "/daily/klondike3")
    page.get_by_role("radio", name="Spider").check()
    expect(page.get_by_role("radio", name="4 suits")).to_be_checked()
    expect(page.locator('[data-input="deal"]')).to_have_count(0)


def test_codes_and_links_open_as_people_type_and_paste_them(new_page, people, server):
    host, page = people(), new_page()
    club = host.do("create_club", name="Chess haters", game="spider1")["club"]
    series = host.do("create_series", game="spider1", name="Fridays")["series"]
    rooms = (host.do("create", game="spider1", mode="open", seed="x")["room"] for _ in range(20))
    room = next(code for code in rooms if code != code.translate(CYRILLIC))
    for typed, path in [
        (f"{room[:4]} – {room[4:]}".translate(CYRILLIC).lower(), f"/r/{room}"),
        (f"Come and play: «{server.url}/s/{series}»", f"/s/{series}"),
        (f"{server.url}/c/{club}…", f"/c/{club}"),
        (f"{club}.", f"/c/{club}"),
    ]:
        page.goto("/")
        page.locator('[data-input="code"]').fill(typed)
        page.keyboard.press("Enter")
        page.wait_for_url(path)
    for path, title in [
        (f"/c/{club}».", "Chess haters"),
        (f"/s/{series}…", "Fridays"),
        (f"/r/{room.translate(CYRILLIC)}", "Spider, 1 suit"),
    ]:
        page.goto(path)
        expect(page.locator("h1")).to_have_text(title)


def test_matches_settled_while_away_are_told_once_and_lead_to_the_ladder_and_the_rival(new_page, people):
    page, rival = new_page(), people("Rival")
    page.goto("/learn")
    me = people.behind(page)
    for winner, loser in [(rival, me)] + [(me, rival)] * 4:
        play_match("klondike1", winner, loser)
    page.goto("/")
    told = page.locator(".panel", has_text="Since your last visit").get_by_role("link")
    expect(told).to_have_count(5)
    expect(told.last).to_have_text(re.compile(r"You lost · Rival.*rating 1389 \(−111\)$"))
    rating = str(me.do("profile")["ratings"]["klondike1"]["rating"])
    page.reload()
    expect(control(page, "recovery")).to_be_visible()
    expect(told).to_have_count(0)

    page.goto("/me")
    expect(page.locator(".history li").last).to_have_text(re.compile("You lost.*−111.*Against Rival$"))
    page.locator('.rating[data-game="klondike1"]').get_by_role("link", name="Ladder").click()
    expect(page.locator(".ladder .mine td").nth(1)).to_have_text(rating)
    expect(page.get_by_role("img", name=f"from 1389 to {rating}")).to_be_visible()
    page.locator(".ladder").get_by_role("link", name="Rival").click()
    expect(page.locator(".versus")).to_contain_text("won 4, drawn 0, lost 1")
    control(page, "report").click()
    control(page, "report-name").click()
    expect(page.get_by_role("alert")).to_contain_text("has been sent")
