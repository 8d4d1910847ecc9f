import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, play_move, resign, resume_at, stat
from tests.browser.people import room_of
from tests.support.processes import wait_until
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
HUES = "lanes => Object.fromEntries(lanes.map(li => [li.dataset.player, li.style.getPropertyValue('--hue')]))"
WAKE_LOCKS = """window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });"""


def lane(page, person, part):
    return page.locator(f'.lanes [data-player="{person.id}"] [data-lane="{part}"]')


def host_a_race(page, people, **settings):
    """A race outside any series, with the page's player as its host."""
    page.goto("/")
    room = people.behind(page).do("create", game="spider1", **settings)["room"]
    page.goto(f"/r/{room}")
    expect(page.locator(".seats li")).to_have_count(1)


def test_two_friends_race_to_a_podium_and_a_rematch(new_page, people):
    seed, win = winning_line("spider1")
    host, guest = new_page(), new_page()
    host_a_race(host, people, seed=seed)
    expect(host.get_by_text("Known deal")).to_be_visible()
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
    resume_at(host, people, win[10:-3])
    for move in win[-3:]:
        play_move(host, move)
    expect(host.locator(".after")).to_contain_text("You won!")
    expect(lane(guest, ann, "state")).to_have_text(re.compile(r"\d:\d\d"))
    control(host, "end").click()
    expect(guest.locator(".ending")).to_be_visible()
    resume_at(guest, people, win[10:-3])
    for move in win[-3:]:
        play_move(guest, move)

    # The guest asks first, and yet the host stays the host.
    for page in (guest, host):
        expect(page.locator(".podium li").first).to_have_attribute("data-player", ann.id)
        expect(page.locator("[data-check]")).to_have_attribute("data-check", "witnessed")
        expect(page.locator(".chart > svg polyline")).to_have_count(2)
        control(page, "rematch").click()
    expect(guest.locator(".seats li")).to_have_count(2)
    assert room_of(host) == room_of(guest)
    assert bob.do("lookup", room=room_of(guest))["host"] == ann.id


def test_a_person_races_two_bots(new_page, people):
    page = new_page()
    host_a_race(page, people)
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
    host_a_race(page, people)
    for name in names:
        people(name).do("join", room=room_of(page))
    page.get_by_label("Change name").click()
    page.locator("dialog").get_by_role("textbox", name="Your name").fill("<b>Me</b>")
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


def test_plain_http_on_a_lan_can_copy_the_link_and_check_the_commitment(new_page, people, server):
    page = new_page(base_url=f"http://lan.test:{server.port}")
    host_a_race(page, people)
    assert not page.evaluate("isSecureContext")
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


def race_of(people, names, **settings):
    racers = [people(name) for name in names]
    room = racers[0].do("create", game="spider1", seed=SEED, countdown_s=0, **settings)["room"]
    for racer in racers[1:]:
        racer.do("join", room=room)
    return room, racers


