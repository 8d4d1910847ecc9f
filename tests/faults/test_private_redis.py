"""The private Redis after a power cut, and on a full disk."""

import asyncio
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
import redis
from structlog.testing import capture_logs

from samedeal.errors import Fatal
from samedeal.store.private.server import borrow_private_redis, own_private_redis
from tests.faults.test_nodes import SEED, WIN, play_patiently
from tests.support.player import Crowd
from tests.support.processes import SAMEDEAL, ServerProcess, wait_until


def test_a_torn_tail_is_cut_and_kept_and_other_damage_is_left_alone(tmp_path):
    with own_private_redis(tmp_path) as url:
        redis.Redis.from_url(url).set("sd:kept", b"ends in a zero\0")
    (path,) = tmp_path.glob("appendonlydir/*.incr.aof")
    whole, zeros = path.read_bytes(), bytes(600)

    for tail in (zeros, b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSET\r\n$7\r\nsd:ke" + zeros):
        path.write_bytes(whole + tail)
        with capture_logs() as logs, borrow_private_redis(tmp_path, create=False) as url:
            assert redis.Redis.from_url(url).get("sd:kept") == b"ends in a zero\0"
        assert (Path(logs[0]["copy"]).read_bytes(), path.read_bytes()) == (whole + tail, whole)

    for damaged in (whole + zeros + whole, whole + bytes(2 << 20)):
        path.write_bytes(damaged)
        with pytest.raises(Fatal, match="is damaged"), own_private_redis(tmp_path):
            pass
        assert path.read_bytes() == damaged


def on_a_small_disk(folder, then="true"):
    """Runs samedeal where `folder` is a 4 MB file system that no other process sees."""
    script = f'mount -t tmpfs -o size=4m tmpfs {folder} && ({then}; true) && exec "$@"'
    return ("unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", *SAMEDEAL)


async def test_a_full_disk_is_named_once_and_play_resumes_when_there_is_room(tmp_path):
    if subprocess.run(["sh", "-c", "unshare --map-root-user --mount true"]).returncode:
        pytest.skip("this machine does not let a test mount a small disk of its own")
    folder = tmp_path / "data"
    full = on_a_small_disk(tmp_path, f"cat /dev/zero >{tmp_path}/filler 2>/dev/null")
    refused = subprocess.run(
        [*full, "serve", "--port", "0", "--data-dir", folder], capture_output=True, text=True
    )
    assert (refused.returncode, refused.stderr.count("\n"), "is full" in refused.stderr) == (1, 1, True)

    with ServerProcess("--no-rate-limits", data_dir=folder, program=on_a_small_disk(tmp_path)) as server:
        async with Crowd(server) as crowd:
            room, player = await crowd.race(1, seed=SEED)
            filler = Path(f"/proc/{server.pid}/root{tmp_path}/filler")
            with suppress(OSError):
                filler.write_bytes(bytes(5 << 20))
            playing = asyncio.create_task(play_patiently(player, room, WIN))
            await asyncio.to_thread(wait_until, lambda: "is full" in server.log, "the message")
            await asyncio.sleep(1.5)
            assert (server.log.count("is full"), "restarting" in server.log, playing.done()) == (
                1,
                False,
                False,
            )
            filler.unlink()
            await playing
            assert (await player.do("table", room=room))["status"] == "won"
