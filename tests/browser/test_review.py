"""Replays, and the review that coaches."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control, expect_piles, piles_after, stat
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *:not(svg *, .sr-only)")]
    .filter(e => e.checkVisibility() && [...e.childNodes].some(n => n.nodeType === 3 && n.data.trim()))
    .map(e => parseFloat(getComputedStyle(e).fontSize)))"""


def played_alone(page, people, game, seed, moves):
    page.goto("/")
    me = people.behind(page)
    room = me.do("create", game=game, seed=seed, mode="solo")["room"]
    me.do("start", room=room)
    me.play(room, moves)
    me.do("resign", room=room)
    return room, me


def test_a_replay_ends_on_the_players_last_table_and_asks_the_solver(new_page, people):
    page = new_page()
    room, me = played_alone(page, people, "spider1", SEED, WIN[:12])
    page.goto(f"/r/{room}/replay/{me.id}")
    page.get_by_label("Speed").select_option("8")
    expect_piles(page, piles_after("spider1", SEED, WIN[:12]))
    page.get_by_label("One move back").click()
    expect_piles(page, piles_after("spider1", SEED, WIN[:11]))
    page.get_by_label("Position in the game").fill("3")
    expect_piles(page, piles_after("spider1", SEED, WIN[:3]))
    control(page, "solve").click()
    expect(page.locator(".notes")).to_contain_text("knowing the hidden cards", timeout=120_000)
    page.keyboard.press("End")
    expect(page.locator(".tally")).to_contain_text("100%")
    control(page, "solve-back").click()
    expect_piles(page, piles_after("spider1", SEED, WIN[:3]))


def test_a_review_coaches_against_the_rival_and_sets_their_game_beside(new_page, people):
    ann, page = people("Ann"), new_page()
    page.goto("/")
    me = people.behind(page)
    room = ann.do("create", game="spider1", seed=SEED, countdown_s=0)["room"]
    me.do("join", room=room)
    ann.do("start", room=room)
    ann.play(room, WIN[:30])
    me.play(room, [*WIN[:8], *["undo"] * 5, *WIN[3:]])
    ann.do("resign", room=room)

    page.goto(f"/r/{room}/review")
    expect(page.locator('[data-review="done"]')).to_contain_text(f"won, in {len(WIN) + 10} moves")
    page.get_by_label("Compare with a rival").select_option(label="2. Ann")
    expect(page.locator(".beside")).to_be_visible()
    for at, own, theirs in ((0, 0, 0), (10, 0, 10), (35, 5, 30)):
        page.get_by_label("Position in the game").fill(str(at))
        expect_piles(page.locator(".seat").first, piles_after("spider1", SEED, WIN[:own]))
        expect_piles(page.locator(".beside"), piles_after("spider1", SEED, WIN[:theirs]))
    wasted = page.locator('[data-moment="undos"]')
    expect(wasted).to_contain_text("5 moves led nowhere")
    wasted.get_by_role("button", name="Try from here").click()
    expect(stat(page, "moves")).to_have_text("3")
    expect_piles(page, piles_after("spider1", SEED, WIN[:3]))

    page.goto(f"/r/{room}/replay/{me.id}?at=9999")
    control(page, "solve").click()
    expect(page.locator(".notes")).to_contain_text("already won")
    page.get_by_label("One move back").click()
    expect(page.locator(".notes")).not_to_contain_text("already won")


def test_freecells_review_names_the_move_that_lost_and_talks_of_no_hidden_card(new_page, people):
    losing = ["t1-r4", "t1-r3", "t2-r1", "t5-r2", "t3-t1"]
    page = new_page(**PHONE)
    room, me = played_alone(page, people, "freecell", "1", losing)
    page.goto(f"/r/{room}/review")
    expect(page.locator('[data-review="done"]')).to_be_visible(timeout=120_000)
    at = me.do("review", room=room)["at"]
    expect(page.locator('[data-moment="lost"]')).to_contain_text(f"a win before move {at + 1} (")
    expect(page.locator("main")).not_to_contain_text(re.compile("hidden"))
    expect(page.locator(f'[data-move="{at + 1}"] [data-mark="turn"]')).to_be_attached()
    expect_piles(page, piles_after("freecell", "1", losing[:at]))
    control(page, "show-win").click()
    page.keyboard.press("End")
    expect(page.locator(".tally")).to_contain_text("100%")


@pytest.mark.parametrize("width", [640, 840])
def test_klondikes_review_fits_a_phone_on_its_side(new_page, people, width):
    seed, win = winning_line("klondike1")
    page = new_page(**PHONE | {"viewport": {"width": width, "height": 300}})
    room, _ = played_alone(page, people, "klondike1", seed, win[:60])
    page.goto(f"/r/{room}/review?at=60")
    expect_piles(page, piles_after("klondike1", seed, win[:60]))
    box = page.locator(".boards").bounding_box()
    for pile in page.locator("[data-pile]").all():
        place = pile.bounding_box()
        assert place["x"] >= box["x"] and place["x"] + place["width"] <= box["x"] + box["width"] + 1
        assert place["y"] >= box["y"] and place["y"] + place["height"] <= box["y"] + box["height"] + 1
    assert page.evaluate(SMALLEST_TEXT) >= 11
