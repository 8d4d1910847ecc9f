import asyncio

import orjson
import pytest

from samedeal.store import keys
from samedeal.store.client.connection import connect
from samedeal.store.players.history import HistoryStore, Result, Stats
from samedeal.store.players.players import VISITOR_S, Player, Players
from samedeal.store.players.sign_in import SignIn
from samedeal.store.upgrades.player_upgrade import upgrade_player

WIN = Result("7K3M9QXD", "shady-lanes", "open", "2026-12-01", False, "won", 410, 100, 812_500, False, 1000)


@pytest.fixture
async def db(own_redis):
    async with connect(own_redis.url) as connected:
        yield connected


async def lifetimes(db):
    return {key.decode(): await db.client.ttl(key) for key in await db.client.keys() if key != b"sd:format"}


async def test_a_visitor_expires_until_something_is_worth_keeping(db):
    players = Players(db)
    sign_in = SignIn(db, players)
    await players.add(Player("ann", "Brave Otter", bot=True, visitor=True))
    await sign_in.issue_token("ann")
    for key in await lifetimes(db):
        assert await db.client.expire(key, 5, lt=True, xx=False)
    await players.renew("ann")
    assert all(VISITOR_S - 60 < left <= VISITOR_S for left in (await lifetimes(db)).values())

    *tokens, _, _ = await asyncio.gather(
        *(sign_in.issue_token("ann") for _ in range(5)),
        players.note_game("ann", "ROOM", 1),
        players.renew("ann"),
    )
    await players.renew("ann")
    assert set((await lifetimes(db)).values()) == {-1}
    assert {(await sign_in.by_token(token)).player for token in tokens} == {
        Player("ann", "Brave Otter", bot=True)
    }


async def test_the_operator_finds_fixes_and_hides_a_name(db):
    players = Players(db)
    for player, name in {"a" * 12: "xX_ГАННА_Xx", "b" * 12: "Ганна [*]", "c" * 12: "Brave Otter"}.items():
        await players.add(Player(player, "Calm Owl", visitor=True))
        assert not (await players.get(player)).named
        assert await players.rename(player, name) and (await players.get(player)).named

    async def found(text, limit=10):
        return "".join(player.id[0] for player in await players.search(text, limit))

    assert [await found(text) for text in ("ганн", "[*", "*a", "aaaa", "c" * 12, " ")] == [
        "ab",
        "b",
        "",
        "",
        "c",
        "",
    ]
    assert len(await found("ганн", 1)) == 1
    assert await players.rename("a" * 12, "Renamed", lock=True)
    assert not await players.rename("a" * 12, "Ганна again")
    assert [await found("ганн"), await found("renamed")] == ["b", "a"]
    assert await db.client.scard(keys.NAMES) == 3
    for banned, shown in ((True, ""), (False, "Renamed")):
        await players.ban("a" * 12, banned)
        assert await players.names(["a" * 12]) == {"a" * 12: shown}


async def test_a_result_counts_once_and_only_a_fair_win_of_a_secret_deal_is_a_best(db):
    players = Players(db)
    history = HistoryStore(db, players)
    await players.add(Player("ann", "Ann"))
    better = WIN._replace(moves=300, time_ms=1000)
    results = [
        WIN,
        WIN._replace(room="SLOW", moves=400, time_ms=900_000),
        better._replace(room="KNOWN", known_deal=True, played_at=2000),
        better._replace(room="FLAGGED", flagged=True, date=None, played_at=3000),
        better._replace(room="UNRANKED", unranked=True, played_at=4000),
        better._replace(room="LOST", status="timeout", played_at=5000),
    ]
    for result in results * 2:
        await history.add("ann", result)
    assert await history.page("ann", 0, 4) == (6, results[:1:-1])
    assert await history.stats("ann") == {"shady-lanes": Stats(5, 4, 400, 812_500)}
    assert await db.client.object("encoding", keys.player("ann", "history")) == b"listpack"
    await history.remove("ann", WIN.game, WIN.room, WIN.played_at)
    assert await history.stats("ann") == {"shady-lanes": Stats(4, 3, 400, 900_000)}


async def test_format_1_players_keep_their_results_and_idle_visitors_expire(db):
    old_result = {"score": 590, **WIN._asdict()}
    del old_result["known_deal"]
    for player, name in {"idle": "Calm Owl", "named": "Ann", "played": "Calm Fox"}.items():
        await db.client.mset({keys.player(player, "name"): name, keys.token(player): player})
        await db.client.sadd(keys.player(player, "tokens"), player)
    await db.client.hset(keys.player("played", "results"), WIN.room, orjson.dumps(old_result))
    for player in ("idle", "named", "played") * 2:
        await upgrade_player(db, player)

    assert all((left > 0) == ("idle" in key) for key, left in (await lifetimes(db)).items())
    assert await HistoryStore(db, Players(db)).page("played", 0, 50) == (1, [WIN])
    assert [player.id for player in await Players(db).search("ann", 5)] == ["named"]
