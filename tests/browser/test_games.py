"""Klondike and FreeCell in the page, and the lessons."""

import re

from playwright.sync_api import expect

from samedeal_rules import Game, legal_moves
from tests.browser.conftest import PHONE
from tests.browser.moves import (
    Finger,
    aim,
    centre,
    control,
    expect_piles,
    notice,
    open_deal,
    parse,
    piles_after,
    play_by_keys,
    resume_at,
    stat,
)
from tests.support.wins import winning_line

# On deal 1, these fill the cells, and the last would move two cards.
TO_A_RUN_TOO_LONG = "t1-r3 t5-r2 t8-r1 t8-r4 t1-t8 t8-t5x2"


def test_klondike_is_won_by_touch_from_a_fanned_waste_and_no_other_game_is_fetched(new_page, people):
    seed, win = winning_line("klondike3")
    page, fetched = new_page(**PHONE), []
    page.on("response", lambda response: fetched.append(response))
    open_deal(page, "klondike3", seed)
    code = "".join(response.text() for response in fetched if response.url.endswith(".js"))
    assert ("kings_only" in code, "not_a_run" in code, "from_reserve" in code) == (True, False, False)

    finger = Finger(page)
    finger.tap(centre(page.locator('[data-pile="stock"]')))
    waste = page.locator('[data-pile="waste"] [data-card]')
    expect(waste).to_have_count(3)
    ranks, cards = ([box.bounding_box() for box in boxes.all()] for boxes in (waste.locator(".index"), waste))
    assert all(
        rank["x"] + rank["width"] <= card["x"] + 1 for rank, card in zip(ranks, cards[1:], strict=False)
    )
    control(page, "undo").tap()

    def touch(moves):
        for count, move in enumerate(moves, start=int(stat(page, "moves").inner_text()) + 1):
            if move == "deal":
                control(page, "deal").tap()
            else:
                # Any foundation stands for the card's own.
                finger.drag(*aim(page, re.sub(r"-f\d", "-f1", move)))
            expect(stat(page, "moves")).to_have_text(str(count))

    touch(win[:25])
    resume_at(page, people, win[25:-3])
    touch(win[-3:])
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()


def test_freecell_is_won_by_keyboard_and_cards_that_fly_home_are_told(new_page):
    seed, win = winning_line("freecell")
    page, game = open_deal(new_page(), "freecell", seed), Game("freecell", seed)
    expect(control(page, "deal")).to_be_hidden()
    expect(page.get_by_role("button", name="foundation 2: empty, takes next: ace of hearts")).to_be_visible()
    for move in win:
        play_by_keys(
            page,
            move,
            {"r1": "a", "r2": "b", "r3": "c", "r4": "d"} | dict.fromkeys(("f1", "f2", "f3", "f4"), "f"),
        )
        flown = [pile for pile in game.play(move) if pile[0] == "f" and pile != parse(move)[1]]
        expect(stat(page, "moves")).to_have_text(str(game.moves))
        if flown and not game.won:
            expect(page.locator("#announcer p").last).to_contain_text(f"foundation {flown[0][1]}: ")
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()


def test_a_freecell_run_that_is_too_long_says_how_many_cards_can_move(new_page, people):
    *moves, run = TO_A_RUN_TOO_LONG.split()
    page = open_deal(new_page(**PHONE), "freecell", "1")
    resume_at(page, people, moves)
    for gesture in (lambda finger, start, _: finger.tap(start), Finger.drag):
        page.keyboard.press("y")
        expect(notice(page)).to_have_text("There is no move to redo.")
        gesture(Finger(page), *aim(page, run))
        expect(notice(page)).to_contain_text("Only 1 card can move there now")
    expect_piles(page, piles_after("freecell", "1", moves))


def test_a_screen_readers_click_picks_a_card_up_where_there_is_a_choice(new_page):
    page = open_deal(new_page(), "freecell", "1")
    page.get_by_role("button", name="column 1: six of spades").dispatch_event("click")
    expect(page.locator("#announcer")).to_contain_text("Holding six of spades. Fits: cell 1")
    page.get_by_role("button", name="cell 3: empty").dispatch_event("click")
    expect_piles(page, piles_after("freecell", "1", ["t1-r3"]))


def test_the_lesson_scrolls_from_its_table_and_its_marked_card_still_moves(new_page):
    page = new_page(**PHONE)
    page.goto("/learn/freecell")
    practice, finger = page.locator(".practice"), Finger(page)
    practice.evaluate("table => table.scrollIntoView({ block: 'center' })")
    before, (x, y) = page.evaluate("scrollY"), centre(practice.locator('[data-card="7H"]'))
    finger.drag(*((x, y - step * 12) for step in range(6)), *[(x, y - 60)] * 3)
    page.wait_for_function("before => scrollY > before + 20", arg=before)
    page.reload()
    practice.evaluate("table => table.scrollIntoView({ block: 'center' })")
    (x, y), end = (centre(practice.locator(f'[data-card="{card}"]')) for card in ("9H", "TC"))
    finger.drag((x, y), (x, y + 30), end)
    expect(page.get_by_role("status").filter(has_text="Well played")).to_be_visible()
    expect(practice.locator('[data-pile="f2"] [data-card="AH"]')).to_be_visible()


def test_a_tap_leaves_a_card_on_its_foundation_and_names_a_face_down_one(new_page, people):
    seed, win = winning_line("klondike1")
    game = Game("klondike1", seed)
    while not (downs := [move for move in legal_moves(game.name, game.view()) if move[0] == "f"]):
        game.play(win[game.moves])
    page = open_deal(new_page(**PHONE), game.name, seed)
    resume_at(page, people, game.history)
    finger, (start, _) = Finger(page), aim(page, downs[0])
    finger.tap(start)
    expect(notice(page)).to_contain_text("drag it")
    page.locator(".pile.t .back").first.tap(position={"x": 10, "y": 1})
    expect(notice(page)).to_contain_text("face down")
    finger.drag(*aim(page, downs[0]))
    game.play(downs[0])
    expect_piles(page, game.view())
