"""Staying the same player, and getting through to a server that is private or set up wrongly."""

import re
import subprocess

from playwright.sync_api import expect
from redis import Redis

from tests.browser.moves import control, play_move
from tests.support.processes import RedisProcess, ServerProcess

TOKEN = "() => JSON.parse(localStorage['samedeal.token'] ?? 'null')"


def token_of(page):
    return page.wait_for_function(TOKEN).json_value()


def type_in(page, box, text):
    page.locator(f'[data-input="{box}"]').fill(text)
    page.keyboard.press("Enter")


def test_a_player_outlives_storage_and_comes_back_by_a_recovery_code_or_a_typed_pairing_code(
    new_page, people
):
    laptop = new_page(locale="uk")
    with laptop.expect_response("**/api/cookie"):
        laptop.goto("/me")
    control(laptop, "rename").click()
    expect(laptop.locator('[data-input="name"]')).to_have_value(re.compile("^[А-яІіЇїЄє ]+$"))
    type_in(laptop, "name", "Ганна")
    expect(laptop.locator("h1")).to_have_text("Ганна")

    laptop.evaluate("localStorage.clear()")
    laptop.goto("/")
    expect(control(laptop, "play")).to_be_visible()
    assert laptop.evaluate("document.cookie") == ""
    expect(control(laptop, "recovery")).to_have_count(0)
    me = people.behind(laptop)
    assert me.do("profile")["name"] == "Ганна"

    me.do("create_club", name="Something to lose", game="spider1")
    laptop.reload()
    control(laptop, "recovery").click()
    code = laptop.locator(".secret").inner_text()
    laptop.mouse.click(5, 5)
    expect(laptop.locator(".secret")).to_be_visible()
    laptop.keyboard.press("Escape")
    expect(control(laptop, "recovery")).to_have_count(0)

    phone = new_page()
    phone.goto("/me")
    stranger = token_of(phone)
    control(phone, "sign-in").click()
    type_in(phone, "secret", code[:11])
    expect(phone.get_by_role("alert")).to_contain_text("A recovery code has 20 characters")
    type_in(phone, "secret", "0" * 20)
    expect(phone.get_by_role("alert")).to_contain_text("nobody’s recovery code")
    assert token_of(phone) == stranger
    type_in(phone, "secret", code.lower().replace("-", " "))
    expect(phone.locator("h1")).to_have_text("Ганна")

    control(phone, "pair").click()
    home_screen = new_page()
    home_screen.goto("/")
    type_in(home_screen, "code", phone.locator(".secret").inner_text())
    expect(home_screen.get_by_role("alert")).to_have_text("You are now Ганна")
    home_screen.goto("/friends")
    expect(home_screen.get_by_role("link", name="Something to lose")).to_be_visible()


def test_deleting_oneself_with_three_tabs_open_makes_one_new_player(new_page, people):
    first, elsewhere = new_page(), new_page()
    first.goto("/")
    old = people.behind(first)
    room = old.do("create", game="spider1", mode="solo", seed="x")["room"]
    first.goto(f"/r/{room}")
    first.wait_for_selector("[data-card]")
    second, third = first.context.new_page(), first.context.new_page()
    welcomed = []
    for tab in (second, third):
        tab.on("websocket", lambda socket: socket.on("framereceived", welcomed.append))
        tab.goto("/me")
    elsewhere.goto(f"/me#pair={old.do('pair')['code']}")
    expect(elsewhere.locator(f'a[href="/r/{room}"]')).to_be_visible()

    control(second, "menu").click()
    control(second, "delete").click()
    second.locator("[data-confirm]").click()
    second.wait_for_url("/")
    expect(first.locator("[data-card]")).to_have_count(0)
    new = people.behind(second)
    expect(third.locator("h1")).to_have_text(new.do("profile")["name"])
    players = {
        found
        for frame in welcomed
        if '"welcome"' in frame
        for found in re.findall(r'"player":"(\w+)"', frame)
    }
    assert players == {old.id, new.id}
    for tab in (first, third):
        expect(tab.locator("dialog")).to_have_count(0)
    expect(control(elsewhere, "start-again")).to_be_visible()
    assert elsewhere.evaluate(TOKEN) is None


