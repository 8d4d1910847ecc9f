"""The home page, Today, Me and the ladder."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, expect_piles, piles_after, play_move, resign, stat
from tests.browser.people import play_match
from tests.support.processes import wait_until

CYRILLIC = str.maketrans("ABCEHKMPTX", "АВСЕНКМРТХ")
CONTROLS_IN_VIEW = """() => [...document.querySelectorAll("a, button, input, select")].filter(control => {
    const { top, bottom, width } = control.getBoundingClientRect();
    return width && bottom > 0 && top < innerHeight;
}).map(control => control.innerText.trim())"""


def pick(page, game):
    control(page, "game").click()
    page.locator(f'dialog [data-game="{game}"]').click()


def test_a_phones_first_screen_has_at_most_ten_captioned_controls(new_page):
    page = new_page(**PHONE)
    page.goto("/")
    expect(control(page, "play")).to_be_in_viewport(ratio=1)
    tabs = ["Play", "Today", "Friends", "Watch", "Me"]
    assert page.evaluate(CONTROLS_IN_VIEW) == [
        *tabs,
        "Spider, 1\xa0suit",
        "Play",
        "Race friends",
        "Today’s deal",
    ]

    pick(page, "freecell")
    page.reload()
    page.locator('[data-input="deal"]').fill("#0617")
    page.keyboard.press("Enter")
    expect_piles(page, piles_after("freecell", "617", []))
    play_move(page, "t1-r1")
    page.goto("/")
    expect(control(page, "continue")).to_contain_text("FreeCell")
    expect(page.get_by_role("heading", name="Unfinished games")).to_be_visible()
    for height in (568, 640, 900):
        page.set_viewport_size({"width": 360, "height": height})
        captions = page.evaluate(CONTROLS_IN_VIEW)
        assert len(captions) == 10
        assert all(captions)
    control(page, "continue").click()
    expect_piles(page, piles_after("freecell", "617", ["t1-r1"]))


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


def test_news_comes_at_once_and_is_seen_only_when_it_has_been_on_screen(new_page, people):
    page, rival = new_page(**PHONE), people("Rival")
    page.goto("/")
    me = people.behind(page)
    play_match("klondike1", rival, me)
    challenge = me.do("create", game="spider1", mode="open", seed="x")["room"]
    rival.begin(challenge)
    rival.play(challenge, ["deal"])
    rival.do("resign", room=challenge)
    news = page.locator(".home-news li")
    expect(news).to_have_text(
        [re.compile("played your challenge"), re.compile(r"You lost · Rival.*1500 → 1389")]
    )
    page.reload()
    expect(page.locator(".home-hint")).to_have_text("News for you: 2")

    page.locator(".home-news").evaluate("news => news.scrollIntoView()")
    wait_until(lambda: not me.do("match_results")["results"] + me.do("notices")["notices"], "both to be seen")
    expect(news).to_have_count(2)
    page.reload()
    expect(control(page, "recovery")).to_be_attached()
    expect(news).to_have_count(0)


def test_me_leads_to_the_ladder_and_the_rival_whose_lookalike_is_told_apart(new_page, people):
    page, rival, twin = new_page(**PHONE), people("Олег"), people("Oлег")
    page.goto("/learn")
    me = people.behind(page)
    for winner, loser in [(rival, me)] + [(me, rival)] * 4 + [(me, twin)]:
        play_match("klondike1", winner, loser)
    rating = me.do("profile")["ratings"]["klondike1"]
    page.goto("/me")
    expect(page.locator(".history li").last).to_have_text(re.compile("You lost.*−111.*Against Олег$"))
    expect(page.locator('.stats [data-game="klondike1"]')).to_contain_text("You won 0 of your last 6 games")
    for each in (rival, twin):
        expect(page.locator(f'.ratings [data-player="{each.id}"]')).to_contain_text(f"#{each.id[-4:]}")

    page.get_by_role("link", name="Ladder").click()
    expect(page.locator(".ladder .mine .figure")).to_have_text(f"{rating['rating']}± {rating['deviation']}")
    expect(page.locator(".ladder [data-player]").first).to_be_in_viewport()
    expect(page.get_by_role("img", name=f"from 1389 to {rating['rating']}")).to_be_visible()
    page.locator(f'.ladder [data-player="{rival.id}"] a').click()
    expect(page.locator(".versus")).to_contain_text("won 4, drawn 0, lost 1")
    for action in ("menu", "report", "report-name"):
        control(page, action).click()
    expect(page.get_by_role("alert")).to_contain_text("has been sent")


def test_today_offers_the_next_deal_marks_the_calendar_and_lists_a_clubs_deal(new_page, people):
    page = new_page(**PHONE)
    page.goto("/daily/klondike1")
    me = people.behind(page)
    me.do("create_club", name="The office", game="spider2")
    page.locator('[data-input="name"]').fill("Ann")
    control(page, "start").click()
    play_move(page, "deal")
    resign(page)
    expect(page.locator("h1")).to_have_text("You resigned")
    page.goto("/daily/klondike1")
    expect(stat(page, "rank")).to_have_text("1 of 1")
    expect(page.locator(".streak")).to_have_text("1 day in a row")
    expect(page.locator(f'[data-player="{me.id}"]')).to_contain_text("Ann")
    expect(page.locator('.days [aria-current="date"]')).to_have_attribute("data-mark", "played")
    expect(page.locator(".month-medal")).to_contain_text("Days played: 1 of")
    expect(page.get_by_role("link", name="The office")).to_contain_text("played: 0 of 1")
    control(page, "next-deal").click()
    page.wait_for_url("/daily/spider1")
    expect(control(page, "start")).to_be_visible()
