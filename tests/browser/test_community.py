import json
import time

from playwright.sync_api import expect

from tests.browser.moves import control, play_move
from tests.browser.people import People, room_of
from tests.support.processes import ServerProcess


def ranked_players(page):
    return page.locator(".leaderboard tbody tr").evaluate_all("rows => rows.map(row => row.dataset.player)")


def test_three_far_apart_play_one_daily_and_are_ranked(new_page):
    zones = ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/Kyiv")
    with ServerProcess() as server, People(server) as people:
        pages = [new_page(base_url=server.url, timezone_id=zone) for zone in zones]
        for page, deals in zip(pages, (3, 1, 2), strict=True):
            page.goto("/daily/spider1")
            control(page, "start").click()
            for _ in range(deals):
                play_move(page, "deal")
        (room,) = {room_of(page) for page in pages}
        players = [people.behind(page) for page in pages]
        for player in players:
            player.do("resign", room=room)
        order = [row["player"] for row in player.do("leaderboard", room=room)["rows"]]
        for page, player in zip(pages, players, strict=True):
            page.goto("/daily/spider1")
            expect(page.locator('[data-stat="rank"]')).to_have_text(f"{order.index(player.id) + 1} of 3")
            expect(page.locator(".leaderboard [data-player]")).to_have_count(3)
            assert ranked_players(page) == order
        assert len({page.locator(".date-card").inner_text() for page in pages}) == 1
        resets = [page.locator(".todays [role=timer]").inner_text().rsplit(" ", 1)[1] for page in pages]
        seconds = [
            sum(int(part) * 60**at for at, part in enumerate(text.split(":")[::-1])) for text in resets
        ]
        assert max(seconds) - min(seconds) < 60

        for page in pages:
            page.close()


def test_a_second_device_becomes_the_same_player_who_can_then_delete_themselves(new_page, people, server):
    laptop, phone = new_page(), new_page()
    laptop.goto("/me")
    me = people.behind(laptop)
    room = me.do("create", game="spider1", mode="open", seed="x")["room"]
    me.begin(room)
    me.play(room, ["deal"])
    control(laptop, "pair").click()
    link = laptop.get_by_label("Link", exact=True).input_value()
    asked = []
    phone.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    phone.goto(link)
    expect(phone.locator(f'.entries a[href="/r/{room}"]')).to_be_visible()
    assert link.partition("#pair=")[2] not in "".join([*asked, phone.url, server.log])

    phone.goto("/me")
    control(phone, "menu").click()
    control(phone, "delete").click()
    phone.locator("[data-confirm]").click()
    phone.wait_for_url("/")
    phone.goto(f"/r/{room}")
    expect(phone.locator(".leaderboard bdi")).to_have_text("Nameless")


def test_a_daily_that_ends_while_it_is_open_offers_its_results_and_the_new_deal(new_page):
    """The page is told that the day ends in two seconds. tests/daily has the server's own turn of the day."""
    page, ends_at = new_page(), []

    def shorten_the_day(route):
        server = route.connect_to_server()

        def pass_on(text):
            frame = json.loads(text)
            if frame.get("kind") == "daily":
                ends_at.append(time.time() + 2)
                frame["closes_at"] = frame["ends_at"] = int(ends_at[0] * 1000)
                frame["state"] = "finished" if time.time() > ends_at[0] else frame["state"]
            route.send(json.dumps(frame))

        server.on_message(pass_on)

    page.route_web_socket("**/ws", shorten_the_day)
    page.goto("/daily/spider2")
    expect(control(page, "results")).to_have_text("Results and replays")
    expect(control(page, "next-deal")).to_have_attribute("href", "/daily/spider2")
    expect(control(page, "start")).to_have_count(0)
