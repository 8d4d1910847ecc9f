"""Playing on the page's table as a person would, and reading it back."""

import re
import time

from playwright.sync_api import expect

from samedeal_rules import Game
from tests.browser.people import room_of
from tests.support.processes import wait_until

READ_PILES = """piles => Object.fromEntries(piles.map(pile => [pile.dataset.pile, {
    down: Number(pile.dataset.down),
    up: [...pile.querySelectorAll("[data-card]")].map(card => card.dataset.card),
}]))"""

# One call, because a round trip to the browser costs more than a move. The first card of a run
# shows only its top edge. A card that is still being turned, or in flight, is waited for.
AIM = """([source, target, count]) => {
    const pile = name => document.querySelector(`.play [data-pile="${name}"]`);
    const top = pile(source)?.lastElementChild;
    const card = [...pile(source)?.querySelectorAll("[data-card]") ?? []].at(-count);
    const turning = [source, target].some(name => pile(name)?.querySelector(":scope > .back:last-child"));
    if (!card || turning || top.getAnimations().length || card.getAnimations().length) return null;
    const from = card.getBoundingClientRect();
    const to = (pile(target).lastElementChild ?? pile(target)).getBoundingClientRect();
    return [from.x + from.width / 2, from.y + 4, to.x + to.width / 2, to.y + 8].join();
}"""


def shown_piles(page_or_locator):
    """The piles on the screen, in the protocol's form."""
    return page_or_locator.locator("[data-pile]").evaluate_all(READ_PILES)


def stat(page, name):
    return page.locator(f'[data-stat="{name}"]')


def control(page, action):
    return page.locator(f'[data-action="{action}"]')


def notice(page):
    return page.locator(".play .notice")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def parse(move):
    source, target, *count = re.split("[-x]", move)
    return source, target, int(count[0]) if count else 1


def aim(page, move):
    """Where a finger takes hold of a move's cards, and where it lets go of them."""
    points = page.wait_for_function(AIM, arg=parse(move), polling=10).json_value()
    from_x, from_y, to_x, to_y = map(float, points.split(","))
    return (from_x, from_y), (to_x, to_y)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


def play_move(page, move):
    """Makes any move with the mouse, and waits until the page has counted it."""
    made = int(
        page.wait_for_function("() => document.querySelector('[data-stat=moves]')?.textContent").json_value()
    )
    if move in ("deal", "undo"):
        control(page, move).click()
    else:
        drag(page, *aim(page, move))
    expect(stat(page, "moves")).to_have_text(str(made + 1))


def play_by_keys(page, move, keys=None):
    """A column's key is its last digit. `keys` names those of other piles."""
    if move == "deal":
        page.keyboard.press("d")
        return
    aim(page, move)
    source, target, count = parse(move)
    page.keyboard.press((keys or {}).get(source, source[-1]))
    for _ in range(page.locator(".held").count() - count):
        page.keyboard.press("ArrowDown")
    page.keyboard.press((keys or {}).get(target, target[-1]))


def resume_at(page, people, moves):
    """Has the page's player make these moves on another device."""
    me, room = people.behind(page), room_of(page)
    made = int(stat(page, "moves").inner_text())
    wait_until(lambda: me.do("table", room=room)["moves"] >= made, "the page's own moves to be stored")
    me.play(room, moves)
    expect(stat(page, "moves")).to_have_text(str(me.do("table", room=room)["moves"]))


def piles_after(game, seed, moves):
    played = Game(game, seed)
    for move in moves:
        played.play(move)
    return played.view()


def expect_piles(page_or_locator, piles):
    wait_until(lambda: shown_piles(page_or_locator) == piles, f"the page to show {piles}", 30)


def open_deal(page, game="spider1", seed="guide-433"):
    page.goto(f"/?game={game}&seed={seed}")
    page.wait_for_selector("[data-card]")
    return page


def resign(page):
    control(page, "resign").click()
    page.locator("[data-confirm]").click()


class Finger:
    """Real touch events, which the browser may also take for a scroll."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def _touch(self, kind, *points, at=None):
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": at or time.time()}
        self._session.send("Input.dispatchTouchEvent", event)

    def tap(self, point, times=1):
        """Its events say that it was quick, however slow the machine is."""
        began = time.time()
        for count in range(times):
            self._touch("touchStart", point, at=began + 0.002 * count)
            self._touch("touchEnd", at=began + 0.002 * count + 0.001)

    def drag(self, *points):
        self._touch("touchStart", points[0])
        for point in points[1:]:
            self._touch("touchMove", point)
        self._touch("touchEnd")


def start_race(page, host, game="spider1", seed="guide-433", **settings):
    """Seats the page in a live race by time against the host, and waits for its cards."""
    room = host.do("create", game=game, seed=seed, countdown_s=0, **settings)["room"]
    page.goto(f"/r/{room}")
    wait_until(lambda: host.do("lookup", room=room)["players"] == 2, "the page to take a seat")
    host.do("start", room=room)
    page.wait_for_selector(".play [data-card]")
    return room


# In the page, so that no round trip to the browser is timed.
TIME_NEW_CARDS = """async moves => {
    const press = key => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const turning = () => document.querySelector(".play .pile.t > .back:last-child");
    const waits = [];
    for (const move of moves) {
        const [source, target, count = 1] = move.split(/[-x]/);
        if (target) press(source.at(-1));
        while (document.querySelectorAll(".held").length > count) press("ArrowDown");
        const tapped = performance.now();
        press(target?.at(-1) ?? "d");
        if (turning()) waits.push(await new Promise(resolve => {
            const faces = new MutationObserver(() => {
                if (turning()) return;
                faces.disconnect();
                resolve(performance.now() - tapped);
            });
            faces.observe(document.querySelector(".play"), { subtree: true, attributeFilter: ["data-card"] });
        }));
        await new Promise(resolve => setTimeout(resolve, 30));
    }
    return waits;
}"""


def time_new_cards(page, moves):
    """Plays these moves of Spider. Gives the milliseconds from each that turned a card to its face."""
    return page.evaluate(TIME_NEW_CARDS, moves)
