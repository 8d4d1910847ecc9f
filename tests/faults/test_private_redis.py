"""The private Redis after a power cut, and on a full disk."""

import asyncio
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import hiredis
import pytest
import redis
from structlog.testing import capture_logs

from samedeal.errors import Fatal
from samedeal.store import keys
from samedeal.store.backups import backup_file
from samedeal.store.private.files import log_files
from samedeal.store.private.server import borrow_private_redis, own_private_redis
from tests.faults.test_nodes import SEED, WIN, play_patiently
from tests.faults.torn import MULTI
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


def redis_of(server):
    (process,) = (each for each in server.descendants() if "-server" in each.name())
    return process


async def test_a_move_that_is_torn_while_the_server_runs_does_not_come_back():
    with ServerProcess("--no-rate-limits") as server:
        async with Crowd(server) as crowd:
            player = await crowd()
            await player.play(room := await player.solo(), ["t1-t6"])
            (doomed := redis_of(server)).suspend()
            half_a_move = hiredis.pack_command(("APPEND", keys.log(room, player.id), "1 1 0 undo\n"))
            with log_files(server.data_dir)[-1].open("ab") as file:
                file.write(MULTI + half_a_move + b"*4\r\n$4\r\nZA")
            doomed.kill()
            await play_patiently(player, room, ["t1-t6", "deal"])
        server.stop()
        server.start()
        async with Crowd(server) as crowd:
            assert (await (await crowd(token=player.token)).do("table", room=room))["moves"] == 2


@pytest.mark.parametrize("lost", ["", "appendonlydir"])
async def test_a_data_folder_that_is_deleted_while_the_server_runs_is_saved_again(lost):
    with ServerProcess("--no-rate-limits") as server:
        assert "Made a new store" in server.log
        async with Crowd(server) as crowd:
            player = await crowd()
            room = await player.solo()
            # In one step, or the rescue could begin in the folder that is being emptied.
            shutil.rmtree((server.data_dir / lost).rename(server.folder / "doomed"))
            await play_patiently(player, room, ["t1-t6"])
            await asyncio.to_thread(wait_until, lambda: "saved again, whole" in server.log, "the rescue")
            await play_patiently(player, room, ["t1-t6", "deal"])
        server.kill()
        server.start()
        assert "Made a new store" not in server.latest_log
        async with Crowd(server) as crowd:
            assert (await (await crowd(token=player.token)).do("table", room=room))["moves"] == 2


def test_a_store_whose_lock_alone_is_deleted_is_saved_again_and_the_log_names_the_old_copy(tmp_path):
    with capture_logs() as logs, own_private_redis(tmp_path) as url:
        redis.Redis.from_url(url).set("sd:kept", 1)
        (tmp_path / "server.lock").unlink()
        wait_until(lambda: "saved again, whole" in str(logs), "the rescue")
        assert redis.Redis.from_url(url).keys() == [b"sd:kept"]
    (copy,) = tmp_path.glob("appendonlydir.found-*")
    assert str(copy) in str(logs)


def test_a_store_whose_folder_cannot_be_made_again_takes_no_writes_and_is_saved_elsewhere(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "disk").mkdir()
    (tmp_path / "mount").symlink_to("disk")
    (tmp_path / "file").touch()
    with capture_logs() as logs, own_private_redis(tmp_path / "mount/data") as url:
        (client := redis.Redis.from_url(url)).set("sd:kept", 1)
        (tmp_path / "file").replace(tmp_path / "mount")  # In one step, which the rescue cannot come between.
        wait_until(lambda: "Play has stopped" in str(logs), "the rescue")
        with pytest.raises(redis.ResponseError):
            client.set("sd:lost", 1)
    with own_private_redis(tmp_path / "samedeal/rescued") as url:
        assert redis.Redis.from_url(url).keys() == [b"sd:kept"]


def test_a_copy_is_kept_before_the_format_changes(tmp_path):
    with own_private_redis(tmp_path) as url:
        redis.Redis.from_url(url).mset({keys.FORMAT_KEY: 1, "sd:kept": 1})
    for _ in range(2):
        with ServerProcess(data_dir=tmp_path), (tmp_path / "format-1.backup").open("rb") as file:
            records = [(record.key, record.items) for record in backup_file.read(file, "the copy")]
            assert records == [("sd:migrating", ["1"]), ("sd:kept", ["1"])]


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
