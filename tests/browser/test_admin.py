"""The operator's page, on a phone."""

import re
import subprocess

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control
from tests.browser.test_screens import AXE, SPILLING


def operator_link(server):
    command = [*server.program, "admin", "link", *server.store_flags]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return re.search(r"/admin#key=\S+", printed)[0]


def test_the_operator_deals_with_a_report_and_nobody_else_gets_in(new_page, people, server):
    rude, witness = people("<i>Rude word</i>"), people("Witness")
    room = rude.do("create", game="spider1", mode="open", public=True)["room"]
    for person in (rude, witness):
        person.begin(room)
        person.play(room, ["deal"])
        person.do("resign", room=room)
    witness.do("report", player=rude.id, room=room, reason="result")
    witness.do("report", player=rude.id, reason="name")
    club = rude.do("create_club", name="Rude club", game="spider1")["club"]
    witness.do("report", club=club, reason="name")

    page, link = new_page(**PHONE), operator_link(server)
    page.goto("/admin")
    expect(page.get_by_text("samedeal admin link")).to_be_visible()
    page.goto(link)
    case = page.locator('[data-panel="reports"] article', has_text="<i>Rude word</i>")
    expect(case.locator("li")).to_have_count(2)
    expect(case).to_contain_text("Challenge · Spider")
    expect(case).to_contain_text("moves: 1")
    assert "key" not in page.url
    page.evaluate(AXE_SCRIPT)
    assert not page.evaluate(SPILLING) + page.evaluate(AXE)

    control(case, "banAndStrike").click()
    page.locator("[data-confirm]").click()
    expect(case).to_have_count(0)
    assert [row["player"] for row in witness.do("leaderboard", room=room)["rows"]] == [witness.id]

    closed, page = page, page.context.new_page()
    closed.close()
    page.goto("/admin")
    case = page.locator('[data-panel="reports"] article', has_text="Rude club")
    control(case, "rename").click()
    page.get_by_label("New name").fill("Polite club")
    page.locator("[data-confirm]").click()
    expect(case).to_have_count(0)
    assert witness.do("club", club=club)["name"] == "Polite club"

    page.get_by_label("Name, id or code").fill("rude word")
    page.keyboard.press("Enter")
    found = page.locator('[data-panel="found"] li', has_text=rude.id)
    control(found, "unban").click()
    expect(control(found, "ban")).to_be_visible()
    control(page.locator('[data-panel="rooms"] li', has_text=room), "close").click()
    page.locator("[data-confirm]").click()
    expect(page.locator('[data-panel="log"] li').first).to_contain_text("Shut down")
    assert witness.do("lookup", room=room)["state"] == "finished"

    stranger = new_page()
    stranger.goto(link)
    control(page, "sign-out").click()
    for outside in (stranger, page):
        expect(outside.get_by_text("samedeal admin link")).to_be_visible()
        expect(outside.locator("[data-panel]")).to_have_count(0)
