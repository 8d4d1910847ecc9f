"""What the first release stored, and programs written against it, work with today's code."""

import asyncio
import json

from tests.store.test_backup import command, cut_to
from tests.support.player import Crowd
from tests.support.processes import ServerProcess
from tests.support.release import released_command, released_python, released_server
from tests.support.wins import winning_line

RELEASED_GAMES = ("spider1", "spider2", "spider4", "shady-lanes")
SEED, WIN = winning_line("spider1")

RELEASED_PROGRAM = """
import asyncio, sys
import samedeal
from samedeal.client import Refused, connect

async def main(url, seed, *moves):
    assert "samedeal-release-" in samedeal.__file__
    pushes = []
    async with connect(url, name="Ann", on_push=pushes.append) as ann, connect(url, bot=False) as bob:
        host = await ann.create("spider1", seed=seed, countdown_s=0)
        guest = await bob.join(f"{url}/r/{host.room['room']}")
        await ann.request("start", room=host.room["room"])
        await asyncio.gather(host.ready(), guest.ready())
        await guest.move(await guest.hint())
        try:
            await guest.move("t1-t1")
        except Refused as refusal:
            print(refusal.code)
        for move in moves:
            table = await host.move(move)
        print(table.status, table.moves, (await guest.resign()).status)
        print(any(push["type"] == "standings" for push in pushes))

asyncio.run(main(*sys.argv[1:]))
"""


async def test_the_released_client_plays_a_race(server):
    result = await asyncio.to_thread(released_python, "-c", RELEASED_PROGRAM, server.url, SEED, *WIN)
    assert result.stdout.split() == ["illegal_move", "won", str(len(WIN)), "resigned", "True"], result.stderr


async def test_the_released_verify_accepts_the_records_of_its_four_games(crowd, tmp_path):
    async def play_and_verify(game):
        room, winner, loser = await crowd.race(2, game=game, seed=SEED)
        await winner.play(room, WIN if game == "spider1" else ["deal"])
        await loser.play(room, ["deal", "undo"])
        for player in (winner, loser):
            await player.ask("resign", room=room)
        (path := tmp_path / game).write_text(json.dumps(await crowd.json(f"/api/rooms/{room}/record")))
        result = await asyncio.to_thread(released_command, "verify", path)
        assert result.returncode == 0, result.stdout + result.stderr

    await asyncio.gather(*map(play_and_verify, RELEASED_GAMES))


async def test_the_releases_data_folder_and_backup_open_whole_and_it_then_refuses_them(own_redis, tmp_path):
    async def all_that_is_seen(crowd, token):
        player = await crowd(token=token)
        seen = [await player.do(kind, room=race) for kind in ("leaderboard", "tracks")]
        seen += [await player.do(kind, room=race, player=player.id) for kind in ("replay", "steps")]
        seen += [await player.do("club", club=club), await player.do("leaderboard", room=daily)]
        seen += [await crowd.json(f"/api/rooms/{race}/record"), await player.do("profile")]
        return json.loads(json.dumps(seen).replace('"online": true', '"online": false'))

    folder = tmp_path / "data"
    with released_server("--no-rate-limits", data_dir=folder) as old:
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
        assert released_command("backup", tmp_path / "saved", *old.store_flags).returncode == 0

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
    for refused in (
        ("serve", "--port", 0, "--data-dir", folder),
        ("backup", tmp_path / "never", "--redis-url", own_redis.url),
        ("restore", tmp_path / "new", "--data-dir", tmp_path / "never"),
    ):
        assert "is in format 2, newer than format 1" in released_command(*refused).stderr
