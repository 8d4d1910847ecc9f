"""A league, as its organiser and its members run it."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.moves import control
from tests.browser.people import room_of


def play_the_day(person, club, moves):
    room = person.do("daily", club=club)["room"]
    person.begin(room)
    person.play(room, ["deal", "undo"] * moves)
    person.do("resign", room=room)


def test_a_league_is_set_up_joined_played_and_shared(new_page, people):
    owner = new_page(timezone_id="Asia/Tokyo", permissions=["clipboard-read", "clipboard-write"])
    owner.goto("/friends/club")
    owner.get_by_label("The club’s name").fill("Third floor")
    owner.get_by_text("Best days, teams and more").click()
    owner.get_by_label("Teams, one to a line").fill("Red\n\n Blue \n")
    control(owner, "save-club").click()
    control(owner, "save-name").click()

    member = new_page(**PHONE)
    member.goto(owner.get_by_label("Link", exact=True).input_value())
    control(member, "join-club").click()
    member.locator('[data-input="name"]').fill("Ганна")
    control(member, "save-name").click()
    owner.locator('[data-team="Red"] [data-action="join-team"]').click()
    expect(owner.locator('[data-team="Red"]')).to_contain_text("1 player")
    club = member.url.split("/c/")[1]
    control(member, "start").click()
    member.get_by_role("dialog").get_by_role("button", name="Blue").click()
    ganna = people.behind(member)
    ganna.play(room := room_of(member), ["deal"])
    settings = ganna.do("club", club=club)
    assert (settings["room"], settings["own_deals"], settings["timezone"]) == (room, True, "Asia/Tokyo")

    owner.reload()
    expect(owner.locator(f'.season [data-player="{ganna.id}"]')).to_have_attribute("data-rank", "1")
    expect(owner.get_by_text("1 of 2 has played")).to_be_visible()
    control(owner, "copy-standings").click()
    expect(owner.get_by_text("Copied")).to_be_visible()
    copied = owner.evaluate("navigator.clipboard.readText()")
    assert "🥇 Ганна – 1 point\n\nTeams\n🥇 Blue – 1 point" in copied and copied.endswith(f"/c/{club}")
    with owner.expect_download() as saved:
        control(owner, "csv").click()
    assert "1,Ганна,Blue,1,1,1" in saved.value.path().read_text("utf-8-sig")

    control(owner, "menu").click()
    control(owner, "club-settings").click()
    owner.get_by_label("Take no new members").check()
    control(owner, "save-club").click()
    expect(owner.get_by_role("heading", name="Invite members")).to_be_hidden()
    changed = ganna.do("club", club=club)
    assert [name for name in settings if changed[name] != settings[name]] == ["closed"]


def test_one_tap_starts_the_final_and_calls_a_qualifier_from_another_screen(new_page, people):
    owner, qualifier = new_page(), new_page(**PHONE)
    for page in (owner, qualifier):
        page.goto("/learn")
    first, second = people.behind(owner), people.behind(qualifier)
    club = first.do("create_club", name="Kitchen", game="spider1", own_deals=True)["club"]
    second.do("join_club", club=club)
    for moves, person in enumerate((first, second), 1):
        play_the_day(person, club, moves)

    owner.goto(f"/c/{club}")
    owner.get_by_role("button", name="Start the final with the top 2").click()
    owner.wait_for_url("**/s/*")
    expect(qualifier.get_by_text("You are in the final of Kitchen!")).to_be_visible()
    expect(owner.get_by_text("Finalists here: 1 of 2")).to_be_visible()
    qualifier.reload()
    control(qualifier, "answer").click()
    expect(owner.get_by_text("Finalists here: 2 of 2")).to_be_visible()
    expect(control(qualifier, "answer")).to_be_hidden()
    expect(control(owner, "add-bot")).to_have_count(0)

    final = owner.url.split("/s/")[1]
    first.do("configure_series", series=final, rounds=1, countdown_s=0)
    room = first.do("next_round", series=final)["room"]
    second.play(room, ["deal"])
    for person in (first, second):
        person.do("resign", room=room)
    expect(qualifier.locator("h1")).to_have_text("You are the champion!")
    owner.goto(f"/c/{club}")
    expect(owner.locator(f'.season [data-final] a[href="/p/{second.id}"]')).to_be_visible()
    expect(control(owner, "start-final")).to_have_count(0)
