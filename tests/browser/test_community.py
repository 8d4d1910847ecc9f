import json
import re

import pytest
from playwright.sync_api import expect

from samedeal_rules import verify_record
from tests.browser.moves import control, expect_piles, open_deal, piles_after, play_move, resign, shown_piles
from tests.browser.people import People, room_of
from tests.support.processes import ServerProcess
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")


def ranked_players(page):
    return page.locator(".leaderboard tbody tr").evaluate_all("rows => rows.map(row => row.dataset.player)")


def test_three_far_apart_play_one_daily_and_are_ranked(new_page):
    zones = ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/Kyiv")
    with ServerProcess() as server, People(server) as people:
        pages = [new_page(base_url=server.url, timezone_id=zone) for zone in zones]
        for page, undos in zip(pages, (2, 0, 1), strict=True):
            page.goto("/")
            page.locator('.dailies a[href="/daily/spider1"]').click()
            control(page, "start").click()
            for move in ["deal", "undo"] * undos:
                play_move(page, move)
        assert len({room_of(page) for page in pages}) == 1
        for page in pages:
            resign(page)
        ids = [people.behind(page).id for page in pages]
        for page, place in zip(pages, (3, 1, 2), strict=True):
            expect(page.locator('[data-stat="rank"]')).to_have_text(f"{place} of 3")
            expect(page.locator(".streak")).to_have_text("1 day in a row")
            assert ranked_players(page) == [ids[1], ids[2], ids[0]]
        assert len({page.locator(".banner .muted").first.inner_text() for page in pages}) == 1
        resets = [page.locator(".today [role=timer]").inner_text().rsplit(" ", 1)[1] for page in pages]
        seconds = [
            sum(int(part) * 60**at for at, part in enumerate(text.split(":")[::-1])) for text in resets
        ]
        assert max(seconds) - min(seconds) < 60

        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        control(page, "copy-result").click()
        expect(page.get_by_role("alert")).to_have_text("Copied")
        pasted = page.evaluate("navigator.clipboard.readText()").splitlines()
        assert (pasted[1], pasted[2][:10], pasted[2][-6:]) == ("⬜" * 10 + " 0%", "498 points", "2 of 3")
        for page in pages:
            page.close()


def test_a_spectator_joins_midway_sees_the_players_cards_and_follows_the_rematch(new_page, people):
    rival = people()
    room = rival.do("create", game="spider1", seed=SEED, countdown_s=0)["room"]
    player, spectator = new_page(), new_page()
    player.goto(f"/r/{room}")
    expect(player.locator(".seats li")).to_have_count(2)
    rival.do("start", room=room)
    for move in WIN[:5]:
        play_move(player, move)
    me = people.behind(player)

    spectator.goto(f"/r/{room}")
    expect(spectator.get_by_text("Add a device")).to_be_visible()
    assert rival.do("lookup", room=room)["spectators"] == 0
    spectator.locator(".banner").get_by_role("link", name="Watch").click()
    table = spectator.locator(f'[data-table="{me.id}"]')
    expect_piles(table, piles_after("spider1", SEED, WIN[:5]))
    expect(player.get_by_role("img", name="1 watching")).to_be_visible()
    table.get_by_role("link").click()
    expect(spectator.locator("[data-table]")).to_have_count(1)
    play_move(player, WIN[5])
    expect_piles(table, piles_after("spider1", SEED, WIN[:6]))
    assert shown_piles(table) == shown_piles(player)

    rival.do("end", room=room, in_s=0)
    spectator.wait_for_url(f"**/r/{rival.do('rematch', room=room)['room']}/watch")


def test_a_replay_ends_on_the_players_last_table_and_asks_the_solver(new_page, people):
    page = open_deal(new_page(), seed=SEED)
    people.behind(page).play(room_of(page), WIN[:12])
    expect_piles(page, last := piles_after("spider1", SEED, WIN[:12]))
    resign(page)
    with page.expect_download() as download:
        control(page, "download").click()
    assert verify_record([json.loads(download.value.path().read_text())]).moves == 12

    page.get_by_role("link", name=re.compile("^Replay")).click()
    page.get_by_label("Speed").select_option("8")
    expect_piles(page, last)
    page.get_by_label("One move back").click()
    expect_piles(page, piles_after("spider1", SEED, WIN[:11]))
    page.get_by_label("Position in the game").fill("3")
    expect_piles(page, piles_after("spider1", SEED, WIN[:3]))
    control(page, "solve").click()
    expect(page.locator(".second-thoughts")).to_contain_text("Yes:", timeout=120_000)
    expect(page.locator(".counters")).to_contain_text("100%")


def test_a_ghost_runs_beside_a_challenge_with_no_cards(new_page, people):
    host = people("Earlier")
    room = host.do("create", game="spider1", seed=SEED, mode="open")["room"]
    host.begin(room)
    host.play(room, WIN)
    page = new_page()
    page.goto(f"/r/{room}")
    control(page, "start").click()
    expect(page.locator(".ghost")).to_contain_text(f"{len(WIN)} moves")
    expect_piles(page, piles_after("spider1", SEED, []))


def test_a_second_device_becomes_the_same_player_who_can_then_delete_themselves(new_page, server):
    laptop, phone = open_deal(new_page()), new_page()
    room = room_of(laptop)
    laptop.goto("/me")
    control(laptop, "pair").click()
    link = laptop.get_by_label("Link", exact=True).input_value()
    asked = []
    phone.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    phone.goto(link)
    expect(phone.locator(f'.entries a[href="/r/{room}"]')).to_be_visible()
    assert link.partition("#pair=")[2] not in "".join([*asked, phone.url, server.log])

    phone.goto("/me")
    control(phone, "delete").click()
    phone.locator("[data-confirm]").click()
    phone.wait_for_url("/")
    phone.goto(f"/r/{room}")
    expect(phone.locator(".leaderboard bdi")).to_have_text("Nameless")


@pytest.mark.parametrize(
    ("times", "shown"),
    [
        ((61_004, 61_006), ["1:01.004", "1:01.006"]),
        ((61_004, 61_004), ["1:01"] * 2),
        ((5900, 6000), ["0:05", "0:06"]),
    ],
)
def test_a_board_shows_enough_digits_to_explain_its_order(sources, times, shown):
    row = {"name": "A", "status": "won", "score": 400, "moves": 100, "progress": 100}
    cells = sources.evaluate(
        """async rows => {
            const { loadText } = await import("/source/text/text.js");
            const { rankTable } = await import("/source/results/rank-table.js");
            await Promise.all(["page", "results"].map(loadText));
            return [...rankTable(rows).querySelectorAll("td:last-child")].map(cell => cell.textContent);
        }""",
        [row | {"player": str(at), "time_ms": time_ms} for at, time_ms in enumerate(times)],
    )
    assert cells == shown
