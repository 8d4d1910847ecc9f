"""What the releases stored opens whole with today's code."""

import json

import pytest

from samedeal.store.client.formats import FORMAT
from samedeal_rules import verify_record
from tests.store.test_backup import command, cut_to
from tests.support.player import Crowd
from tests.support.processes import ServerProcess
from tests.support.release import FIRST_RELEASE, LAST_RELEASE, released_command, released_server
from tests.support.wins import winning_line

SEED, WIN = winning_line("spider1")


@pytest.mark.parametrize(("release", "its_format"), [(FIRST_RELEASE, 1), (LAST_RELEASE, 2)])
async def test_a_releases_data_opens_whole_and_it_then_refuses_it(release, its_format, own_redis, tmp_path):
    async def all_that_is_seen(crowd, token):
        player = await crowd(token=token)
        seen = [await player.do(kind, room=race) for kind in ("leaderboard", "tracks")]
        seen += [await player.do(kind, room=race, player=player.id) for kind in ("replay", "steps")]
        seen += [await player.do("club", club=club), await player.do("leaderboard", room=daily)]
        seen += [await crowd.json(f"/api/rooms/{race}/record"), await player.do("profile")]
        assert verify_record([seen[-2]]).total == 2
        del seen[-2]["format"]
        return json.loads(json.dumps(seen).replace('"online": true', '"online": false'))

    folder = tmp_path / "data"
    with released_server("--no-rate-limits", release=release, data_dir=folder) as old:
        async with Crowd(old) as crowd:
            race, ann, bob = await crowd.race(2, seed=SEED)
            await ann.play(race, WIN)
            await bob.play(race, ["deal", "undo", "deal"])
            await bob.do("resign", room=race)
            club = (await ann.do("create_club", name="Club", game="spider1"))["club"]
            daily = (await ann.do("daily", game="spider1"))["room"]
            for player, moves in ((ann, ["deal", "undo", "deal"]), (bob, ["deal"])):
                await player.begin(daily)
                await player.play(daily, moves)
                await player.do("resign", room=daily)
            await ann.play(solo := await ann.solo(), ["t1-t6", "undo", "deal"])
            expected = await all_that_is_seen(crowd, ann.token)
        assert released_command(release, "backup", tmp_path / "saved", *old.store_flags).returncode == 0

    await command("restore", tmp_path / "saved", "--redis-url", own_redis.url)
    for where in ({"data_dir": folder}, {"redis_url": own_redis.url}):
        with ServerProcess("--no-rate-limits", **where) as new:
            async with Crowd(new) as crowd:
                for seen, before in zip(await all_that_is_seen(crowd, ann.token), expected, strict=True):
                    assert cut_to(seen, before) == before
                player = await crowd(token=ann.token)
                for room in (race, daily):
                    rows = (await player.do("leaderboard", room=room))["rows"]
                    undos = {row["player"]: row["undos_used"] for row in rows}
                    assert undos == {ann.id: room == daily, bob.id: room == race}
                    (clean,) = (await player.do("leaderboard", room=room, clean=True))["rows"]
                    assert (undos[clean["player"]], clean["rank"]) == (0, 1)
                resumed = await player.play(solo, ["undo"], 3)
                assert resumed["piles"]["stock"]["down"] == 50
            assert "Traceback" not in new.log, new.log
            if "redis_url" in where:
                await command("backup", tmp_path / "new", *new.store_flags)
    way_back = "restore", folder / f"format-{its_format}.backup", "--data-dir", tmp_path / "back"
    assert released_command(release, *way_back).stdout.startswith("Restored 3 rooms, 2 players")
    for refused in (
        ("serve", "--port", 0, "--data-dir", folder),
        ("backup", tmp_path / "never", "--redis-url", own_redis.url),
        ("restore", tmp_path / "new", "--data-dir", tmp_path / "never"),
    ):
        assert (
            f"is in format {FORMAT}, newer than format {its_format}"
            in released_command(release, *refused).stderr
        )
