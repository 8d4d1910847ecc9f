"""What a browser gives away, and to whom: a private server, the cookie, and the address in an invitation."""

import json

from playwright.sync_api import expect

from tests.browser.moves import control
from tests.browser.people import People
from tests.browser.test_identity import token_of, type_in
from tests.support.processes import THRIFTY, RedisProcess, ServerProcess, wait_until


def test_a_new_passphrase_is_asked_of_an_open_page_which_keeps_its_player_and_can_download(new_page):
    with RedisProcess() as redis, ServerProcess(redis_url=redis.url) as server:
        page = new_page(base_url=server.url)
        page.goto("/")
        token = token_of(page)
        with People(server) as people:
            me = people(token=token)
            room = me.do("create", game="spider1", mode="solo")["room"]
            me.begin(room)
            me.play(room, ["deal"])
            me.do("resign", room=room)
        server.stop()
        server.flags = ("--passphrase", "open sesame")
        server.start()

        type_in(page, "passphrase", "Open Sesame ")
        expect(page.locator("dialog")).to_have_count(0)
        page.goto(f"/r/{room}")
        page.locator("[data-check]").click()
        expect(page.locator("dialog")).to_contain_text("--passphrase")
        with page.expect_download() as saved:
            control(page, "download").click()
        assert [row["player"] for row in json.loads(saved.value.path().read_text())["players"]] == [me.id]
        assert token_of(page) == token
        page.close()


def test_the_site_wide_cookie_of_an_earlier_release_signs_in_and_is_replaced(new_page, people, server):
    ann, page = people("Ann"), new_page()
    old = {"name": f"samedeal-{server.port}", "value": ann.token, "url": server.url, "httpOnly": True}
    page.context.add_cookies([old])
    page.goto("/")
    assert token_of(page) == ann.token
    wait_until(lambda: [each["path"] for each in page.context.cookies()] == ["/ws"], "the new cookie alone")
    assert page.context.cookies("http://127.0.0.1:1/another-program") == []


def test_a_host_with_several_networks_can_choose_the_one_in_the_invitation(new_page, redis_url):
    networks = "http://192.0.2.5:8000", "http://198.51.100.7:8000"
    *python, script = THRIFTY
    script = f"from samedeal import listening; listening.lan_urls = lambda _: {networks}; {script}"
    with ServerProcess(redis_url=redis_url, program=(*python, script)) as server:
        page = new_page(base_url=server.url)
        page.goto("/")
        control(page, "create").click()
        page.wait_for_url("**/s/**")
        invitation, path = page.get_by_label("Link", exact=True), page.url.removeprefix(server.url)
        expect(invitation).to_have_value(networks[0] + path)
        page.get_by_label("try another address").select_option(networks[1])
        expect(invitation).to_have_value(networks[1] + path)
        page.reload()
        expect(invitation).to_have_value(networks[1] + path)
        page.close()
