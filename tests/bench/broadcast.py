"""How soon a recap of 100 starts, what 50 rounds leave in a big screen, and what spectators cost others."""

import asyncio
import sys
from asyncio.subprocess import PIPE
from collections import defaultdict
from time import perf_counter

import uvloop
from playwright.sync_api import sync_playwright

from tests.bench.crowds import SPECTATORS, print_cases
from tests.bench.load import Stretch
from tests.bench.ours import Compact, LastRelease, OurPlayer
from tests.bench.report import number, print_table, spread
from tests.bench.system import several_at_once
from tests.browser.conftest import chromium_path
from tests.browser.people import People
from tests.support.player import Crowd
from tests.support.processes import RedisProcess, ServerProcess
from tests.support.races import bot_race
from tests.support.wins import winning_line

TELEVISION = {"width": 1920, "height": 1080}
ROUNDS = 50


async def _race_of_100(server, seed):
    logs = bot_race("spider1", seed, 100).values()
    async with Crowd(server) as crowd:
        room, *players = await crowd.race(100, seed=seed)
        for player in players:
            await player.do("leave", room=room)

        async def play(player, log):
            if (await player.play(room, log.moves))["status"] != "won":
                await player.do("resign", room=room)

        await asyncio.gather(*map(play, players, logs))
    return room, sum(len(log.moves) for log in logs)


def recap(options):
    """From opening the link in a new browser until all 100 are on the track. The limits are on."""
    with RedisProcess() as redis:
        with ServerProcess("--no-rate-limits", redis_url=redis.url) as server:
            races = [uvloop.run(_race_of_100(server, f"recap-{run}")) for run in range(options.runs)]
        with ServerProcess(redis_url=redis.url) as server, sync_playwright() as driver:
            browser = driver.chromium.launch(executable_path=chromium_path())

            def start_ms(room):
                page = browser.new_page(base_url=server.url, viewport=TELEVISION)
                began = perf_counter()
                page.goto(f"/r/{room}/recap", wait_until="commit")
                page.wait_for_function("() => document.querySelectorAll('[data-runner]').length === 100")
                took = perf_counter() - began
                page.close()
                return 1000 * took

            first, again = zip(*((start_ms(room), start_ms(room)) for room, _ in races), strict=True)
    heads = ["Moves in a race of 100", "Its recap starts for the first viewer, ms", "For the next, ms"]
    print_table(heads, [[spread(moves for _, moves in races), spread(first), spread(again)]])


def big_screen(options):
    """Eight race with the cards shown, and each round's recap plays. The page's clock skips the waits."""
    seed, win = winning_line("spider1")
    with ServerProcess("--no-rate-limits") as server, People(server) as people, sync_playwright() as driver:
        host, *_ = players = [people(f"Player {n}") for n in range(8)]
        code = host.do("create_series", game="spider1", countdown_s=0, watch_delay_s=0)["series"]
        for player in players:
            player.do("join_series", series=code)
        browser = driver.chromium.launch(executable_path=chromium_path(), args=["--disable-gpu"])
        page = browser.new_page(base_url=server.url, viewport={"width": 1280, "height": 720})
        page.clock.install()
        page.goto(f"/s/{code}/tv?cards")
        tools, rows = page.context.new_cdp_session(page), []
        tools.send("Performance.enable")

        def see(selector):
            page.locator(selector).first.wait_for(state="attached")

        for round_ in range(1, ROUNDS + 1):
            host.do("configure_series", series=code, seed=seed)
            room = host.do("next_round", series=code)["room"]
            see(".tv .race-time")
            see("[data-table] [data-card]")
            for count, player in enumerate(players):
                player.play(room, win[: 2 + (count + round_) % 8])
                player.do("resign", room=room)
            see("[data-winner]")
            page.clock.fast_forward(7000)
            if round_ < ROUNDS:
                see('[data-view="recap"] [data-table] + [data-table] [data-card]')
            if round_ in (5, 10, 20, 30, 40, ROUNDS - 1):
                tools.send("HeapProfiler.collectGarbage")
                now = {
                    each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]
                }
                figures = now["JSHeapUsedSize"] / 1000, now["Nodes"], now["JSEventListeners"]
                rows.append([round_, *map(number, figures)])
    print_table(["In the recap of round", "Script heap, KB", "DOM nodes", "Listeners"], rows)


async def bystander(options):
    """A race of 8 has the spectators, and four in another room are timed."""
    cases = defaultdict(list)
    kinds = {"Release 0e073ce": (LastRelease, ""), "The eight leaders' tables": (Compact, "")}
    kinds["Scenes, as the page asks"] = Compact, "scenes"
    for _ in range(options.runs):
        for name, (kind, scenes) in kinds.items():
            async with kind() as system:
                racers, others = await system.seat_room(8), await system.seat_room(4)
                await system.solver_at_rest()
                arguments = ("-m", __name__, str(system.server.port), racers[0].room, scenes)
                crowd = await asyncio.create_subprocess_exec(
                    sys.executable, *arguments, stdin=PIPE, stdout=PIPE
                )
                await crowd.stdout.readline()
                stretches = (Stretch(system, room).paced(40, options.seconds) for room in (others, racers))
                cases[name].append((await asyncio.gather(*stretches))[0])
                await crowd.communicate(b"\n")
    print_cases(f"A bystander, beside {SPECTATORS:,} spectators", cases)


async def _be_the_crowd(port, room, scenes):
    async def watch():
        spectator = OurPlayer()
        spectator.compact = True
        await spectator.open(port, "/ws")
        await (await spectator.hello()).ask("watch", room=room, scenes=scenes)
        spectator.hear = len

    await several_at_once(watch, SPECTATORS)
    await asyncio.sleep(2)
    print(flush=True)
    await asyncio.to_thread(sys.stdin.readline)


if __name__ == "__main__":
    uvloop.run(_be_the_crowd(int(sys.argv[1]), sys.argv[2], bool(sys.argv[3])))