def test_a_latecomer_races_their_neighbours_is_warned_watches_the_rest_and_learns_why_they_lost(
    new_page, people
):
    names = ["Quite a Long Name Indeed", "Bob", "Cat", "Dan", "Eve", "Fay"]
    room, rivals = race_of(people, names, late_join=True, last_call_s=100, idle_s=3600)
    rivals[0].do("start", room=room)
    page, screen = new_page(**PHONE), new_page()
    page.add_init_script(WAKE_LOCKS)
    page.goto(f"/r/{room}")
    page.get_by_label("Your name").fill("Late")
    control(page, "join").click()
    page.wait_for_selector("[data-card]")
    assert page.evaluate("locks") == 1
    me = people.behind(page)
    for racer, count in zip((*rivals, me), (100, 90, 80, 60, 20, 0, 40), strict=True):
        racer.play(room, WIN[:count])
    expect(page.locator(".lanes bdi")).to_have_text([names[0], "Dan", "Late", "Eve"])
    expect(page.locator(".lanes .place")).to_have_text(["1", "4", "5", "6"])

    rivals[0].play(room, WIN[100:])
    expect(page.locator("#announcer")).to_contain_text(re.compile(r"Last call: 1:\d\d left"))
    expect(page.locator(".ending")).to_be_visible()
    assert page.evaluate("document.querySelector('.bar').scrollWidth") <= 360
    screen.goto(f"/r/{room}/watch")
    expect(screen.locator(".lanes li")).to_have_count(7)
    hues = screen.locator(".lanes li").evaluate_all(HUES)
    assert page.locator(".lanes li").evaluate_all(HUES).items() <= hues.items()
    assert len(set(hues.values())) == 7
    screen.close()

    resign(page)
    expect(page.locator(".after")).to_contain_text(re.compile(r"\d+% less cleared than Dan\."))
    control(page, "watch").click()
    expect(page.locator(f'[data-table="{rivals[1].id}"]')).to_be_visible()
    rivals[0].do("end", room=room, in_s=0)
    expect(page.locator("h1")).to_have_text(f"{names[0]} wins")
    expect(page.locator(".leaderboard .figure")).to_have_text(
        [re.compile(r"^\d:\d\d"), *[re.compile("%$")] * 6]
    )
    expect(page.locator(".leaderboard tbody tr").last).to_contain_text("no move")
    expect(stat(page, "score")).to_have_count(0)
    assert page.evaluate("locks") == 0


def test_idleness_is_warned_of_and_a_seat_with_no_move_wins_nothing(new_page, people):
    room, (quitter,) = race_of(people, ["Quitter"], idle_s=4)
    page = new_page()
    page.goto(f"/r/{room}")
    expect(page.locator(".seats li")).to_have_count(2)
    quitter.do("start", room=room)
    page.wait_for_selector("[data-card]")
    quitter.play(room, ["deal", "undo"])
    quitter.do("resign", room=room)
    expect(page.locator("#announcer")).to_contain_text("Move, or your game ends")
    expect(page.locator("h1")).to_have_text("Time is up")
    expect(page.locator(".why")).to_contain_text("You made no move")
    expect(page.locator(".podium bdi")).to_have_text(["Quitter"])
    expect(page.locator(".leaderboard .rank")).to_have_text(["1", "–"])


def test_no_game_is_given_up_for_a_rematch_that_has_begun_and_missing_one_is_no_dead_end(new_page, people):
    room, (host,) = race_of(people, ["Host"], rank_by="score")
    page = new_page()
    page.goto(f"/r/{room}")
    expect(page.locator(".seats li")).to_have_count(2)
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

    host.do("resign", room=missed)
    present = host.do("rematch", room=missed)["room"]
    me.do("resign", room=room)
    expect(page.locator(".results")).to_be_visible()
    control(page, "rematch").click()
    page.wait_for_url(f"**/r/{present}")
    expect(page.locator(".seats li")).to_have_count(2)


def test_a_round_by_moves_is_not_won_early_and_a_handicap_says_why_the_table_is_shut(new_page, people):
    host, page = people("Host"), new_page()
    page.goto("/")
    me = people.behind(page)
    settings = {"game": "spider1", "seed": SEED, "countdown_s": 0, "rank_by": "score"}
    series = host.do("create_series", **settings)["series"]
    me.do("join_series", series=series)
    first = host.do("next_round", series=series)["room"]
    page.goto(f"/r/{first}")
    page.wait_for_url(f"**/s/{series}")
    page.wait_for_selector("[data-card]")
    me.play(first, WIN)
    expect(page.locator(".after h2")).to_have_text("Finished, first so far")
    expect(control(page, "rematch")).to_have_count(0)
    control(page, "watch").click()
    expect(page.locator(f'[data-table="{host.id}"]')).to_be_visible()
    assert page.url.endswith(f"/s/{series}")

    host.do("resign", room=first)
    host.do("configure_series", series=series, rank_by="time", handicap_s=4)
    wait_until(lambda: host.do("next_round", series=series)["room"] != first, "the second round", 30)
    expect(page.locator(".countdown")).to_contain_text("Your handicap")
    expect(stat(page, "moves")).to_have_text("0")
    expect(page.locator(".countdown")).to_have_count(0)
