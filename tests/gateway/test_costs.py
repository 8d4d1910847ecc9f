"""Requests are priced by their work."""

import asyncio
import itertools
from time import thread_time

import pytest

from samedeal.errors import Refusal
from samedeal.gateway import costs
from samedeal.gateway.costs import Accounts, Budget, Rate
from samedeal_rules import GAMES
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")
CLASS = 30


@pytest.fixture
def node_settings():
    return {"rate_limits": True}


async def work_for(seconds):
    until = thread_time() + seconds
    while thread_time() < until:
        pass


async def test_a_request_pays_for_the_tasks_that_it_starts_but_not_once_it_is_answered(monkeypatch):
    account, own = Accounts(enabled=True).of("192.0.2.1"), Budget(Rate(0.0001, 0.02))
    spent = []
    monkeypatch.setattr(costs, "thread_time", lambda: sum(spent))

    async def spend(seconds):
        spent.append(seconds)

    async def leaves_work_behind():
        return asyncio.create_task(spend(0.03))

    await (await account.run(leaves_work_behind(), own))
    await account.run(asyncio.sleep(0.05), own)
    assert own.wait_s == 0

    async def works_in_tasks():
        await asyncio.gather(spend(0.015), spend(0.015))

    await account.run(works_in_tasks(), own, optional=True)
    with pytest.raises(Refusal) as refused:
        await account.run(spend(0), own, optional=True)
    assert refused.value.retry_ms > 5000


async def test_long_work_leaves_gaps_and_few_requests_of_an_address_run_at_once(monkeypatch):
    # On a busy machine, a request that lost the processor for a moment would be taken as only waiting.
    monkeypatch.setattr(costs, "_TURN_S", 600)
    account, loop = Accounts(enabled=True).of("192.0.2.1"), asyncio.get_running_loop()
    running, most = set(), 0

    async def request(number):
        nonlocal most
        running.add(number)
        most = max(most, len(running))
        for _ in range(5):
            await work_for(0.002)
            await asyncio.sleep(0)
        running.remove(number)

    began = loop.time()
    await asyncio.gather(
        *(account.run(request(count), Budget(costs.CONNECTION_BUDGET)) for count in range(10))
    )
    assert most == costs.REQUESTS_AT_ONCE
    assert loop.time() - began > 2 * (10 * 5 * 0.002)


async def test_requests_that_only_wait_hold_up_nobody_else_at_their_address():
    account, answered = Accounts(enabled=True).of("192.0.2.1"), asyncio.Event()

    async def resign():
        answered.set()

    requests = [*(answered.wait() for _ in range(CLASS)), resign()]
    async with asyncio.timeout(10):
        await asyncio.gather(*(account.run(each, Budget(costs.CONNECTION_BUDGET)) for each in requests))


async def test_a_resignation_does_not_wait_for_those_who_wait_for_a_match_behind_the_same_router(
    local, monkeypatch
):
    asked, stocked = asyncio.Semaphore(0), asyncio.Event()

    async def no_deal(*_, **__):
        asked.release()
        await stocked.wait()
        raise Refusal("no_deal_yet")

    player, *waiting = await local.several(1 + costs.REQUESTS_AT_ONCE)
    room = await player.solo()
    monkeypatch.setattr(local.server.dealer, "take_proven", no_deal)
    for each, game in zip(waiting, GAMES, strict=False):
        await each.send("find_match", game=game)
        await asked.acquire()
    assert (await player.do("resign", room=room))["status"] == "resigned"
    stocked.set()


async def test_a_paused_request_can_time_out():
    account = Accounts(enabled=True).of("192.0.2.1")

    async def request():
        async with asyncio.timeout(0.01):
            account.charge(10)
            await asyncio.sleep(0)

    with pytest.raises(TimeoutError):
        await account.run(request(), Budget(costs.CONNECTION_BUDGET))


async def test_costly_requests_use_up_the_budget_of_a_connection_then_of_its_address(local, monkeypatch):
    # Each step of a request takes a millisecond, however slow the machine, and nothing is earned back.
    monkeypatch.setattr(costs, "thread_time", itertools.count(step=0.001).__next__)
    monkeypatch.setattr(costs, "ADDRESS_BUDGET", Rate(0.000001, 0.25))
    monkeypatch.setattr("samedeal.gateway.session.CONNECTION_BUDGET", Rate(0.000001, 0.1))
    winner = await (await local.socket(local_addr=("127.0.0.3", 0))).hello()
    finished = await winner.solo(seed=SEED)
    await winner.play(finished, WIN)
    player = await local()
    playing = await player.solo()

    async def until_refused(asker):
        for count in range(350):
            if (reply := await asker.ask("steps", room=finished, player=winner.id))["type"] == "error":
                assert (reply["code"], reply["retry_ms"] > 20) == ("rate_limited", True)
                return count
        raise AssertionError("never refused")

    await until_refused(player)
    assert (await local.get(f"/api/rooms/{finished}/record"))[0] == 200
    for _ in range(3):
        await until_refused(await local())
    await player.play(playing, ["deal"])
    await (await local(token=player.token)).do("resign", room=playing)
    assert await until_refused(await local()) == 0
    status, headers, _ = await local.get(f"/api/rooms/{finished}/record")
    assert (status, int(headers["Retry-After"]) > 0) == (429, True)
    assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == ("no-store", "nosniff")
    assert (await local.get(f"/r/{finished}"))[0] == 200

    elsewhere = await (await local.socket(local_addr=("127.0.0.2", 0))).hello()
    await elsewhere.do("steps", room=finished, player=winner.id)


async def test_an_address_runs_out_of_moves_and_a_new_socket_gives_it_no_more(local, monkeypatch):
    monkeypatch.setattr(costs, "MOVES", (Rate(0.001, 4.5),))
    player = await local()
    room = await player.solo(seed=SEED)
    await player.play(room, WIN[:5])
    await player.close()
    local.server._listener.accounts.forget_idle(())
    refusal = await (await local(token=player.token)).ask("move", room=room, seq=5, move=WIN[5])
    assert (refusal["code"], refusal["retry_ms"] > 1000) == ("rate_limited", True)
    elsewhere = await (await local.socket(local_addr=("127.0.0.2", 0))).hello(token=player.token)
    assert (await elsewhere.do("move", room=room, seq=5, move=WIN[5]))["moves"] == 6


async def test_a_class_behind_one_router_meets_no_limit(local):
    """All do everything at the same moment, and with none of a person's pauses."""
    pupils = await asyncio.gather(*(local() for _ in range(CLASS)))
    teacher = pupils[0]
    room = await teacher.create(seed=SEED)
    club = (await teacher.do("create_club", name="7B", game="spider1"))["club"]

    async def arrive(pupil):
        assert (await local.get(f"/r/{room}"))[0] == 200
        for kind in ("today", "profile", "rooms"):
            await pupil.do(kind)
        await pupil.do("join_club", club=club)
        await pupil.do("join", room=room)
        await pupil.do("qr", text=local.server.url)

    async def race(pupil):
        await pupil.push("table")
        await pupil.do("hint", room=room)
        await pupil.play(room, WIN)

    async def look_back(pupil):
        for kind in ("leaderboard", "tracks"):
            await pupil.do(kind, room=room)
        for player in (pupil.id, teacher.id):
            await pupil.do("steps", room=room, player=player)
        await pupil.do("club", club=club)
        assert (await local.get(f"/api/rooms/{room}/record"))[0] == 200

    await asyncio.gather(*map(arrive, pupils))
    await teacher.do("start", room=room)
    await asyncio.gather(*map(race, pupils))
    await asyncio.gather(*map(look_back, pupils))
