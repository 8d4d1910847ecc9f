import asyncio
import random
from math import inf
from unittest import mock

import pytest

from samedeal.client import connect
from samedeal.client.standings import Expander
from samedeal.live import hubs
from samedeal.live.streams import QUIET_S, CompactStream
from tests.support.player import eventually


def standings_of(frames):
    """What a client shows after these frames, best first."""
    expander, rows, order = Expander(), {}, []
    for frame in frames:
        if frame["type"] in ("standings", "tick"):
            plain = expander.expand(frame | {"rows": [row.copy() for row in frame["rows"]]})
            rows |= {row["player"]: row for row in plain["rows"]}
            order = plain["order"]
    return [rows[player] for player in order]


async def test_a_move_comes_as_a_tick_and_any_other_change_as_whole_rows(crowd):
    room, _, mover = await crowd.race()
    await (watcher := await crowd(compact=True)).do("watch", room=room, tables=False)
    numbers = {row["player"]: row["n"] for row in (await watcher.push("standings"))["rows"]}
    time_ms = (await mover.play(room, ["t1-t6"]))["time_ms"]
    tick = await watcher.push("tick", room=room, rows=[[numbers[mover.id], 1, 1, time_ms]])
    assert (tick.get("order") or [numbers[player] for player in watcher.order])[0] == numbers[mover.id]
    await mover.play(room, ["undo"], 1)
    await watcher.sees(mover, undos_used=1, moves=2, n=numbers[mover.id])
    assert (mover.pushes("tick"), "n" in mover.rows[mover.id]) == ([], False)


@pytest.mark.parametrize(("seed", "size"), [(1, 4), (2, 12), (3, 110)])
async def test_compact_and_plain_clients_end_with_the_same_standings(crowd, seed, size):
    chance, host = random.Random(seed), await crowd()
    room = await host.create(mode="open")
    players, clients, moves = await crowd.several(size), [host], {}

    async def begin(player):
        await player.do("join", room=room)
        await player.do("start", room=room)
        moves.setdefault(player.id, 0)

    async def move(player):
        played = moves[player.id]
        text = "undo" if played % 2 else chance.choice(["t1-t6", "deal"])
        moves[player.id] += (await player.ask("move", room=room, seq=played, move=text))["type"] == "moved"

    async def blink(player):
        await player.do("leave", room=room)
        await look(player)
        await player.do("join", room=room)

    async def look(_):
        client = await crowd(compact=True) if len(clients) < 8 else chance.choice(clients[1:])
        clients.extend({client} - set(clients))
        await client.do(chance.choice(["watch", "watch", "join"]) if size < 100 else "watch", room=room)

    actions = {
        move: 20,
        blink: 1,
        look: 2,
        lambda player: player.hello(name=chance.choice("ABC")): 2,
        lambda player: player.ask("hint", room=room): 1,
        lambda player: player.ask("resign", room=room): 0.2,
    }
    await asyncio.gather(*map(begin, players[2:]))
    for _ in range(250):
        player = chance.choice(players)
        (action,) = chance.choices(list(actions), list(actions.values()))
        await (action if player.id in moves else begin)(player)
        await asyncio.sleep(chance.choice([0] * 9 + [0.1]))

    async def all_agree():
        expected = standings_of(host.frames)
        return len(expected) >= min(size, 100) and all(
            standings_of(each.frames) == expected for each in clients
        )

    await eventually(all_agree)
    # In a busy room every push may have had whole rows. Of two more moves, one comes as a tick.
    by_id, rows = {player.id: player for player in players}, standings_of(host.frames)
    mover = next(by_id[row["player"]] for row in rows if row["status"] == "playing")
    for _ in range(2):
        await move(mover)
        await host.sees(mover, moves=moves[mover.id])
        await eventually(all_agree)
    assert any(client.pushes("tick") for client in clients)


async def test_the_python_client_hands_on_plain_standings(crowd, server):
    (room, mover), heard = await crowd.race(1), []
    async with connect(server.url, on_push=heard.append) as client:
        await client.request("watch", room=room)
        await mover.play(room, ["t1-t6"])
        row = await mover.sees(mover, moves=1)

        async def has_it():
            return [frame["rows"] for frame in heard if frame["type"] == "standings"][-1:] == [[row]]

        await eventually(has_it)
    assert "tick" not in {frame["type"] for frame in heard}


async def test_the_end_of_a_game_does_not_wait_for_the_next_tick(local, monkeypatch):
    monkeypatch.setattr(CompactStream, "moves_every_s", 3600)
    room, _, mover = await local.race()
    await (watcher := await local(compact=True)).do("watch", room=room, tables=False)
    await mover.hello(name="Renamed")
    await watcher.sees(mover, name="Renamed")
    await mover.play(room, ["t1-t6"])
    await mover.do("resign", room=room)
    await watcher.sees(mover, status="resigned", moves=1)
    assert watcher.pushes("tick") == []


async def test_in_a_quiet_room_the_tick_leaves_with_the_reply(local):
    ann, bob = await local(compact=True), await local(compact=True)
    await bob.do("join", room=(room := await ann.create()))
    await ann.do("start", room=room)
    await ann.play(room, ["t1-t6"])
    await asyncio.sleep(QUIET_S / 4)
    # With no timer left to fire, only the move itself can send the tick.
    hub = local.server.hubs.by_code[room]
    with mock.patch.object(hub._pusher._ticker, "call_at"):
        for stream in hub._pusher._streams.values():
            stream.sent_at, stream.due_at = 0, inf
        reply = await ann.play(room, ["deal"], 1)
        for player in (ann, bob):
            await player.until(
                lambda p=player: any(t["rows"][0][1] == 2 for t in p.pushes("tick") if t["rows"])
            )
    assert ann.frames[ann.frames.index(reply) + 1]["type"] in ("tick", "standings")


async def test_a_racer_who_is_back_at_once_is_never_written_as_away(local):
    room, ann, bob = await local.race()
    rooms = local.server.store.rooms
    with mock.patch.object(hubs, "GRACE_S", 600):
        before = (await rooms.read(room)).seats[ann.id]
        await ann.close()
        await eventually(lambda: asyncio.sleep(0, local.server.connections.count() == 1))
        await (again := await local(token=ann.token)).do("join", room=room)
    assert (await rooms.read(room)).seats[ann.id] == before
    with mock.patch.object(hubs, "GRACE_S", 0.1):
        await again.close()
        await bob.sees(ann, online=False)
