"""Results that release 0e073ce stored read by today's ranking. That release made the fixture."""

import json

import pytest

from samedeal.model.kinds import kind_of
from samedeal.moderation import actions
from samedeal.rooms.transactions import Transactions
from samedeal.store.backups import backup_file
from samedeal.store.backups.backup import restore
from samedeal.store.client.connection import connect
from samedeal.store.store import Store
from samedeal.store.upgrades.migration import Migration
from samedeal_rules import verify_record
from tests.matches.playing import GAME, find
from tests.store.everything import FIXTURES
from tests.support import recount
from tests.support.nodes import local_node
from tests.support.player import Crowd, eventually

SAMPLE = json.loads((FIXTURES / "format-2-results.json").read_text(encoding="utf-8"))


def test_its_records_are_still_verified():
    assert [(record["format"], verify_record([record]).total) for record in SAMPLE["records"]] == [
        (1, 3),
        (1, 2),
    ]


async def test_a_match_that_it_struck_is_annulled_by_the_migration(own_redis):
    with (FIXTURES / "format-2-results.backup").open("rb") as file:
        await restore(own_redis.url, backup_file.read(file, "the fixture"))
    room = SAMPLE["matches"][1]
    async with connect(own_redis.url) as db:
        await Transactions(Store(db)).change(
            room, lambda draft: kind_of(draft.room).expel(draft, min(draft.seats))
        )
    async with local_node(own_redis.url) as node, Crowd(node) as crowd:
        ann, _, _ = [await crowd(token=token) for token in SAMPLE["tokens"].values()]

        async def is_refunded():
            return (await ann.do("ratings", game=GAME))["you"]["matches"] == len(SAMPLE["matches"]) - 1

        await eventually(is_refunded)
        assert (await ann.do("lookup", room=room))["annulled"]


@pytest.mark.parametrize("migrated", [False, True])
async def test_boards_ratings_and_open_matches_before_and_after_the_migration(
    migrated, own_redis, monkeypatch
):
    async def idle(self):
        return 60

    async def is_migrated():
        return not await node.store.db.call("EXISTS", "sd:migrating")

    with (FIXTURES / "format-2-results.backup").open("rb") as file:
        await restore(own_redis.url, backup_file.read(file, "the fixture"))
    if not migrated:
        monkeypatch.setattr(Migration, "work", idle)
    async with local_node(own_redis.url) as node, Crowd(node) as crowd:
        node.go_to("2031-03-10T12:00:00Z")
        if migrated:
            await eventually(is_migrated)
        ann, bob, idler = [await crowd(token=token) for token in SAMPLE["tokens"].values()]

        for room in (SAMPLE["race"], *SAMPLE["large"]):
            for clean in (False, True):
                rows = (await bob.do("leaderboard", room=room, clean=clean))["rows"]
                ranked = [(row["player"], row["rank"]) for row in rows if row["rank"]]
                is_running = clean and room == SAMPLE["large"][1]
                assert ranked == ([] if is_running else [(ann.id, 1)])
                assert rows[len(ranked)]["player"] == bob.id
        finished, running = SAMPLE["large"]
        pages = [await crowd.json(f"/api/rooms/{finished}/record?offset={offset}") for offset in (0, 100)]
        assert len(verify_record(pages).places) == 103
        await ann.play(running, ["undo", "deal"], 1)
        assert (await idler.do("today"))["streak"] == 1

        rows = (await ann.do("ratings", game=GAME))["rows"]
        assert [{name: row[name] for name in SAMPLE["ladder"][0]} for row in rows] == SAMPLE["ladder"]
        await actions.strike(node.store, SAMPLE["matches"][1], ann.id)
        await bob.push("match_results")
        records = [await crowd.json(f"/api/rooms/{room}/record") for room in SAMPLE["matches"]]
        for player in (ann, bob):
            frames = [await player.do(kind, game=GAME) for kind in ("ratings", "rating_history")]
            recount.check_rating(player.id, *frames, records)

        assert (await idler.do("lookup", room=SAMPLE["empty"]))["state"] == "finished"
        if migrated:
            taken = await find(bob)
            assert (taken["room"], taken["time_limit_s"]) == (SAMPLE["waiting"], 300)
