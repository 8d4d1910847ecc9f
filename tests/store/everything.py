"""Uses every part of the product once, so that the store holds every kind of key.

As a program it makes the fixture of a new format: `python -m tests.store.everything NUMBER`.
"""

import asyncio
import json
import sys
from pathlib import Path
from types import SimpleNamespace

from tests.support.player import Crowd, eventually
from tests.support.processes import ServerProcess, samedeal
from tests.support.wins import winning_line

FIXTURES = Path(__file__).parent.parent / "fixtures"
SEED, WIN = winning_line("spider1")
_PASSING = {"id", "rev", "online", "host_online", "deputy", "elapsed_ms", "paused", "streak", "now"}
"""Fields that depend on when, and over which socket, one asks."""


async def use_everything(crowd):
    ann, bob = await crowd(name="Ганна"), await crowd(name="Bob")
    series = (await ann.do("create_series", game="spider1", seed=SEED, countdown_s=0, public=True))["series"]
    await bob.do("join_series", series=series)
    race = (await ann.do("next_round", series=series))["room"]
    for player, moves in ((ann, WIN), (bob, ["deal", "undo"])):
        await player.do("join", room=race)
        await player.play(race, moves)
    await bob.do("hint", room=race)
    await bob.do("resign", room=race)
    await ann.push("series", rooms=[race])

    for player in (ann, bob):
        match = (await player.do("find_match", game="spider1"))["room"]
    for player, moves in ((ann, ["deal"]), (bob, ["deal", "deal"])):
        await player.push("table", room=match)
        await player.play(match, moves)
        await player.do("resign", room=match)

    async def is_rated():
        return (await ann.do("match_results"))["results"]

    await eventually(is_rated)
    await ann.play(solo := await ann.solo(key="once"), ["t1-t6", "deal"])
    club = (await ann.do("create_club", name="李", game="spider1"))["club"]
    await bob.do("join_club", club=club)
    await ann.do("leave_club", club=club, player=bob.id)
    await ann.do("report", player=bob.id, reason="name")
    recovery = (await ann.do("recovery"))["code"]

    requests = [
        {"type": "profile"},
        {"type": "join_series", "series": series},
        {"type": "rating_history", "game": "spider1"},
        {"type": "match_results"},
        {"type": "leaderboard", "room": race, "clean": True},
        {"type": "replay", "room": race, "player": bob.id},
        {"type": "replay", "room": match, "player": "solver"},
        {"type": "tracks", "room": match},
        {"type": "table", "room": solo},
    ]
    sample = {"token": ann.token, "recovery": recovery, "finished": [race, match], "unfinished": solo}
    sample["replies"] = [[each, _lasting(await ask(ann, each))] for each in requests]
    return SimpleNamespace(ann=ann, bob=bob, series=series, sample=sample)


async def ask(player, request):
    return await player.do(request["type"], **{name: request[name] for name in request.keys() - {"type"}})


def _lasting(value):
    if isinstance(value, dict):
        return {name: _lasting(each) for name, each in value.items() if name not in _PASSING}
    return [_lasting(each) for each in value] if isinstance(value, list) else value


async def make_fixture(number):
    with ServerProcess("--no-rate-limits") as server:
        async with Crowd(server) as crowd:
            sample = (await use_everything(crowd)).sample
        backup = FIXTURES / f"format-{number}.backup"
        samedeal("backup", backup, "--overwrite", *server.store_flags, check=True)
    (FIXTURES / f"format-{number}.json").write_text(json.dumps(sample, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    asyncio.run(make_fixture(int(sys.argv[1])))