def test_a_device_has_several_players_who_switch_and_sign_out(new_page, people):
    page, other_device = new_page(), new_page()
    page.goto("/me")
    parent = people.behind(page)
    parent.do("hello", protocol=1, token=parent.token, name="Parent")
    expect(page.locator("h1")).to_have_text("Parent")
    other_device.goto(f"/me#pair={parent.do('pair')['code']}")
    expect(other_device.locator("h1")).to_have_text("Parent")

    control(page, "add-player").click()
    type_in(page, "name", "Child")
    expect(page.locator("h1")).to_have_text("Child")
    page.reload()
    expect(page.locator(".device-players bdi")).to_have_text(["Child", "Parent"])
    control(page, "switch").click()
    expect(page.locator("h1")).to_have_text("Parent")

    control(page, "menu").click()
    control(page, "sign-out-others").click()
    page.locator("[data-confirm]").click()
    expect(control(other_device, "start-again")).to_be_visible()

    control(page, "sign-out").click()
    control(page, "recovery-first").click()
    code = page.locator(".secret").inner_text()
    page.keyboard.press("Escape")
    page.locator("[data-confirm]").click()
    page.wait_for_url("/")
    page.goto("/me")
    expect(page.locator(".device-players bdi")).to_have_text(["Child"])
    assert parent.token not in page.evaluate("JSON.stringify(localStorage)")
    assert people(recovery=code).id == parent.id


def test_a_player_whom_the_server_lost_is_themselves_again_once_it_is_restored(new_page):
    with (
        RedisProcess() as redis,
        ServerProcess(redis_url=redis.url) as server,
        Redis.from_url(redis.url) as store,
    ):
        page = new_page(base_url=server.url)
        page.goto("/me")
        control(page, "rename").click()
        type_in(page, "name", "Ann")
        expect(page.locator("h1")).to_have_text("Ann")
        page.evaluate("localStorage.removeItem('samedeal.players')")  # As an earlier release left it.
        page.goto("about:blank")
        saved = {
            key: store.dump(key) for pattern in ("sd:token*", "sd:player*") for key in store.keys(pattern)
        }
        store.delete(*saved)
        page.goto("/me")
        expect(page.get_by_role("alert")).to_contain_text("no longer knows you")
        expect(page.locator(".device-players")).to_contain_text("does not know this player now")
        for key, value in saved.items():
            store.restore(key, 0, value, replace=True)
        page.reload()
        expect(page.locator("h1")).to_have_text("Ann")
        page.close()


def test_a_banned_player_is_told_so_and_is_back_once_the_ban_is_lifted(new_page, people, server):
    page = new_page()
    page.goto("/me")
    me = people.behind(page)
    for action, title in (("ban", "You are banned"), ("unban", "On this device")):
        subprocess.run([*server.program, "admin", action, me.id, *server.store_flags], check=True)
        page.reload()
        expect(page.get_by_role("heading", name=title)).to_be_visible()
    assert token_of(page) == me.token


def test_a_private_server_asks_once_and_says_when_its_store_is_full(new_page):
    with RedisProcess() as redis, ServerProcess("--passphrase", "open sesame", redis_url=redis.url) as server:
        page, store = new_page(base_url=server.url), Redis.from_url(redis.url)
        page.goto("/daily/klondike1")
        type_in(page, "passphrase", "open barley")
        expect(page.get_by_role("alert")).to_contain_text("not this server’s passphrase")
        type_in(page, "passphrase", "open sesame")
        control(page, "start").click()
        page.wait_for_selector("[data-card]")
        page.reload()
        play_move(page, "deal")
        expect(page.locator("dialog")).to_have_count(0)

        store.config_set("maxmemory", 1)
        control(page, "undo").click()
        expect(page.locator(".signal")).to_contain_text("give Redis more memory")
        store.config_set("maxmemory", 0)
        expect(page.locator(".signal")).to_be_empty()
        page.close()
        store.close()


def test_a_socket_that_will_not_open_is_probed_by_http_and_the_cure_is_named(new_page, relay):
    page, sockets = new_page(base_url=relay.url), []
    page.on("websocket", sockets.append)
    page.goto("/me")
    expect(page.locator("h1 bdi")).to_be_visible()
    relay.down = True
    relay.cut()
    for _ in range(3):
        page.wait_for_event("requestfailed", lambda request: "/api/status" in request.url)
    assert len(sockets) == 2, "only the first try goes without a probe"

    assert page.locator(".signal").bounding_box()["height"] <= page.locator(".masthead").bounding_box()["y"]
    control(page, "settings").click()
    page.get_by_label("Українська").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot change with no signal")
    expect(page.locator('[name="language"]:checked')).to_have_value("auto")

    page.route(
        "**/api/status?*", lambda route: route.continue_(url=f"{relay.url}/api/status?origin=http://other")
    )
    relay.down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".signal")).to_contain_text(f"--public-url {relay.url}")
    page.unroute("**/api/status?*")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".signal")).to_be_empty()

    # As behind a proxy that does not pass on upgrades.
    page.add_init_script(
        "const Real = WebSocket; WebSocket = function (url) { return new Real(`${url}-not`); }"
    )
    page.reload()
    expect(page.locator(".signal")).to_contain_text("must pass on WebSocket upgrades")
