"""What follows a game: places on a board, a match's rating, second chances and the review."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, expect_piles, open_deal, piles_after, play_move, resign, stat
from tests.browser.people import People, room_of
from tests.support.processes import ServerProcess
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")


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
    page.get_by_label("Your name on the board").fill("Me")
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
    control(page, "replay").click()
    expect_piles(page, piles_after("spider1", SEED, WIN[:1]))
    expect(control(page, "solve")).to_have_count(0)


def test_a_win_behind_someone_else_gives_the_place_and_the_gap(new_page, people):
    ann, page = people("Ann"), new_page()
    room = ann.do("create", game="spider1", seed=SEED, mode="open")["room"]
    page.goto("/")
    for person, detour in ((ann, []), (people.behind(page), ["deal", "undo"])):
        person.begin(room)
        person.play(room, detour + WIN)
    page.goto(f"/r/{room}")
    expect(page.locator(".banner h2")).to_have_text("Finished, #2 so far")
    expect(page.locator(".why")).to_have_text("2 more moves than Ann.")
    expect(page.locator(".leaderboard .figure")).to_have_text([f"{len(WIN) + more} moves" for more in (0, 2)])


@pytest.fixture
def empty_server():
    """One with no match that another test has left open."""
    with ServerProcess() as server, People(server) as people:
        yield server.url, people


def test_a_match_always_says_who_the_opponent_is_and_moves_the_rating(empty_server, new_page):
    url, people = empty_server
    first, second = new_page(base_url=url), new_page(base_url=url, **PHONE)
    first.goto("/match/freecell")
    expect(first.locator(".opponent")).to_contain_text("No opponent yet")
    expect(first.locator(".ghost .tag")).to_have_text("bot")
    room = room_of(first)
    resign(first)
    expect(first.locator("h1")).to_have_text("Your game is recorded")
    first.locator('[data-input="name"]').fill("Ann")
    control(first, "save-name").click()
    expect(control(first, "save-name")).to_have_count(0)

    second.goto("/match/freecell")
    expect(second.locator(".opponent")).to_have_text("Against a person’s recorded game: Ann")
    second.wait_for_selector("[data-card]")
    people.behind(second).play(room, ["t1-r1"])
    resign(second)
    for page, title, rating, change in (
        (second, "You won!", "1611", "+111"),
        (first, "wins", "1389", "−111"),
    ):
        expect(page.locator("h1")).to_contain_text(title)
        expect(stat(page, "rating")).to_have_text(rating)
        expect(stat(page, "rating-change")).to_have_text(change)
    expect(first.locator("[data-opponent]")).to_contain_text("came later to race your recorded game")

    control(second, "find-match").click()
    second.wait_for_url(lambda url: "/r/" in url and room not in url)
    people("Bob").do("find_match", game="freecell")
    expect(second.locator(".opponent")).to_contain_text("Bob")


def test_a_lost_solo_game_is_reviewed_played_on_tried_again_and_followed_by_new_deals(new_page, people):
    page = open_deal(new_page(), seed=SEED)
    room, me = room_of(page), people.behind(page)
    me.play(room, WIN[:-4])
    me.do("hint", room=room)
    me.play(room, [WIN[-4], "undo"])
    last = len(WIN) - 2
    expect(stat(page, "moves")).to_have_text(str(last))
    page.context.set_offline(True)
    control(page, "menu").click()
    expect(control(page, "settings")).to_be_visible()
    page.keyboard.press("Escape")
    page.context.set_offline(False)
    me.do("resign", room=room)

    expect(stat(page, "solver")).to_have_text(re.compile(r"^\d+$"))
    expect(page.locator(".podium, .leaderboard")).to_have_count(0)
    control(page, "review").click()
    expect(page.locator('[data-review="done"]')).to_contain_text("The last position could still be won")
    expect(page.locator(f'[data-move="{last - 1}"] [data-mark="hint"]')).to_be_visible()
    expect(page.locator('.timeline [data-mark="undo"]')).to_have_count(1)
    page.locator('[data-move="7"]').click()
    control(page, "play-from-here").click()
    expect(stat(page, "moves")).to_have_text("7")
    play_move(page, WIN[7])
    assert me.do("lookup", room=room_of(page))["unranked"]

    deals = {room}
    for action, moves in (("play-on", last), ("same-deal", 0), ("rematch", 0), ("rematch", 0)):
        page.goto(f"/r/{room}")
        control(page, action).click()
        page.wait_for_selector("[data-card]")
        expect(stat(page, "moves")).to_have_text(str(moves))
        assert me.do("lookup", room=room_of(page))["seed"] == (None if action == "rematch" else SEED)
        deals.add(room_of(page))
    assert len(deals) == 5


def test_a_review_sets_a_rival_beside_a_game_and_a_replays_answer_goes_with_its_position(new_page, people):
    ann, page = people("Ann"), new_page()
    page.goto("/")
    me = people.behind(page)
    room = ann.do("create", game="spider1", seed=SEED, countdown_s=0)["room"]
    me.do("join", room=room)
    ann.do("start", room=room)
    ann.play(room, WIN[:30])
    me.play(room, WIN)
    ann.do("resign", room=room)

    page.goto(f"/r/{room}/review")
    expect(page.locator('[data-review="done"]')).to_contain_text(f"won, in {len(WIN)} moves")
    page.get_by_label("Compare with a rival").select_option(label="2. Ann")
    expect(page.locator(".beside")).to_be_visible()
    for at, own, theirs in ((0, 0, 0), (10, 0, 10), (35, 5, 30)):
        page.get_by_label("Position in the game").fill(str(at))
        expect_piles(page.locator(".seat").first, piles_after("spider1", SEED, WIN[:own]))
        expect_piles(page.locator(".beside"), piles_after("spider1", SEED, WIN[:theirs]))

    page.goto(f"/r/{room}/replay/{me.id}?at={len(WIN)}")
    control(page, "solve").click()
    expect(page.locator(".second-thoughts")).to_contain_text("already won")
    page.get_by_label("One move back").click()
    expect(page.locator(".second-thoughts")).not_to_contain_text("already won")


def test_a_review_names_the_move_that_lost_and_shows_a_win_instead(new_page, people):
    losing = ["t1-r4", "t1-r3", "t2-r1", "t5-r2", "t3-t1"]
    page = open_deal(new_page(**PHONE), game="freecell", seed="1")
    room, me = room_of(page), people.behind(page)
    me.play(room, losing)
    me.do("resign", room=room)
    page.goto(f"/r/{room}/review")
    finding = page.locator('[data-review="done"]')
    expect(finding).to_be_visible(timeout=120_000)
    at = me.do("review", room=room)["at"]
    expect(finding).to_contain_text(f"No win was found after move {at + 1} (")
    expect(page.locator(f'[data-move="{at + 1}"] [data-mark="turn"]')).to_be_visible()
    expect_piles(page, piles_after("freecell", "1", losing[:at]))
    control(page, "show-win").click()
    page.keyboard.press("End")
    expect(page.locator(".counters")).to_contain_text("100%")
