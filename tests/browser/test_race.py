"""A race as its players see it, started by "Race friends"."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, play_move, resign, stat
from tests.browser.racing import SEED, WIN, Evening, expect_table, expect_totals, play_out, series_of

WAKE_LOCKS = """window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });"""
NOTE_GLIDES = """window.glides = 0;
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        glides += this.matches(".lanes li");
        return animate.apply(this, given);
    };"""
# What only passes by is written down as it shows, and read afterwards.
NOTE_WHAT_SHOWS = """window.shown = [];
    new MutationObserver(() => {
        for (const each of document.querySelectorAll(".countdown b, .countdown p, #announcer, .toast"))
            if (!shown.includes(each.textContent)) shown.push(each.textContent);
    }).observe(document, { childList: true, characterData: true, subtree: true });"""


def lane(page, person, part):
    return page.locator(f'.lanes [data-player="{person.id}"] [data-lane="{part}"]')


def expect_shown(page, pattern):
    page.wait_for_function("text => shown.some(each => new RegExp(text).test(each))", arg=pattern)


def test_two_friends_race_to_a_podium_even_with_a_clock_that_is_ten_minutes_off(new_page, people):
    host, guest = new_page(), new_page()
    evening = Evening(host, people)
    ann = evening.host
    expect(host.locator(".warning")).to_contain_text("./run --host 0.0.0.0")
    guest.clock.set_system_time(ann.do("ping")["now"] / 1000 + 600)
    guest.add_init_script(NOTE_WHAT_SHOWS)
    bob = evening.invite(guest, "Bob")
    expect(host.locator(".seats bdi")).to_have_text(["Ann", "Bob"])
    evening.configure(watch_delay_s=0)
    expect_shown(guest, "From the next round, spectators see the cards live")
    room = evening.start()
    expect_table(guest)
    counted = {text for text in guest.evaluate("shown") if text.isdigit()}
    assert counted and counted <= {"1", "2", "3"}
    expect(stat(guest, "time")).to_have_text(re.compile(r"^0:\d\d$"))

    for move in WIN[:3]:
        play_move(host, move)
        play_move(guest, move)
    expect(lane(guest, ann, "moves")).to_have_text("3 moves")
    expect(lane(host, bob, "score")).to_have_text("score 497")
    ann.play(room, WIN[3:-1])
    expect(stat(host, "moves")).to_have_text(str(len(WIN) - 1))
    play_move(host, WIN[-1])
    expect(host.locator(".meanwhile h2")).to_have_text("You won!")
    expect(lane(guest, ann, "state")).to_have_text(re.compile(r"\d:\d\d"))
    expect_shown(guest, r"Last call: \d:\d\d left")
    expect(guest.locator(".ending")).to_be_visible()
    play_out(room, (bob, len(WIN)))

    for page, title, gain in ((host, "You won!", "+2"), (guest, "You finished #2", "+1")):
        expect(page.locator("h1")).to_have_text(title)
        expect(stat(page, "gain")).to_have_text(gain)
        expect(page.locator(".podium li").first).to_have_attribute("data-player", ann.id)
        expect(page.locator("[data-check]")).to_have_attribute("data-check", "witnessed")
    expect(guest.locator(".why")).to_contain_text("slower than Ann.")
    control(guest, "results").click()
    expect(guest.locator(".chart > svg polyline")).to_have_count(2)
    expect(control(guest, "recap")).to_have_attribute("href", f"/r/{room}/recap")


def test_the_only_person_need_not_wait_for_the_bots_and_plain_http_checks_the_deal(new_page, people, server):
    page = new_page(base_url=f"http://lan.test:{server.port}")
    evening = Evening(page, people)
    assert not page.evaluate("isSecureContext")
    control(page, "copy").click()
    expect(page.get_by_role("alert")).to_have_text("Copied")
    for seats in (2, 3):
        control(page, "add-bot").click()
        control(page, "bot-hard").click()
        expect(page.locator(".seats [data-player]")).to_have_count(seats)
    evening.start(seed=None)
    play_move(page, "deal")
    bots = page.locator(".lanes li", has=page.locator(".tag", has_text="bot"))
    expect(bots.locator('[data-lane="moves"]')).to_have_text([re.compile("^[1-9]")] * 2)
    resign(page)
    control(page, "skip-bots").click()
    expect(control(page, "next-round")).to_have_text("Start round 2")

    expect(page.locator("[data-check]")).to_have_attribute("data-check", "witnessed")
    page.locator("[data-check]").click()
    with page.expect_download() as saved:
        control(page, "download").click()
    assert evening.room in saved.value.path().read_text()
    page.evaluate("""() => localStorage["samedeal.commitments"] =
        localStorage["samedeal.commitments"].replace(/"commitment":"./, '"commitment":"x')""")
    page.reload()
    expect(page.locator("[data-check]")).to_have_attribute("data-check", "broken")


def test_a_latecomer_races_their_neighbours_watches_the_rest_and_learns_why_they_lost(new_page, people):
    names = ["Quite a Long Name Indeed", "Bob", "Cat", "Dan", "Eve", "Fay"]
    evening = Evening(new_page(), people, names[0])
    rivals = [evening.host, *evening.seat(*names[1:])]
    room = evening.start()
    evening.page.close()
    page = new_page(**PHONE)
    page.add_init_script(WAKE_LOCKS)
    page.goto(f"/s/{evening.code}?watch")
    expect(page.get_by_text("If you watch, you cannot play this round.")).to_be_visible()
    me = evening.invite(page, "Late")
    expect_table(page)
    page.wait_for_function("() => locks > 0")
    for racer, count in zip((*rivals, me), (100, 90, 80, 60, 20, 0, 40), strict=True):
        racer.play(room, WIN[:count])
    expect(page.locator(".lanes bdi")).to_have_text([names[0], "Dan", "Late", "Eve"])
    expect(page.locator(".lanes .place")).to_have_text(["1", "4", "5", "6"])
    rivals[0].play(room, WIN[100:])
    expect(page.locator(".ending")).to_be_visible()
    assert page.evaluate("document.querySelector('.bar').scrollWidth") <= 360

    resign(page)
    expect(page.locator(".meanwhile")).to_contain_text(re.compile(r"\d+% less cleared than Dan\."))
    control(page, "watch").click()
    expect(page.locator(".meanwhile")).to_have_count(0)
    assert page.url.endswith(f"/s/{evening.code}")
    rivals[0].do("end", room=room, in_s=0)
    page.goto(f"/r/{room}?results")
    expect(page.locator("h1")).to_have_text(f"{names[0]} wins")
    expect(page.locator(".leaderboard .figure")).to_have_text(
        [re.compile(r"^\d:\d\d"), *[re.compile("%$")] * 6]
    )
    expect(page.locator(".leaderboard tbody tr").last).to_contain_text("no move")


def test_idleness_is_warned_of_and_a_seat_with_no_move_wins_nothing(new_page, people):
    page = new_page()
    page.add_init_script(NOTE_WHAT_SHOWS)
    evening = Evening(page, people)
    (quitter,) = evening.seat("Quitter")
    evening.configure(idle_s=6)
    room = evening.start()
    quitter.play(room, ["deal", "undo"])
    quitter.do("resign", room=room)
    expect(page.locator("h1")).to_have_text("Quitter wins")
    expect_shown(page, "Move, or your game ends")
    expect(page.locator(".why")).to_contain_text("You made no move")
    expect(page.locator(".podium bdi")).to_have_text(["Quitter"])
    expect(page.locator(".leaderboard .rank")).to_have_text(["1", "–"])
    expect_totals(page, {quitter: 1, evening.host: 0})


def test_a_round_by_moves_is_not_won_early_and_a_handicap_says_why_the_table_is_shut(new_page, people):
    page = new_page()
    page.add_init_script(NOTE_WHAT_SHOWS)
    evening = Evening(page, people)
    (rival,) = evening.seat("Rival")
    control(page, "configure").click()
    page.get_by_role("radio", name="Fewest moves").check()
    control(page, "save").click()
    expect(page.locator(".race-rules")).to_contain_text("in the fewest moves")
    first = evening.start()
    evening.host.play(first, WIN)
    expect(page.locator(".meanwhile h2")).to_have_text("Finished, first so far")
    expect(page.locator('[data-action="rematch"], [data-action="watch"]')).to_have_count(0)

    rival.do("resign", room=first)
    evening.configure(rank_by="time", handicap_s=5, countdown_s=0)
    evening.start()
    expect_shown(page, "Your handicap")


def test_a_name_that_is_typed_but_not_saved_is_kept_and_lanes_glide(new_page, people):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script(NOTE_GLIDES)
    page.goto("/")
    control(page, "create").click()
    me, rival, code = people.behind(page), people("Rival"), series_of(page)
    rival.do("join_series", series=code)
    me.do("configure_series", series=code, seed=SEED, countdown_s=0)
    expect(page.locator("h1")).to_have_text(f"{page.get_by_label('Your name').input_value()} and friends")
    expect(page.locator(".seats [data-player]")).to_have_count(2)
    page.get_by_label("Your name").fill("Typed")
    control(page, "next-round").click()
    expect_table(page)
    room = me.do("lookup_series", series=code)["room"]
    for racer, count, order in ((rival, 20, ["Rival", "Typed"]), (me, 60, ["Typed", "Rival"])):
        racer.play(room, WIN[:count])
        expect(page.locator(".lanes bdi")).to_have_text(order)
    assert page.evaluate("glides") >= 2


def test_a_lost_connection_is_resumed_in_one_round_trip(new_page, people, relay):
    page = new_page(base_url=relay.url)
    frames = []

    def note(socket):
        frames.clear()
        socket.on("framesent", lambda text: frames.append(re.search(r'"type":"(\w+)"', text)[1]))
        socket.on("framereceived", lambda text: frames.append("answer"))

    page.on("websocket", note)
    evening = Evening(page, people)
    (rival,) = evening.seat("Rival")
    room = evening.start()
    relay.down = True
    relay.cut()
    rival.play(room, WIN[:5])
    relay.down = False
    expect(lane(page, rival, "moves")).to_have_text("5 moves")
    assert {"hello", "join", "join_series"} == set(frames[: frames.index("answer")])
    play_move(page, WIN[0])
