import re

from playwright.sync_api import expect

from tests.browser.moves import control, play_move, resign, stat
from tests.browser.people import room_of
from tests.support.wins import winning_line


def lane(page, person, part):
    return page.locator(f'.lanes [data-player="{person.id}"] [data-lane="{part}"]')


def host_a_race(page, seed):
    page.goto("/")
    control(page, "create").click()
    control(page, "configure").click()
    page.get_by_label("Seed of the deal").fill(seed)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Known deal")).to_be_visible()


def test_two_friends_race_to_a_podium_and_a_rematch(new_page, people):
    seed, win = winning_line("spider1")
    host, guest = new_page(), new_page()
    host_a_race(host, seed)
    expect(host.locator(".warning")).to_contain_text("./run --host 0.0.0.0")
    guest.goto(host.get_by_label("Link", exact=True).input_value())
    expect(host.locator(".seats li")).to_have_count(2)
    ann, bob = people.behind(host), people.behind(guest)
    control(host, "start").click()
    expect(guest.locator(".countdown")).to_be_visible()

    for move in win[:10]:
        play_move(host, move)
        play_move(guest, move)
    expect(lane(guest, ann, "moves")).to_have_text("10 moves")
    expect(lane(host, bob, "score")).to_have_text("490 pts")
    for move in win[10:]:
        play_move(host, move)
    expect(host.locator(".after")).to_contain_text("You won!")
    expect(lane(guest, ann, "state")).to_have_text(re.compile(r"\d:\d\d"))
    control(host, "end").click()
    expect(guest.locator(".ending")).to_be_visible()
    for move in win[10:]:
        play_move(guest, move)

    for page in (host, guest):
        expect(page.locator(".podium li").first).to_have_attribute("data-player", ann.id)
        expect(page.locator("[data-check]")).to_have_attribute("data-check", "witnessed")
        expect(page.locator(".chart > svg polyline")).to_have_count(2)
        control(page, "rematch").click()
    expect(guest.locator(".seats li")).to_have_count(2)
    assert room_of(host) == room_of(guest)


def test_a_person_races_two_bots(new_page):
    page = new_page()
    page.goto("/")
    control(page, "create").click()
    page.get_by_label("The bot’s level").select_option("hard")
    for seats in (2, 3):
        control(page, "add-bot").click()
        expect(page.locator(".seats li")).to_have_count(seats)
    control(page, "start").click()
    play_move(page, "deal")
    bots = page.locator(".lanes li", has=page.locator(".tag", has_text="bot"))
    expect(bots.locator('[data-lane="moves"]')).to_have_text([re.compile("^[1-9]")] * 2)


def test_names_are_shown_as_text_and_namesakes_can_be_told_apart(new_page, people):
    names = ["<img src=x onerror=f(1)>", "Ганна", "李", "👩‍👩‍👧‍👦", "Sam", "Sam"]
    page = new_page()
    page.goto("/")
    control(page, "create").click()
    for name in names:
        people(name).do("join", room=room_of(page))
    page.get_by_label("Change name").click()
    page.get_by_role("textbox", name="Your name").fill("<b>Me</b>")
    page.keyboard.press("Enter")
    expect(page.locator(".seats bdi")).to_have_text(["<b>Me</b>", *names])
    assert len(set(page.locator(".seats .who").all_inner_texts())) == 7
    assert page.locator(".seats img, .seats b").count() == 0
    read_hues = "all => all.map(avatar => Number(avatar.style.getPropertyValue('--hue')))"
    hues = sorted(page.locator(".seats .avatar").evaluate_all(read_hues))
    assert min((hue - hues[at - 1]) % 360 for at, hue in enumerate(hues)) >= 30


def test_a_device_whose_clock_is_ten_minutes_off_shows_the_same_countdown_and_time(new_page, people):
    host = people()
    room = host.do("create", game="spider1", seed="guide-433", countdown_s=3)["room"]
    page = new_page()
    page.clock.set_system_time(host.do("ping")["now"] / 1000 + 600)
    page.goto(f"/r/{room}")
    expect(page.locator(".seats li")).to_have_count(2)
    host.do("start", room=room)
    expect(page.locator(".countdown b")).to_have_text(re.compile("^[123]$"))
    expect(stat(page, "time")).to_have_text(re.compile(r"^0:0[1-9]$"))


def test_someone_still_playing_is_told_of_the_rematch_and_can_join_it(new_page, people):
    host = people()
    room = host.do("create", game="spider1", seed="guide-433", countdown_s=0)["room"]
    page = new_page()
    page.goto(f"/r/{room}")
    expect(page.locator(".seats li")).to_have_count(2)
    for request in ("start", "resign"):
        host.do(request, room=room)
    host.do("react", room=room, reaction="gg")
    rematch = host.do("rematch", room=room)["room"]
    control(page, "to-rematch").click()
    page.locator("[data-confirm]").click()
    page.wait_for_url(f"**/r/{rematch}")


def test_plain_http_on_a_lan_can_copy_the_link_and_check_the_commitment(new_page, server):
    page = new_page(base_url=f"http://lan.test:{server.port}")
    page.goto("/")
    assert not page.evaluate("isSecureContext")
    control(page, "create").click()
    control(page, "copy").click()
    expect(page.get_by_role("alert")).to_have_text("Copied")
    expect(page.locator(".warning")).to_have_count(0)
    control(page, "start").click()
    resign(page)
    expect(page.locator("[data-check]")).to_have_attribute("data-check", "witnessed")

    page.evaluate("""() => localStorage["samedeal.commitments"] =
        localStorage["samedeal.commitments"].replace(/"commitment":"./, '"commitment":"x')""")
    page.reload()
    expect(page.locator("[data-check]")).to_have_attribute("data-check", "broken")
