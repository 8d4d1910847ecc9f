"""A race, while one other loopback address asks for the costliest things as fast as it may."""

import asyncio
import itertools
import multiprocessing
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

import orjson
import uvloop
from websockets.asyncio.client import connect

from samedeal_rules import MAX_MOVES
from tests.bench.load import GAME, Stretch
from tests.bench.ours import SameDeal
from tests.bench.report import cells, print_table
from tests.support.processes import ServerProcess

SOCKETS = 200
FLOODER = ("127.0.0.2", 0)
RACERS, MOVES_A_SECOND = 40, 400
LONGEST = MAX_MOVES - 1


class _Flooded(SameDeal):
    async def solver_at_rest(self):
        """Not waited for: that takes minutes, and a real server's solver is often at work too."""


async def run(options):
    cases = defaultdict(list)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(_flood, 0, "", [], 0)  # Starts the process.
        async with _Flooded() as system:
            token, floods = await _prepare(system)
            racers = await system.seat(RACERS)
            for _, (name, requests) in itertools.product(range(options.runs), floods.items()):
                await _restart_with_limits(system, racers)
                flood = pool.submit(_flood, system.server.port, token, requests, options.seconds)
                # A refusal, or a move left unanswered, makes the stretch raise.
                figures = await Stretch(system, racers).paced(MOVES_A_SECOND, options.seconds)
                figures |= {
                    "busy": figures["server_us"] * figures["rate"] / 10_000,
                    "served": 0,
                    "refused": 0,
                }
                cases[name].append(figures | await asyncio.wrap_future(flood))
    columns = {"Reply p50 ms": "reply_p50_ms", "p99 ms": "reply_p99_ms", "Worst ms": "reply_max_ms"}
    columns |= {"Server CPU %": "busy", "Flood served": "served", "Refused": "refused"}
    rows = [[name, *cells(runs, *columns.values())] for name, runs in cases.items()]
    print_table([f"{SOCKETS} connections ask for", *columns], rows)


async def _restart_with_limits(system, racers):
    """So each flood has its whole budget to spend, and none of the last one's requests is left."""
    await asyncio.to_thread(system.server.kill)
    system.server = system.launch(ServerProcess(redis_url=system.redis.url))
    for racer in racers:
        await racer.open(system.server.port, "/ws")
        await racer.hello()
        await racer.join(racer.room)
        await racer.ask("table", room=racer.room)


async def _prepare(system):
    """With no limits yet: two games of the greatest length, a full club, and a full public list."""
    (finished,), (running,) = await system.seat_room(1), await system.seat_room(1)
    await Stretch(system, [finished, running]).paced(2 * LONGEST, 1)
    await (await system.player(finished.token)).ask("resign", room=finished.room)
    club = (await (await system.player(running.token)).ask("create_club", name="Full", game=GAME))["club"]
    daily = (await (await system.player()).ask("daily", game=GAME))["room"]
    for number in range(199):
        member = await system.player()
        await member.ask("join_club", club=club)
        for kind in ("join", "start", "table", "resign"):
            await member.ask(kind, room=daily)
        if number < 50:
            await member.ask("create", game=GAME, mode="open", public=True)
    game = {"room": finished.room, "player": finished.id.decode()}
    floods = {
        "Nothing": [],
        "`steps` at move 19,999": [{"type": "steps", "offset": LONGEST, **game}],
        "`replay`, `tracks`": [{"type": "replay", **game}, {"type": "tracks", **game}],
        "`table` of 19,999 moves": [{"type": kind, "room": running.room} for kind in ("table", "leave")],
        "`club`, `rooms`, `profile`, `qr`": [
            {"type": "club", "club": club},
            {"type": "rooms"},
            {"type": "profile"},
            {"type": "qr", "text": "ж" * 300},
        ],
        "The record, by HTTP": f"/api/rooms/{finished.room}/record",
        "`ping`, never waiting for replies": None,
    }
    return running.token, floods


def _flood(port, token, requests, seconds):
    """Runs in a process of its own, or reading its large replies would pass for the race's latency."""
    counts = Counter()

    async def by_http(_):
        while True:
            reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=FLOODER)
            writer.write(f"GET {requests} HTTP/1.0\r\n\r\n".encode())
            counts["served" if (await reader.read()).startswith(b"HTTP/1.1 200") else "refused"] += 1
            writer.close()

    async def by_socket(number):
        options = {"proxy": None, "max_size": None, "local_addr": FLOODER}
        socket = await connect(f"ws://127.0.0.1:{port}/ws", **options)
        try:
            await socket.send(orjson.dumps({"type": "hello", "protocol": 1, "token": token}), text=True)
            await socket.recv()
            if requests is None:
                socket.transport.write((b"\x81\x8f" + bytes(4) + b'{"type":"ping"}') * 10_000)
            for request in itertools.islice(itertools.cycle(requests or [None]), number % 4, None):
                if request:
                    await socket.send(orjson.dumps(request), text=True)
                while (reply := await socket.recv(decode=False)).endswith(b'"push":true}'):
                    pass
                counts["refused" if reply.startswith(b'{"type":"error"') else "served"] += 1
        finally:
            socket.transport.abort()

    async def flood():
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
                for number in range(0 if requests == [] else SOCKETS):
                    group.create_task((by_http if isinstance(requests, str) else by_socket)(number))

    uvloop.run(flood())
    return counts
