import pytest
from playwright.sync_api import expect

from samedeal_rules import Game, legal_moves
from tests.browser.moves import (
    aim,
    control,
    drag,
    expect_piles,
    open_deal,
    piles_after,
    play_move,
    resume_at,
    start_race,
    stat,
)
from tests.browser.people import room_of
from tests.support.processes import wait_until
from tests.support.wins import winning_line


def counters(page, score, moves):
    expect(stat(page, "score")).to_have_text(str(score))
    expect(stat(page, "moves")).to_have_text(str(moves))


@pytest.mark.parametrize("how", ["tap", "drag"])
def test_the_nine_goes_on_the_ten_and_comes_back_and_a_reload_keeps_that(new_page, how):
    page = open_deal(new_page())
    if how == "tap":
        page.locator('[data-pile="t1"] [data-card="9S"]').click()
    else:
        drag(page, *aim(page, "t1-t6"))
    expect_piles(page, piles_after("spider1", "guide-433", ["t1-t6"]))
    expect(page.locator('[data-pile="t1"] [data-card="JS"]')).to_be_visible()
    counters(page, 499, 1)
    control(page, "undo").click()
    counters(page, 498, 2)
    control(page, "hint").click()
    expect(page.locator(".hinted")).to_have_count(1)
    page.reload()
    counters(page, 498, 2)
    expect(control(page, "hint")).to_contain_text("2")
    expect_piles(page, piles_after("spider1", "guide-433", []))


def test_links_work_as_people_pass_them_on_and_a_wrong_game_is_named(new_page):
    page = open_deal(new_page(), "Spider-1", "%20GUIDE-433")
    page.goto(f"/r/{room_of(page).lower()}.")
    expect_piles(page, piles_after("spider1", "guide-433", []))
    page.goto("/?game=canfield")
    expect(page.locator(".notice")).to_contain_text("The games are spider1")


def test_shady_lanes_is_won_through_the_page(new_page, people):
    seed, win = winning_line("shady-lanes")
    page = open_deal(new_page(), "shady-lanes", seed)
    for move in win[:25]:
        play_move(page, move)
    resume_at(page, people, win[25:-25])
    for move in win[-25:]:
        play_move(page, move)
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(stat(page, "score")).to_have_text(str(1000 - len(win)))


def test_search_leafs_to_the_next_card_that_can_be_played(new_page):
    game = Game("shady-lanes", "search-0")
    while not any(move.startswith("waste") for move in legal_moves(game.name, game.view())):
        game.play("deal")
    assert game.moves > 1
    page = open_deal(new_page(), game.name, "search-0")
    control(page, "search").click()
    counters(page, game.score, game.moves)
    expect(control(page, "search")).to_have_attribute("aria-pressed", "false")
    expect_piles(page, game.view())


def test_a_deal_onto_an_empty_column_is_refused_with_the_reason(new_page, people):
    seed, win = winning_line("spider1")
    page = open_deal(new_page(), seed=seed)
    people.behind(page).play(room_of(page), win[:31])
    counters(page, 469, 31)
    control(page, "deal").click()
    expect(page.locator(".notice")).to_have_text("Put a card in every empty column before you deal.")
    expect_piles(page, piles_after("spider1", seed, win[:31]))


def test_one_press_plays_out_a_trivial_end_at_a_pace_that_is_not_flagged(new_page, people):
    seed, win = winning_line("spider1")
    page = open_deal(new_page(), seed=seed)
    me, room = people.behind(page), room_of(page)
    me.play(room, win[:-4])
    expect(control(page, "play-out")).to_be_visible()
    page.reload()
    control(page, "play-out").click()
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    times = [time_ms for time_ms, _ in me.do("replay", room=room, player=me.id)["moves"][len(win) - 4 :]]
    assert (times[-1] - times[0]) / (len(times) - 1) > 200


def test_with_no_signal_the_page_says_so_keeps_the_move_and_sends_it_later(new_page, people, relay):
    page = new_page(base_url=relay.url)
    start_race(page, people())
    relay.down = True
    relay.cut()
    expect(page.locator(".signal")).to_contain_text("No signal")
    play_move(page, "t1-t6")
    control(page, "deal").click()
    expect(page.locator(".notice")).to_contain_text("A card is being turned")
    relay.down = False
    expect_piles(page, piles_after("spider1", "guide-433", ["t1-t6"]))
    expect(page.locator(".signal")).to_be_empty()
    assert people.behind(page).do("table", room=room_of(page))["moves"] == 1


@pytest.mark.parametrize("alone", [True, False], ids=["alone", "in a race"])
def test_a_move_whose_reply_is_lost_counts_once(new_page, people, relay, alone):
    page = new_page(base_url=relay.url)
    open_deal(page) if alone else start_race(page, people())
    relay.fatal_reply = b'"moved"'
    for move in ("t1-t6", "t4-t10"):
        play_move(page, move)
        expect(page.locator(".play .back:last-child:not([data-pile=stock] *)")).to_have_count(0)
    counters(page, 498, 2)
    me, room = people.behind(page), room_of(page)
    wait_until(lambda: me.do("table", room=room)["moves"] == 2, "both moves to be stored")
    assert relay.fatal_reply is None


def test_a_tab_that_slept_catches_up_by_itself_and_shows_as_online(new_page, people, relay):
    rival = people()
    room = rival.do("create", game="spider1", seed="guide-433", countdown_s=0)["room"]
    page = new_page(base_url=relay.url)
    page.goto(f"/r/{room}")
    expect(page.locator(".seats li")).to_have_count(2)
    rival.do("start", room=room)
    play_move(page, "t1-t6")
    me, devtools = people.behind(page), page.context.new_cdp_session(page)
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    relay.cut()  # As the server does to a socket that has been silent for 35 seconds.
    rival.play(room, ["deal"] * 3)
    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    expect(page.locator(f'[data-player="{rival.id}"]')).to_contain_text("3 moves")
    assert me.do("leaderboard", room=room)["you"]["online"]
    play_move(page, "undo")
