"""Starting races as people do, by the page's own buttons and on its default settings."""

from playwright.sync_api import expect

from tests.browser.moves import control, stat
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")


def series_of(page):
    page.wait_for_url("**/s/**")
    return page.url.split("/s/")[1][:8]


def give_name(page, name):
    page.locator('[data-input="name"]').fill(name)
    control(page, "save-name").click()
    expect(control(page, "save-name")).to_have_count(0)


def from_menu(page, action):
    control(page, "menu").click()
    page.locator(f'dialog [data-action="{action}"]').click()


def expect_table(*pages):
    for page in pages:
        expect(stat(page.locator(".stage"), "moves")).to_have_text("0")


class Evening:
    """A series that a page's player has made with "Race friends"."""

    def __init__(self, page, people, name="Ann"):
        page.goto("/")
        control(page, "create").click()
        self.page, self.people, self.code = page, people, series_of(page)
        give_name(page, name)
        self.host = people.behind(page)

    def seat(self, *names):
        """Friends who speak the protocol."""
        friends = [self.people(name) for name in names]
        for friend in friends:
            friend.do("join_series", series=self.code)
        return friends

    def invite(self, page, name):
        page.goto(f"/s/{self.code}")
        give_name(page, name)
        return self.people.behind(page)

    def configure(self, **settings):
        self.host.do("configure_series", series=self.code, **settings)

    def start(self, page=None, seed=SEED):
        """Gives the round's room. The one setting that differs is the deal, for which a test knows a win."""
        if seed:
            self.configure(seed=seed)
        control(page or self.page, "next-round").click()
        expect_table(page or self.page)
        return self.room

    @property
    def room(self):
        return self.host.do("lookup_series", series=self.code)["room"]


def play_out(room, *results):
    """Each person makes so many moves of the known win, and resigns unless that is all of them."""
    for person, count in results:
        made = person.do("table", room=room)["moves"]
        person.play(room, WIN[made:count])
        if count < len(WIN):
            person.do("resign", room=room)


def expect_totals(page, points):
    """`points` maps each person to their total, best first."""
    rows = page.locator(".totals [data-player]")
    expect(rows.locator("[data-points]")).to_have_text([str(total) for total in points.values()])
    assert rows.evaluate_all("rows => rows.map(row => row.dataset.player)") == [one.id for one in points]
