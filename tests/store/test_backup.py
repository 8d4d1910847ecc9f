import asyncio
import gzip
import io
import json

import pytest
import redis

from samedeal.cli import main
from samedeal.store.backups import backup_file
from samedeal.store.backups.backup import restore, save
from samedeal.store.client.formats import FORMAT
from samedeal_rules import verify_record
from tests.store.everything import FIXTURES, ask, use_everything
from tests.support.nodes import local_node
from tests.support.player import Crowd
from tests.support.processes import ServerProcess, samedeal
from tests.support.relay import Relay

FORMAT_1 = FIXTURES / "format-1.backup"
"""Every later release must open each fixture. Never make one anew once it is released."""
IN_FORMAT_1 = json.loads((FIXTURES / "format-1.json").read_text(encoding="utf-8"))


async def command(*arguments):
    result = await asyncio.to_thread(samedeal, *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


async def test_a_backup_of_a_running_server_goes_to_an_outside_redis_and_back(own_redis, tmp_path):
    async def all_that_is_seen(player):
        profile = await player.do("profile")
        tables = [await player.do("table", room=game["room"]) for game in profile["unfinished"]]
        seen = [profile, await player.do("club", club=club), await player.do("today"), *tables]
        text = json.dumps([frame | {"id": 0, "elapsed_ms": 0, "paused": 0} for frame in seen])
        return text.replace('"online": true', '"online": false'), await crowd.json(
            f"/api/rooms/{race}/record"
        )

    with ServerProcess() as first:
        async with Crowd(first) as crowd:
            race, player = await crowd.race(1)
            await player.play(race, ["t1-t6"])
            await player.do("resign", room=race)
            await player.do("leave", room=race)
            club = (await player.do("create_club", name="李", game="spider1"))["club"]
            await player.begin(daily := (await player.do("daily", game="spider1"))["room"])
            await player.play(daily, ["deal"])
            await player.play(solo := await player.solo(), ["t1-t6", "deal"])
            expected = await all_that_is_seen(player)
            assert "3 rooms, 1 player and 1 club" in await command(
                "backup", tmp_path / "1", *first.store_flags
            )

    await command("restore", tmp_path / "1", "--redis-url", own_redis.url)
    await command("backup", tmp_path / "2", "--redis-url", own_redis.url)
    await command("restore", tmp_path / "2", "--data-dir", tmp_path / "data")
    with ServerProcess(data_dir=tmp_path / "data") as last:
        async with Crowd(last) as crowd:
            player = await crowd(token=player.token)
            assert await all_that_is_seen(player) == expected
            assert (await player.play(solo, ["undo", "undo"], 2))["piles"]["t1"]["up"] == ["9S"]
    assert redis.Redis.from_url(own_redis.url).ttl(f"sd:{{{solo}}}:log:{player.id}") > 89 * 86_400


async def check_sample(crowd, sample):
    player = await crowd(token=sample["token"])
    for request, expected in sample["replies"]:
        assert cut_to(await ask(player, request), expected) == expected
    for room in sample["finished"]:
        assert verify_record([await crowd.json(f"/api/rooms/{room}/record")]).moves > 0
    resumed = await player.do("move", room=sample["unfinished"], seq=2, move="undo")
    assert resumed["piles"]["stock"]["down"] == 50
    if "recovery" in sample:
        assert (await crowd(recovery=sample["recovery"])).id == player.id


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
async def test_the_backup_of_each_format_opens_whole(number, own_redis):
    await command("restore", FIXTURES / f"format-{number}.backup", "--redis-url", own_redis.url)
    async with local_node(own_redis.url) as node, Crowd(node) as crowd:
        node.skip(400 * 86_400)
        await check_sample(
            crowd, json.loads((FIXTURES / f"format-{number}.json").read_text(encoding="utf-8"))
        )


async def test_a_backup_carries_series_ratings_reports_and_packed_rooms(local, own_redis, tmp_path):
    sample = (await use_everything(local)).sample
    with (tmp_path / "saved").open("w+b") as file:
        await save(own_redis.url, file)
        await restore(f"{own_redis.url}/1", backup_file.read(file, "saved"))
    kept = set(redis.Redis.from_url(f"{own_redis.url}/1", decode_responses=True).scan_iter())
    assert {"sd:reports", "sd:series:public", f"sd:{{{sample['finished'][0]}}}:logs"} <= kept
    async with local_node(f"{own_redis.url}/1") as node, Crowd(node) as crowd:
        await check_sample(crowd, sample)


def cut_to(value, shape):
    """`value` without the fields that `shape` lacks, which a later release may add."""
    if isinstance(value, dict) and isinstance(shape, dict):
        return {name: cut_to(each, shape[name]) for name, each in value.items() if name in shape}
    if isinstance(value, list) and isinstance(shape, list) and len(value) == len(shape):
        return list(map(cut_to, value, shape))
    return value


PACKED = FORMAT_1.read_bytes()
PLAIN = gzip.decompress(PACKED)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "empty"),
        (b"hello", "not a backup"),
        (PACKED[:-200], "cut short"),
        (PLAIN.replace(b"guide-433", b"guide-434"), "checksum"),
        (PLAIN.replace(b'"format":1', b'"format":4', 1), "newer than format 3"),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_a_bad_backup_is_refused_before_anything_is_written(content, complaint, own_redis, tmp_path, capsys):
    (path := tmp_path / "bad").write_bytes(content)
    assert main(["restore", str(path), "--redis-url", own_redis.url]) == 1
    assert complaint in capsys.readouterr().err
    assert redis.Redis.from_url(own_redis.url).keys() == []


