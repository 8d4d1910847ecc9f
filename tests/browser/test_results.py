"""What follows a game: places on a board, a match's rating, and second chances."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, play_move, resign, stat
from tests.browser.people import People, room_of
from tests.browser.racing import SEED, WIN, expect_table, give_name
from tests.support.processes import ServerProcess, wait_until


def test_the_45th_in_a_challenge_is_shown_between_the_44th_and_the_46th(new_page, people):
    room = people("Host").do("create", game="spider1", seed=SEED, mode="open")["room"]
    # All get equally far, so the fewest moves rank first. Only the first uses no undo.
    for undos in (0, *[1] * 41, 2, 3, 5, 6):
        rival = people(f"Rival {undos}")
        rival.begin(room)
        rival.play(room, ["deal", "undo"] * undos + WIN[:1])
        rival.do("resign", room=room)
    page = new_page(**PHONE)
    page.goto(f"/r/{room}")
    page.get_by_label("Your name").fill("Me")
    control(page, "start").click()
    page.wait_for_selector("[data-card]")
    me = people.behind(page)
    me.play(room, ["deal", "undo"] * 4 + WIN[:1])
    expect(page.locator(".lanes .place")).to_have_text(["1", "44", "45", "46"])
    page.get_by_role("button", name="+43").click()
    expect(page.locator("dialog .mine .rank")).to_have_text("45")
    page.keyboard.press("Escape")

    resign(page)
    expect(stat(page, "rank")).to_have_text("45 of 47")
    expect(page.locator(".why")).to_contain_text("As far, but 2 more moves than Rival 3.")
    assert page.locator(".leaderboard .rank").all_inner_texts()[-5:] == ["43", "44", "45", "46", "47"]
    mine = page.locator(".leaderboard .mine")
    expect(mine).to_contain_text("4 undos")
    expect(mine.get_by_role("link", name="Me")).to_have_attribute("href", f"/p/{me.id}?room={room}")
    page.get_by_label("No undo, no hints").check()
    expect(page.locator(".leaderboard bdi")).to_have_text(["Rival 0"])

    # The challenge is still open, so nothing may give its deal away.
    expect(
        page.locator('[data-action="review"], [data-action="same-deal"], [data-action="play-on"]')
    ).to_have_count(0)
    expect(control(page, "replay")).to_have_attribute("href", f"/r/{room}/replay/{me.id}")


def test_a_win_behind_someone_else_gives_the_place_and_the_gap(new_page, people):
    ann, page = people("Ann"), new_page()
    room = ann.do("create", game="spider1", seed=SEED, mode="open")["room"]
    page.goto("/play")
    for person, detour in ((ann, []), (people.behind(page), ["deal", "undo"])):
        person.begin(room)
        person.play(room, detour + WIN)
    page.goto(f"/r/{room}")
    expect(page.locator("h1")).to_have_text("Finished, #2 so far")
    expect(page.locator(".why")).to_have_text("2 more moves than Ann.")
    expect(page.locator(".leaderboard .figure")).to_have_text([f"{len(WIN) + more} moves" for more in (0, 2)])


def test_a_challenge_made_in_the_page_races_ghosts_and_says_that_it_is_ending(new_page, people):
    page = new_page()
    page.goto("/play?mode=open")
    page.locator('[data-game="freecell"]').click()
    page.get_by_text("More settings").click()
    page.get_by_label("Seed of the deal").fill("#617")
    control(page, "create").click()
    room, earlier = room_of(page), people("Earlier")
    earlier.begin(room)
    earlier.play(room, ["t1-r1"])
    earlier.do("resign", room=room)
    control(page, "start").click()
    expect(page.locator(".lanes .ghost")).to_contain_text("resigned")
    expect(page.locator("h1")).to_have_text("FreeCell #617")
    resign(page)
    expect(page.locator(".result .over")).to_have_text("Challenge · FreeCell #617")
    expect(page.locator(".why")).to_contain_text("earns nothing")
    control(page, "end").click()
    page.locator("[data-confirm]").click()
    expect(page.locator("[data-closing]")).to_contain_text("It ends in")
    expect(control(page, "end")).to_have_count(0)
    people.behind(page).do("end", room=room, in_s=0)
    expect(page.locator("h1")).to_have_text("Earlier wins")


def test_a_days_deal_is_shared_by_what_ranks_it_and_offers_the_next(new_page, people):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/play")
    me = people.behind(page)
    room = me.do("daily", game="spider1")["room"]
    me.begin(room)
    me.play(room, ["deal", "undo"] * 5)
    me.do("resign", room=room)
    page.goto(f"/r/{room}")
    control(page, "copy-result").click()
    expect(page.get_by_role("alert")).to_have_text("Copied")
    _, figure, facts, address = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert figure.endswith(" 0%") and "10 moves" in facts and "490" not in facts
    assert "/daily/spider1/" in address
    expect(control(page, "next-deal")).to_have_attribute("href", "/daily/spider2")


@pytest.fixture
def empty_server():
    """One with no match that another test has left open."""
    with ServerProcess() as server, People(server) as people:
        yield server, people


def test_a_match_says_who_the_opponent_is_moves_the_rating_and_can_be_annulled(empty_server, new_page):
    server, people = empty_server
    first, second = new_page(base_url=server.url), new_page(base_url=server.url, **PHONE)
    first.goto("/match/klondike1")
    expect(first.locator(".opponent")).to_contain_text("No opponent yet")
    expect(first.locator(".ghost .tag")).to_have_text("bot")
    room = room_of(first)
    people.behind(first).play(room, ["deal", "deal"])
    resign(first)
    expect(first.locator("h1")).to_have_text("The bot’s pace was better")
    expect(first.locator(".why")).to_contain_text("unrated")
    give_name(first, "Ann")

    second.goto("/match/klondike1")
    expect(second.locator(".opponent")).to_have_text("Against a person’s recorded game: Ann")
    expect(first.locator("h1")).to_have_text("Your opponent is still playing")
    expect(first.locator(".why")).to_contain_text("came later to race your recorded game")
    play_move(second, "deal")
    resign(second)
    for page, title, figures in ((second, "You won!", "1611 1500 +111"), (first, "wins", "1389 1500 −111")):
        expect(page.locator("h1")).to_contain_text(title)
        expect(page.locator('[data-stat^="rating"]')).to_have_text(figures.split())
    expect(first.locator(".mine")).to_contain_text("rating 1500 → 1389")

    strike = [*server.program, "admin", "strike", room, people.behind(second).id, *server.store_flags]
    subprocess.run(strike, capture_output=True, check=True)
    for page in (first, second):
        expect(page.locator("h1")).to_have_text("This match was annulled")
    expect(first.locator(".why")).to_contain_text("put back: +111")
    expect(second.locator(".why")).to_contain_text("put back: −111")


GO_BACK_WITH = """(type) => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const request = JSON.parse(text);
    if (request.type !== type) return send.call(this, text);
    WebSocket.prototype.send = send;
    this.addEventListener("message", ({ data }) => {
      if (JSON.parse(data).id === request.id) window.reply = JSON.parse(data);
    });
    // A `lookup` is held until the page has left, so that the match's screen never opens.
    if (type !== "lookup") send.call(this, text);
    else addEventListener("popstate", () => send.call(this, text), { once: true });
    history.back();
  };
}"""


@pytest.mark.parametrize("request_type", ["find_match", "lookup", "join"])
def test_back_at_any_step_on_the_way_to_a_match_leaves_no_seat(empty_server, new_page, request_type):
    server, people = empty_server
    page = new_page(base_url=server.url)
    page.goto("/")
    expect(control(page, "find-match")).to_be_visible()
    page.evaluate(GO_BACK_WITH, request_type)
    control(page, "find-match").click()
    reply = page.wait_for_function("() => window.reply").json_value()
    expect(page).to_have_url("/")
    player = people.behind(page)
    if reply.get("reason") != "search_cancelled":
        wait_until(lambda: player.do("lookup", room=reply["room"])["pairing"] != "waiting", "the wait to end")
        assert player.do("lookup", room=reply["room"])["pairing"] == "cancelled"
    wait_until(lambda: not player.do("profile")["unfinished"], "the seat to be given up")
    assert player.do("profile")["total"] == 0


def test_a_lost_solo_game_is_played_on_tried_again_and_followed_by_new_deals(new_page, people):
    page = new_page()
    page.goto("/play?mode=solo")
    page.get_by_text("More settings").click()
    page.get_by_label("Seed of the deal").fill(SEED)
    control(page, "create").click()
    expect_table(page)
    room, me = room_of(page), people.behind(page)
    me.play(room, WIN[:9])
    expect(stat(page, "moves")).to_have_text("9")
    page.context.set_offline(True)
    control(page, "menu").click()
    expect(control(page, "settings")).to_be_visible()
    page.keyboard.press("Escape")
    page.context.set_offline(False)
    me.do("resign", room=room)

    expect(page.locator("h1")).to_have_text("You resigned")
    expect(page.locator(".podium, .leaderboard")).to_have_count(0)
    expect(control(page, "review")).to_have_attribute("href", f"/r/{room}/review")
    expect(control(page, "same-deal")).to_have_attribute("href", f"/?game=spider1&seed={SEED}")
    deals = {room}
    for action, moves, seed in (("play-on", 9, SEED), ("rematch", 0, None), ("rematch", 0, None)):
        page.goto(f"/r/{room}")
        control(page, action).click()
        expect(stat(page.locator(".stage"), "moves")).to_have_text(re.compile(f"^{moves}$"))
        assert me.do("lookup", room=room_of(page))["seed"] == seed
        deals.add(room_of(page))
    assert len(deals) == 4
