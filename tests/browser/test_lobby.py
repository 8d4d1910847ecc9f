"""Plain rooms, which programs make and people can join: their lobby and their rematches."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control
from tests.browser.people import room_of
from tests.browser.racing import SEED, expect_table, give_name


def seats(page):
    return page.locator(".seats [data-player]")


def open_room(page, host, **settings):
    room = host.do("create", game="spider1", countdown_s=0, **settings)["room"]
    page.goto(f"/r/{room}")
    expect(seats(page).first).to_be_visible()
    return room


def test_a_guest_gives_a_name_and_keeps_the_seat_through_the_lesson_and_a_second_tab(new_page, people):
    host, page = people("Hanna"), new_page(**PHONE)
    room = open_room(page, host)
    expect(page.locator('[data-input="name"]')).to_be_in_viewport()
    expect(page.get_by_text("Waiting for Hanna to start")).to_be_in_viewport()
    give_name(page, "Guest")
    expect(page.locator(".seats bdi")).to_have_text(["Hanna", "Guest"])

    second = page.context.new_page()
    second.goto(f"/r/{room}")
    expect(seats(second)).to_have_count(2)
    second.locator('[data-tab="play"]').click()
    expect(control(second, "create")).to_be_visible()
    second.close()
    control(page, "lesson").click()
    expect(page.locator("dialog [data-card]").first).to_be_visible()
    assert people.behind(page).do("lookup", room=room)["you"] == "waiting"

    host.do("start", room=room)
    expect_table(page)
    expect(page.locator("dialog")).to_have_count(0)


def test_the_host_picks_a_format_house_rules_and_a_seed_and_names_stay_text(new_page, people):
    page = new_page()
    page.goto("/play")
    host = people.behind(page)
    room = open_room(page, host)
    names = [
        "<img src=x onerror=f(1)>",
        "李",
        "👩‍👩‍👧‍👦",
        "Олег",
        "\N{LATIN CAPITAL LETTER O}лег",
        "Sam",
        "Sam",
    ]
    for name in names:
        people(name).do("join", room=room)
    page.get_by_label("Change name").click()
    page.locator("dialog").get_by_role("textbox", name="Your name").fill("<b>Me</b>")
    page.keyboard.press("Enter")
    expect(page.locator(".seats bdi")).to_contain_text(["<b>Me</b>", *names])
    assert ["#" in text for text in page.locator(".seats bdi").all_inner_texts()] == [False] * 4 + [True] * 4
    assert page.locator(".seats img, .seats b").count() == 0
    assert len(set(seats(page).evaluate_all("all => all.map(seat => seat.style.cssText)"))) == 8
    page.get_by_label("Remove 李").click()
    page.locator("[data-confirm]").click()
    expect(seats(page)).to_have_count(7)

    control(page, "configure").click()
    page.get_by_role("radio", name="Sprint").check()
    expect(page.get_by_label("Undos")).to_be_hidden()
    page.get_by_text("More settings").click()
    page.get_by_label("Undos").select_option("0")
    page.get_by_label("Hints").select_option("0")
    page.get_by_label("Seed of the deal").fill("mom\N{RIGHT SINGLE QUOTATION MARK}s")
    control(page, "save").click()
    expect(page.locator(".race-rules")).to_contain_text("Whoever gets furthest in 3 min wins.")
    settings = host.do("lookup", room=room)
    names = ("rank_by", "time_limit_s", "max_undos", "max_hints", "seed")
    assert [settings[name] for name in names] == ["time", 180, 0, 0, "mom's"]
    control(page, "start").click()
    expect_table(page)


def test_a_frame_whose_rev_was_set_back_is_taken(new_page, people):
    page, sockets = new_page(), []
    page.route_web_socket("**/ws", lambda socket: (socket.connect_to_server(), sockets.append(socket)))
    host = people("Hanna")
    frame = host.do("lookup", room=open_room(page, host))
    sockets[-1].send(json.dumps(frame | {"push": True, "rev": 0, "max_undos": 0}))
    expect(page.get_by_text("No undo", exact=True)).to_be_visible()


def test_a_guest_who_asks_first_waits_for_the_hosts_rematch(new_page, people):
    host, page = people("Hanna"), new_page()
    room = open_room(page, host, seed=SEED)
    host.do("start", room=room)
    for person in (host, people.behind(page)):
        person.do("resign", room=room)
    expect(page.locator("h1")).to_have_text("You resigned")
    control(page, "rematch").click()
    expect(page.get_by_text("as soon as Hanna opens the rematch")).to_be_visible()
    page.wait_for_url(f"**/r/{host.do('rematch', room=room)['room']}")
    expect(seats(page)).to_have_count(2)


def test_a_game_is_given_up_only_for_a_rematch_that_still_has_a_seat(new_page, people):
    host, page = people("Host"), new_page()
    room = open_room(page, host, seed=SEED)
    for request in ("start", "resign"):
        host.do(request, room=room)
    missed = host.do("rematch", room=room)["room"]
    control(page, "to-rematch").click()
    expect(page.locator("[data-confirm]")).to_be_visible()
    host.do("start", room=missed)
    page.locator("[data-confirm]").click()
    expect(page.get_by_role("alert")).to_contain_text("This race has started")
    me = people.behind(page)
    assert me.do("table", room=room)["status"] == "playing"

    outsider = new_page()
    outsider.goto(f"/r/{missed}")
    expect(outsider.locator("h1")).to_have_text("You have no seat here")
    host.do("resign", room=missed)
    present = host.do("rematch", room=missed)["room"]
    control(page, "to-rematch").click()
    page.locator("[data-confirm]").click()
    expect(seats(page)).to_have_count(2)
    assert (room_of(page), me.do("table", room=room)["status"]) == (present, "resigned")
