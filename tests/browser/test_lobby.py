"""Plain rooms before the start, and watching them."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, expect_piles, piles_after
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")


def test_a_guest_gives_a_name_and_keeps_the_seat_through_the_lesson_and_a_second_tab(new_page, people):
    host = people("Hanna")
    room = host.do("create", game="spider1", countdown_s=0)["room"]
    page = new_page(**PHONE)
    page.goto(f"/r/{room}")
    expect(page.locator('[data-input="name"]')).to_be_in_viewport()
    expect(page.get_by_text("Waiting for Hanna to start")).to_be_in_viewport()
    expect(page.locator(".qr")).not_to_be_in_viewport()
    page.locator('[data-input="name"]').fill("Guest")
    control(page, "save-name").click()
    expect(page.locator(".seats bdi")).to_have_text(["Hanna", "Guest"])

    second = page.context.new_page()
    second.goto(f"/r/{room}")
    expect(second.locator(".seats li")).to_have_count(2)
    second.locator(".brand").click()
    expect(control(second, "create")).to_be_visible()
    second.close()
    page.locator('.site a[href="/learn"]').click()
    expect(page.locator("dialog .learn")).to_be_visible()
    assert people.behind(page).do("lookup", room=room)["you"] == "waiting"

    host.do("start", room=room)
    expect(page.locator(".play [data-card]").first).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)


def test_the_host_picks_a_format_house_rules_and_a_seed_typed_on_a_phone(new_page, people):
    page = new_page()
    page.goto("/watch")
    host = people.behind(page)
    room = host.do("create", game="spider1")["room"]
    page.goto(f"/r/{room}")
    control(page, "configure").click()
    page.get_by_role("radio", name="Sprint").check()
    expect(page.get_by_label("Undos")).to_be_hidden()
    page.get_by_text("More settings").click()
    page.get_by_label("Undos").select_option("0")
    page.get_by_label("Hints").select_option("0")
    page.get_by_label("Seed of the deal").fill("mom\N{RIGHT SINGLE QUOTATION MARK}s")
    control(page, "save").click()
    expect(page.locator(".banner")).to_contain_text("Whoever gets furthest in 3 min wins.")
    settings = host.do("lookup", room=room)
    names = ("rank_by", "time_limit_s", "max_undos", "max_hints", "seed")
    assert [settings[name] for name in names] == ["time", 180, 0, 0, "mom's"]


def test_watching_twelve_takes_no_seat_follows_the_leader_and_offers_every_table(new_page, people):
    players = [people(f"Runner {number:02}") for number in range(12)]
    host = players[0]
    room = host.do("create", game="spider1", seed=SEED, countdown_s=0, public=True, watch_delay_s=1)["room"]
    for player in players[1:]:
        player.do("join", room=room)
    page = new_page()
    page.goto("/watch")
    page.locator(f'a[href^="/r/{room}"]').click()
    expect(page.locator(".seats li")).to_have_count(12)
    assert people.behind(page).do("lookup", room=room)["you"] is None

    host.do("start", room=room)
    tables = page.locator("[data-table]")
    expect(tables).to_have_count(8)
    shown = tables.evaluate_all("tables => tables.map(table => table.dataset.table)")
    leader, last = [player for player in players if player.id not in shown][:2]
    leader.play(room, WIN[:40])
    expect_piles(page.locator(f'[data-table="{leader.id}"]'), piles_after("spider1", SEED, WIN[:40]))
    expect(tables).to_have_count(8)
    page.get_by_label("Whose table to watch").select_option(last.id)
    expect(tables).to_have_count(1)
    expect(tables).to_have_attribute("data-table", last.id)
    expect(page.get_by_text("Tables are shown 1 s late.")).to_be_visible()
    host.do("end", room=room, in_s=0)

    sealed = host.do("create", game="spider1", countdown_s=0, sealed=True)["room"]
    last.do("join", room=sealed)
    host.do("start", room=sealed)
    page.goto(f"/r/{sealed}/watch")
    expect(page.locator(".lanes li")).to_have_count(2)
    expect(page.get_by_text(re.compile("stay hidden"))).to_be_visible()
    assert page.locator(".lanes li").first.bounding_box()["width"] > 0.9 * page.viewport_size["width"]
