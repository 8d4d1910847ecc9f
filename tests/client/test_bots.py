import asyncio
import json
import re
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from samedeal.bot_levels import LEVELS
from samedeal.client import connect
from samedeal.client.bot import play
from tests.bench.bots import play_out
from tests.support.processes import free_port, samedeal

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"


@asynccontextmanager
async def python(*arguments):
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores it.
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE, preexec_fn=heed_ctrl_c
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


async def test_a_bot_plays_the_same_game_over_the_wire_as_off_it_through_a_lost_connection(relay):
    expected = play_out("spider1", "medium", "test-1")
    async with connect(relay.url) as client:
        seat = await client.create("spider1", mode="solo", seed="test-1")
        relay.fatal_reply = b'"moves":40,'
        table = await play(seat, replace(LEVELS["medium"], move_s=0), habit=0)
    assert (table.status, table.moves, relay.connections) == ("won", expected.moves, 2)


async def test_a_bot_that_is_stuck_resigns(server):
    async with connect(server.url) as client:
        seat = await client.create("spider4", mode="solo", seed="test-0")
        table = await play(seat, replace(LEVELS["easy"], move_s=0), habit=0)
    assert (table.status, table.piles["stock"]["down"]) == ("resigned", 0)


async def test_the_bot_in_the_manual_is_twenty_lines_and_plays_a_race(host):
    source = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert len(source.splitlines()) <= 20
    async with python("-c", source, host.link) as bot:
        await host.sees(bot=True)
        await host.ask("start")
        await host.sees(moved=2)
        await host.ask("end", in_s=1)
        printed, errors = await bot.communicate()
    assert (bot.returncode, errors) == (0, b"")
    assert printed.startswith(b"timeout")


async def test_the_command_joins_by_link_plays_and_resigns_on_ctrl_c(host):
    async with python("-m", "samedeal", "bot", host.link, "--level", "Hard") as bot:
        assert f"Hard bot has a seat in {host.code}".encode() in await bot.stdout.readline()
        await host.ask("start")
        await host.sees(name="Hard bot", bot=True, moved=1)
        bot.send_signal(signal.SIGINT)
        await host.sees(status="resigned")
        assert (await bot.wait(), await bot.stderr.read()) == (130, b"")


def test_the_command_says_in_one_line_why_it_cannot_play(server):
    for arguments, cause in [
        (["hello"], "neither a room's link"),
        (["zzzz", "zzzz", "--server", server.url], "There is no room with that code."),
        ([f"http://127.0.0.1:{free_port()}/r/7K3M9QXD"], "No Same Deal server answers"),
    ]:
        result = samedeal("bot", *arguments)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1)
        assert cause in result.stderr


async def test_the_hosted_bots_process_plays_its_jobs_side_by_side_and_reports_each_end(server, host):
    jobs = {"refused": "made-up"}
    for job in ("kicked", "finished"):
        async with connect(server.url, name=job) as client:
            await client.join(host.code)
            jobs[job] = client.token

    async with python("-m", "samedeal.client.hosted_bots") as process:

        async def next_done():
            return json.loads(await process.stdout.readline())["job"]

        for job, token in jobs.items():
            line = {"job": job, "url": server.ws_url, "token": token, "room": host.code, "level": "hard"}
            process.stdin.write(json.dumps(line).encode() + b"\n")
        assert await next_done() == "refused"
        await host.sees(2, online=True)
        (unwanted,) = await host.sees(name="kicked")
        await host.ask("kick", player=unwanted["player"])
        assert await next_done() == "kicked"
        await host.ask("start")
        await host.sees(name="finished", moved=1)
        await host.ask("end", in_s=1)
        assert await next_done() == "finished"
        process.stdin.close()
        assert (await process.wait(), await process.stderr.read()) == (0, b"")
