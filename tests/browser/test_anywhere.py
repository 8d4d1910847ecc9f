"""Playing alone: with no signal, on two devices, with no storage, and as an installed app."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import samedeal
from samedeal_rules import GAMES, Game
from tests.browser.conftest import PHONE, chromium_path
from tests.browser.moves import (
    control,
    expect_piles,
    notice,
    open_deal,
    piles_after,
    play_by_keys,
    play_move,
    resign,
    shown_piles,
    stat,
)
from tests.browser.people import People, room_of
from tests.support.processes import ServerProcess, wait_until
from tests.support.wins import winning_line

DEALS = Path(__file__).parents[2] / "client_web/games/deals"
STATIC = Path(samedeal.__file__).parent / "static"
FREECELL_KEYS = {"r1": "a", "r2": "b", "r3": "c", "r4": "d"} | dict.fromkeys(("f1", "f2", "f3", "f4"), "f")
KEPT_GAMES = """() => JSON.parse(localStorage["samedeal.games"])
    .map(id => JSON.parse(localStorage[`samedeal.game.${id}`]))"""


def installed(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def win_freecell(page):
    seed, win = winning_line("freecell")
    open_deal(page, "freecell", seed)
    for count, move in enumerate(win, start=1):
        play_by_keys(page, move, FREECELL_KEYS)
        expect(stat(page, "moves")).to_have_text(str(count))
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()


def moves_in(person, room):
    return [move for _, move in person.do("replay", room=room, player=person.id)["moves"]]


def all_sent(page):
    wait_until(
        lambda: all(kept["sent"] == len(kept["moves"]) for kept in page.evaluate(KEPT_GAMES)),
        "the upload",
        30,
    )
    return page.evaluate(KEPT_GAMES)


def second_device(new_page, page, **options):
    other = new_page(**options)
    token = page.wait_for_function("() => localStorage['samedeal.token']").json_value()
    other.add_init_script(f"localStorage['samedeal.token'] ??= {json.dumps(token)}")
    return other


@pytest.mark.timeout(180)
def test_games_played_with_the_server_stopped_arrive_once_with_their_times(browser, new_page, tmp_path):
    def open_browser():
        return browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=chromium_path(), base_url=server.url, reduced_motion="reduce", **PHONE
        )

    with ServerProcess() as server:
        with open_browser() as phone:
            page = phone.new_page()
            page.goto("/")
            installed(page)
        server.stop()

        with open_browser() as phone:
            page = phone.new_page()
            for game in GAMES:
                page.goto(f"/learn/{game}")
                expect(page.locator(".practice [data-card]").first).to_be_attached()
            win_freecell(page)
            expect(page.locator(".alone-result")).to_contain_text("kept here")
            expect(page.locator('[data-offer="install"]')).to_be_visible()
            page.reload()
            expect(page.get_by_role("heading", name="You won!")).to_be_visible()
            expect(page.locator('[data-offer="install"]')).to_have_count(0)

            half = ["t1-t6", "deal", "t6-t4"]
            open_deal(page)
            for move in half:
                play_move(page, move)
            # More moves than the server takes in one burst.
            page.evaluate("""() => {
                for (const key of "uy".repeat(250))
                    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
            }""")
            expect(stat(page, "moves")).to_have_text("503")
            page.goto("/")
            page.go_back()
            expect_piles(page, piles_after("spider1", "guide-433", half))
            played = [kept["moves"] for kept in page.evaluate(KEPT_GAMES)]

            server.start()
            won, unfinished = (kept["room"] for kept in all_sent(page))
            with People(server) as people:
                me = people.behind(page)
                assert [
                    me.do("replay", room=room, player=me.id)["moves"] for room in (won, unfinished)
                ] == played
                wait_until(lambda: me.do("profile")["history"], "the win to be counted")
                profile = me.do("profile")
                assert [(line["room"], line["time_ms"]) for line in profile["history"]] == [
                    (won, played[0][-1][0])
                ]
                assert [line["room"] for line in profile["unfinished"]] == [unfinished]

                desk = second_device(new_page, page, base_url=server.url)
                desk.goto(f"/r/{unfinished}")
                play_move(desk, "t6-t4x2")
                expect_piles(page, piles_after("spider1", "guide-433", [*half, "t6-t4x2"]))
                desk.close()


def test_one_game_played_on_two_devices_that_were_apart_is_kept_as_two(new_page, people, relay):
    phone = open_deal(new_page(base_url=relay.url))
    play_move(phone, "t1-t6")
    room = all_sent(phone)[0]["room"]
    relay.down = True
    relay.cut()
    desk = second_device(new_page, phone)
    desk.goto(f"/r/{room}")
    for page, moves in ((desk, ["t4-t10"]), (phone, ["t2-t5", "deal"])):
        for move in moves:
            play_move(page, move)
    all_sent(desk)
    relay.down = False
    expect(phone.get_by_role("alert")).to_contain_text("Both are kept")
    me, other = people.behind(phone), all_sent(phone)[0]["room"]
    assert (moves_in(me, room), moves_in(me, other)) == (["t1-t6", "t4-t10"], ["t1-t6", "t2-t5", "deal"])


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
    ],
    ids=["full", "blocked"],
)
def test_with_no_storage_the_page_says_so_and_play_goes_on(new_page, people, script):
    page = new_page()
    page.add_init_script(script)
    open_deal(page)
    expect(page.get_by_role("alert")).to_contain_text("full or blocked")
    for move in ("t1-t6", "deal"):
        play_move(page, move)
    expect_piles(page, piles_after("spider1", "guide-433", ["t1-t6", "deal"]))
    expect(page.locator(".news")).to_have_text("Not saved on this device")
    room, anyone = room_of(page), people()
    wait_until(lambda: anyone.do("leaderboard", room=room)["rows"][0]["moves"] == 2, "the moves to arrive")


def test_a_secret_seed_never_reaches_the_page_before_its_room_has_finished(new_page, people):
    page, received = new_page(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    page.goto("/solo/klondike1")
    play_move(page, "deal")
    me = people.behind(page)
    room = me.do("create", game="klondike1", mode="solo")["room"]
    page.goto(f"/r/{room}")
    play_move(page, "deal")
    control(page, "hint").click()
    expect(notice(page)).to_contain_text("Hint")
    # The address that takes over a game from another device gets nothing from a secret one.
    page.goto(f"/solo/klondike1/{room}")
    page.wait_for_url(f"**/r/{room}")
    play_move(page, "deal")
    held = "".join(received) + page.evaluate("JSON.stringify(localStorage)")
    me.do("resign", room=room)
    seed = wait_until(lambda: me.do("lookup", room=room)["seed"], "the seed to come out")
    assert room in held
    assert seed not in held + (DEALS / "klondike1.json").read_text()


def test_new_game_and_restart_take_one_tap_and_the_last_game_waits_for_a_first_move(new_page, people):
    page = new_page(**PHONE)
    page.goto("/")
    control(page, "play").tap()
    play_move(page, "deal")
    (first,) = all_sent(page)
    assert first["seed"] in json.loads((DEALS / "spider1.json").read_text())["proven"].split()

    control(page, "new-game").tap()
    expect(stat(page, "moves")).to_have_text("0")
    assert shown_piles(page) != piles_after("spider1", first["seed"], [])
    control(page, "last-game").tap()
    expect_piles(page, piles_after("spider1", first["seed"], ["deal"]))
    control(page, "restart").tap()
    expect_piles(page, piles_after("spider1", first["seed"], []))
    me = people.behind(page)
    assert me.do("table", room=first["room"])["status"] == "playing"
    play_move(page, "deal")
    wait_until(lambda: me.do("table", room=first["room"])["status"] == "resigned", "the old game to end")

    page.goto("/")
    control(page, "continue").tap()
    expect(stat(page, "moves")).to_have_text("1")
    resign(page)
    control(page, "rematch").tap()
    expect(stat(page, "moves")).to_have_text("0")


def test_no_deal_comes_again_until_all_have_been_dealt(new_page):
    *had, last = json.loads((DEALS / "freecell.json").read_text())["easy"].split()
    page = open_deal(new_page(), "freecell", "%23%200617")
    expect(page.get_by_role("heading", level=1)).to_have_text("FreeCell #617")
    page.wait_for_url("**/r/*")
    player = page.evaluate(KEPT_GAMES)[0]["owner"]
    page.evaluate(
        "([key, had]) => localStorage[key] = had",
        [f"samedeal.dealt.{player}.freecell", json.dumps(" ".join(had))],
    )
    control(page, "menu").click()
    control(page, "switch-deals").click()
    expect_piles(page, Game("freecell", last).view())


def test_on_plain_http_an_open_page_plays_on_with_plain_hints_and_new_games(new_page, relay):
    page = new_page(base_url=f"http://lan.test:{relay.port}")
    open_deal(page)
    play_move(page, "t1-t6")
    assert not page.evaluate("'serviceWorker' in navigator")
    page.wait_for_url("**/r/*")
    routes = json.loads((STATIC / "preloads.json").read_text())["routes"]
    page.wait_for_function(
        """files => files.every(file =>
            performance.getEntriesByType("resource").some(({ name }) => name.endsWith(file)))""",
        arg=[
            file
            for route in routes
            if route["path"] in ("/", "/r(?:/([^/]+))")
            for file in route["files"]["en"].split()
        ],
    )
    relay.down = True
    relay.cut()
    page.get_by_role("link", name="Back").click()
    expect(control(page, "continue")).to_be_visible()
    control(page, "continue").click()
    expect(stat(page, "moves")).to_have_text("1")
    control(page, "new-game").click()
    expect(stat(page, "moves")).to_have_text("0")
    play_move(page, "deal")
    open_cards = shown_piles(page)
    control(page, "restart").click()
    expect(stat(page, "moves")).to_have_text("0")
    play_move(page, "deal")
    expect_piles(page, open_cards)
    control(page, "menu").click()
    control(page, "choose-deal").click()
    page.get_by_role("textbox").fill("Guide-433")
    page.keyboard.press("Enter")
    expect_piles(page, piles_after("spider1", "guide-433", []))
    for left in ("2", "1", "0"):
        control(page, "hint").click()
        expect(control(page, "hint").locator(".badge")).to_have_text(left)
        page.wait_for_timeout(350)  # Or it could pass for the second half of a double tap.
        page.locator(".hinted").first.click(position={"x": 5, "y": 3})
        expect(stat(page, "moves")).to_have_text(str(3 - int(left)))
    control(page, "menu").click()
    control(page, "settings").click()
    for choice in ("Unlimited", "Hidden"):
        page.get_by_text(choice, exact=True).click()
    page.keyboard.press("Escape")
    expect(control(page, "hint")).to_be_enabled()
    expect(stat(page, "time")).to_be_hidden()


def test_a_kept_game_belongs_to_one_player_of_the_device(new_page, people, relay):
    page = open_deal(new_page(base_url=relay.url))
    room, owner, child = room_of(page), people.behind(page), people()
    relay.down = True
    relay.cut()
    play_move(page, "t1-t6")

    def become(person):
        page.evaluate("token => localStorage['samedeal.token'] = JSON.stringify(token)", person.token)
        relay.down = False
        page.goto("/solo/spider1")

    become(child)
    expect(stat(page, "moves")).to_have_text("0")
    play_move(page, "deal")
    assert (room_of(page) != room, moves_in(owner, room)) == (True, [])
    become(owner)
    expect_piles(page, piles_after("spider1", "guide-433", ["t1-t6"]))
    wait_until(lambda: moves_in(owner, room) == ["t1-t6"], "the owner's move to arrive")


def test_a_new_release_is_taken_between_games_and_never_mixed_with_the_old(new_page, tmp_path):
    def builds():
        addresses = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        shown = page.evaluate("document.documentElement.dataset.build")
        return {shown, *re.findall(r"/static/(\w+)/", " ".join(addresses))}

    folder = shutil.copytree(STATIC, tmp_path / "page")
    with ServerProcess(env={"SAMEDEAL_PAGE_DIR": str(folder)}) as server:
        page = open_deal(new_page(base_url=server.url))
        installed(page)
        (old,) = builds()
        server.stop()
        (folder / "icons/icon.svg").write_text((folder / "icons/icon.svg").read_text() + "\n")
        play_move(page, "t1-t6")
        server.start()
        all_sent(page)
        control(page, "menu").click()
        control(page, "learn").click()
        expect(page.locator(".practice")).to_be_attached()
        page.keyboard.press("Escape")
        assert builds() == {old}

        with page.expect_navigation(wait_until="load"), page.expect_event("load"):
            control(page, "new-game").click()
        expect(stat(page, "moves")).to_have_text("0")
        (new,) = builds()
        assert new != old
        wait_until(
            lambda: page.evaluate(
                "async name => !!await caches.match('/', { cacheName: name })", f"samedeal-{new}"
            ),
            "the new release to be kept",
        )
        page.wait_for_function("async () => !(await navigator.serviceWorker.ready).waiting")
        server.stop()
        page.goto("/solo/klondike3")
        page.wait_for_selector("[data-card]")
        assert builds() == {new}
        page.close()
