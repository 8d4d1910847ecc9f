"""`samedeal serve` as its operator meets it, with the private Redis."""

import asyncio
import json
import re
import signal
import socket
import stat

import psutil
import pytest
import redis

from tests.support.player import Crowd, eventually
from tests.support.processes import ServerProcess, free_port, is_running, samedeal, wait_until


def one_line(*arguments):
    result = samedeal(*arguments)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


@pytest.mark.parametrize("victims", ["both", "server"])
async def test_kill_9_loses_no_move_undo_history_hint_or_clock(victims, tmp_path):
    with ServerProcess(data_dir=tmp_path / ("long path " * 12)) as server:
        async with Crowd(server) as crowd:
            room, player = await crowd.race(1)
            await asyncio.sleep(0.6)  # So that a clock that began again would show.
            await player.play(room, ["t1-t6", "deal"])
            await player.do("hint", room=room)
            before = await player.do("table", room=room)
            orphans = server.descendants()
            server.kill() if victims == "both" else server.stop(signal.SIGKILL)
            await asyncio.to_thread(server.start)
            player = await crowd(token=player.token)
            after = await player.do("table", room=room)
            # A restart of 2 s is an outage, which stops the clock up to 0.5 s early and moves the limits.
            assert after["elapsed_ms"] >= before["elapsed_ms"] - 500
            moved = [
                "id",
                "elapsed_ms",
                *(["ends_at", "idle_at", "resumes_at"] if after["resumes_at"] else []),
            ]
            assert after | dict.fromkeys(moved) == before | dict.fromkeys(moved)
            undone = await player.play(room, ["undo", "undo"], 2)
            assert undone["piles"]["t1"] == {"down": 5, "up": ["9S"]}
        wait_until(lambda: not any(map(is_running, orphans)), "the solver to end its search")


async def test_ctrl_c_stops_everything_and_the_log_is_json_with_no_secret():
    with ServerProcess() as server:
        async with Crowd(server) as crowd:
            room, player = await crowd.lobby(1, seed=None)
            await player.do("add_bot", room=room)
            await player.do("start", room=room)
            await player.until(lambda: any(row["moves"] for row in player.rows.values()))
            (private,) = [child for child in server.descendants() if "-server" in child.name()]
            assert private.net_connections("tcp") == []
            assert stat.S_IMODE((server.data_dir / "redis.sock").stat().st_mode) == 0o600
            assert await asyncio.to_thread(server.stop, signal.SIGINT) == 0
            assert await player.closed() == 1012
        assert server.descendants() == []
        events = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
        assert {event["level"] for event in events} == {"info"}
        assert not re.search(f"Traceback|[0-9a-f]{{32}}|{re.escape(player.token)}", server.log)


def test_a_taken_port_a_locked_folder_and_a_missing_redis_each_give_one_line(tmp_path):
    with ServerProcess() as server:
        assert "already in use" in one_line("serve", "--port", server.port, "--data-dir", tmp_path)
        assert "in use by another samedeal" in one_line("serve", "--port", 0, *server.store_flags)
    said = one_line("serve", "--port", 0, "--redis-url", f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert ("Cannot use Redis" in said, "hunter2" in said) == (True, False)


def test_a_store_in_a_newer_format_is_refused_untouched(own_redis, tmp_path):
    store = redis.Redis.from_url(own_redis.url)
    store.set("sd:format", 4)
    for command in (["serve", "--port", 0], ["backup", tmp_path / "out"], ["admin", "ban", "0" * 12]):
        assert "newer than format 3" in one_line(*command, "--redis-url", own_redis.url)
    assert (store.keys(), store.get("sd:format")) == ([b"sd:format"], b"4")


def test_on_all_interfaces_it_prints_the_lan_address_and_a_qr_code(redis_url):
    addresses = [
        each.address
        for interface in psutil.net_if_addrs().values()
        for each in interface
        if each.family == socket.AF_INET and not each.address.startswith("127.")
    ]
    with ServerProcess("--host", "0.0.0.0", redis_url=redis_url) as server:
        shown = re.search(rf"On your network: http://(.*):{server.port}", server.log)
        assert (shown[1] in addresses and "█" in server.log) if addresses else shown is None


async def test_with_no_redis_on_the_machine_it_fetches_one(tmp_path):
    bare = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    with ServerProcess("--public-url", "https://cards.example.org/", env=bare) as server:
        async with Crowd(server) as crowd:
            room, player = await crowd.race(1)
            assert (await player.play(room, ["t1-t6"]))["score"] == 499
            assert player.welcome["public_url"] == "https://cards.example.org"
        assert "Fetching Valkey" in server.log


async def test_workers_share_rooms_and_metrics_and_a_dead_one_is_replaced(own_redis):
    with ServerProcess("--workers", 2, "--no-rate-limits", redis_url=own_redis.url) as server:
        async with Crowd(server) as crowd:
            room, *players = await crowd.race(16)
            for player in players:
                await player.play(room, ["deal"])
            await players[0].refused("move", room=room, seq=1, move="t1-t1")

            async def shows(*lines):
                return set(lines) <= set((await crowd.get("/metrics"))[2].decode().splitlines())

            counted = "samedeal_moves_total 16.0", 'samedeal_refusals_total{code="illegal_move"} 1.0'
            await eventually(lambda: shows("samedeal_connections 16.0", *counted))
            text = (await crowd.get("/metrics"))[2].decode()
            for name in ("rooms", "commit_seconds_count", "event_loop_lag_seconds_count", "deal_pool"):
                assert f"\nsamedeal_{name}" in text

            for worker in psutil.Process(server.pid).children():
                worker.kill()
            await eventually(lambda: shows("samedeal_connections 0.0", *counted))
            back = await crowd(token=players[0].token)
            assert (await back.do("table", room=room))["moves"] == 1
        assert await asyncio.to_thread(server.stop) == 0


async def test_a_bot_gives_a_private_servers_passphrase_and_plays_a_series(redis_url):
    with ServerProcess("--passphrase", "our words", redis_url=redis_url) as server:
        async with Crowd(server) as crowd:
            host = await crowd(passphrase="our words")
            settings = {"game": "spider1", "seed": "x", "rounds": 2, "countdown_s": 0}
            code = (await host.do("create_series", **settings))["series"]
            command = "bot", f"{server.url}/s/{code}"
            assert "Give it with --passphrase" in await asyncio.to_thread(one_line, *command)
            playing = asyncio.to_thread(samedeal, *command, env={"SAMEDEAL_PASSPHRASE": "our words"})
            bot = asyncio.create_task(playing)
            await host.until(lambda: any(len(frame["table"]) == 2 for frame in host.pushes("series")))
            for number in (1, 2):
                room = (await host.do("next_round", series=code))["room"]
                host.rows.clear()
                await host.do("join", room=room)
                await host.until(lambda: any(row["bot"] and row["online"] for row in host.rows.values()))
                await host.do("end", room=room, in_s=0)
                await host.do("leave", room=room)
                await host.push("series", round=number, state="waiting" if number == 1 else "finished")
            result = await bot
            assert (result.returncode, result.stdout.count("has a seat")) == (0, 2), result
        assert "our words" not in server.log
