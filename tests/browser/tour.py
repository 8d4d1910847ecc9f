"""A walk through every screen, for the checks that hold on all of them, and for pictures."""

from playwright.sync_api import expect

from tests.browser.moves import control, stat
from tests.browser.people import play_match
from tests.support.wins import winning_line

SIZES = {"small": (320, 568), "phone": (360, 640), "sideways": (640, 360), "desk": (1440, 900)}
NAMES = ("Brave Otter", "Ганна", "Quite a Long Name Indeed")


def tour(page, people):
    """Yields the name of each screen while the page shows it."""
    others = [people(name) for name in NAMES]
    page.goto("/")
    me = people.behind(page)
    yield "home"
    yield from _dialog(page, "game", "games")
    page.goto("/daily")
    control(page, "start").wait_for()
    yield "today-first"
    yield from _race(page, me, others)
    yield from _watching(page, others)
    yield from _alone(page, me)
    yield from _series(page, me, others)
    yield from _match(page, me, others[1])
    yield from _community(page, me, others)


def _race(page, me, others):
    seed, win = winning_line("spider2")
    room = me.do("create", game="spider2", seed=seed, countdown_s=0)["room"]
    for other in others:
        other.do("join", room=room)
    page.goto(f"/r/{room}")
    expect(page.locator(".seats [data-player]")).to_have_count(4)
    page.wait_for_selector(".qr path", state="attached")
    yield "lobby"
    yield from _dialog(page, "configure", "options")

    control(page, "start").click()
    page.wait_for_selector("[data-card]")
    for person, count in zip((me, *others), (58, 70, 41, 22), strict=True):
        person.play(room, win[:count])
    expect(stat(page, "moves")).to_have_text("58")
    expect(page.locator(f'[data-player="{others[-1].id}"]')).to_contain_text("22")
    yield "race"
    yield from _dialog(page, "menu", "menu")
    others[0].play(room, win[70:])
    me.play(room, win[58:])
    page.wait_for_selector(".meanwhile")
    yield "finished-first"
    me.do("end", room=room, in_s=0)
    page.wait_for_selector(".podium")
    yield "results"
    page.goto(f"/r/{room}/recap")
    page.wait_for_selector("[data-runner]")
    yield "recap"
    page.goto(f"/r/{room}/replay/{me.id}?at=90")
    page.wait_for_selector("[data-card]")
    yield "replay"
    page.goto(f"/r/{room}/review")
    page.wait_for_selector("[data-card]")
    yield "review"


def _watching(page, others):
    seed, win = winning_line("spider4")
    host = others[0]
    room = host.do("create", game="spider4", seed=seed, countdown_s=0, public=True, watch_delay_s=0)["room"]
    for other in others:
        other.do("join", room=room)
    host.do("start", room=room)
    for other, count in zip(others, (120, 60, 90), strict=True):
        other.play(room, win[:count])
    page.goto("/watch")
    page.wait_for_selector("[data-runner]")
    yield "public"
    page.goto(f"/r/{room}")
    control(page, "watch").wait_for()
    yield "no-seat"
    page.goto(f"/r/{room}/watch")
    page.wait_for_selector("[data-table] [data-card]")
    yield "wall"
    host.do("end", room=room, in_s=0)

    counting = host.do("create", game="spider1", seed="guide-433", countdown_s=30)["room"]
    page.goto(f"/r/{counting}")
    expect(page.locator(".seats [data-player]")).to_have_count(2)
    host.do("start", room=counting)
    page.wait_for_selector(".countdown")
    yield "countdown"


def _alone(page, me):
    seed, win = winning_line("shady-lanes")
    room = me.do("create", game="shady-lanes", mode="solo", seed=seed)["room"]
    me.begin(room)
    me.play(room, win[:60])
    page.goto(f"/r/{room}")
    expect(stat(page, "moves")).to_have_text("60")
    yield "shady-lanes"
    for game in ("klondike3", "freecell"):
        page.goto(f"/?game={game}&seed=1")
        page.wait_for_selector("[data-card]")
        yield game
    page.goto("/?game=spider1&seed=guide-433")
    page.wait_for_selector("[data-card]")
    yield "spider"
    for game in ("spider2", "shady-lanes"):
        page.goto(f"/learn/{game}")
        page.wait_for_selector("main [data-card]")
        yield f"learn-{game}"
    page.goto("/play")
    page.wait_for_selector("form")
    yield "new-game"
    yield from _dialog(page, "settings", "settings")


def _series(page, me, others):
    seed, win = winning_line("klondike1")
    host = others[0]
    settings = {"game": "klondike1", "name": "Friday night", "seed": seed, "countdown_s": 0}
    series = host.do("create_series", **settings)["series"]
    for other in others:
        other.do("join_series", series=series)
    page.goto(f"/s/{series}")
    control(page, "save-name").wait_for()
    yield "invitation"
    control(page, "save-name").click()
    page.wait_for_selector(f'.seats [data-player="{me.id}"]')
    yield "series"

    room = host.do("next_round", series=series)["room"]
    page.wait_for_selector("[data-card]")
    for person, count in zip((me, *others), (34, 45, 28, 12), strict=True):
        person.do("join", room=room)
        person.play(room, win[:count])
    expect(stat(page, "moves")).to_have_text("34")
    yield "round"
    host.do("end", room=room, in_s=0)
    page.wait_for_selector(".totals [data-player]")
    yield "totals"
    page.goto(f"/s/{series}/tv")
    page.wait_for_selector(".qr path", state="attached")
    yield "tv"


def _match(page, me, rival):
    play_match("klondike3", rival, me)
    room = play_match("klondike3", me, rival)
    for name, path, mark in [
        ("match", f"/r/{room}", '[data-stat^="rating"]'),
        ("ladder", "/ladder/klondike3", ".rating-chart"),
        ("player", f"/p/{rival.id}", ".rating-chart"),
    ]:
        page.goto(path)
        page.wait_for_selector(mark)
        yield name


def _community(page, me, others):
    club = me.do("create_club", name="The Kitchen Table", game="spider1")["club"]
    daily = me.do("daily", game="spider1")["room"]
    challenge = others[0].do("create", game="spider1", mode="open", seed="guide-433")["room"]
    for count, person in enumerate((me, *others), start=1):
        person.do("join_club", club=club)
        person.begin(daily)
        person.play(daily, ["deal"] * count)
        person.do("resign", room=daily)
    others[0].begin(challenge)
    others[0].play(challenge, ["t1-t6"])
    for name, path, mark in [
        ("today", "/daily/spider1", ".days"),
        ("challenge", f"/r/{challenge}", ".qr path"),
        ("club", f"/c/{club}", ".season [data-player]"),
        ("new-club", "/friends/club", '[data-action="save-club"]'),
        ("friends", "/friends", f'[href="/c/{club}"]'),
        ("home-later", "/", ".home-news"),
        ("problem", "/r/ZZZZZZZZ", ".notice"),
        ("me", "/me", ".rating-chart"),
    ]:
        page.goto(path)
        page.wait_for_selector(mark, state="attached")
        yield name
    for action in ("pair", "sign-in", "add-player", "sign-out", "recovery"):
        yield from _dialog(page, action, action)


def _dialog(page, action, name):
    control(page, action).click()
    page.wait_for_selector("dialog[open]")
    yield name
    page.keyboard.press("Escape")


def resize(page, size):
    width, height = SIZES[size]
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