def test_a_key_of_many_long_values_is_written_in_lines_that_can_be_read(monkeypatch):
    """As the logs of a daily in which hundreds of games are of the greatest length."""
    monkeypatch.setattr(backup_file, "_LONGEST_LINE", 8 << 20)
    log = backup_file.as_text(b"\xff" * 80_000)
    logs = backup_file.Record("sd:{A}:logs", "hash", [each for n in range(30) for each in (str(n), log)])
    with backup_file.writing(file := io.BytesIO(), FORMAT) as writer:
        writer.add(logs)
    assert [item for record in backup_file.read(file, "saved") for item in record.items] == logs.items


def test_nothing_is_overwritten_and_a_restore_that_was_cut_short_starts_over(own_redis, tmp_path, capsys):
    (path := tmp_path / "resaved").write_bytes(PLAIN.decode().replace("\n", "\r\n").encode("utf-16"))
    store, flags = redis.Redis.from_url(own_redis.url), ["--redis-url", own_redis.url]
    assert main(["restore", str(path), *flags]) == 0
    keys = sorted(store.keys())
    assert main(["restore", str(path), *flags]) == main(["backup", str(path), *flags]) == 1
    assert "already holds games" in capsys.readouterr().err
    store.set("sd:restoring", 1)
    assert "cut short" in samedeal("serve", "--port", 0, *flags).stderr
    assert main(["restore", str(path), *flags]) == 0
    assert sorted(store.keys()) == keys


def test_any_bytes_survive_a_restore_takes_few_syncs_and_a_failed_backup_keeps_the_old_one(
    own_redis, tmp_path, capsys
):
    source, target = (redis.Redis.from_url(f"{own_redis.url}/{db}") for db in (0, 1))
    every_byte, path = bytes(range(256)) + "李😀".encode(), tmp_path / "saved"
    source.hset("sd:series:{A}:totals", every_byte, every_byte[::-1])
    source.mset({f"sd:token:{number}": every_byte for number in range(2000)} | {"sd:temp:lease": 1})
    assert main(["backup", str(path), "--redis-url", own_redis.url]) == 0
    reads = source.info()["total_reads_processed"]
    assert main(["restore", str(path), "--redis-url", f"{own_redis.url}/1"]) == 0
    assert source.info()["total_reads_processed"] - reads < 200  # Redis syncs at most once for each.
    assert target.hgetall("sd:series:{A}:totals") == {every_byte: every_byte[::-1]}
    assert (target.get("sd:token:1999"), target.exists("sd:temp:lease")) == (every_byte, 0)

    good = path.read_bytes()
    with Relay(own_redis.port) as relay:
        relay.fatal_reply = every_byte[::-1]
        assert (
            main(["backup", str(path), "--overwrite", "--redis-url", f"redis://127.0.0.1:{relay.port}"]) == 1
        )
    assert "failed midway" in capsys.readouterr().err
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (good, [path])
