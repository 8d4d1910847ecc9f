import asyncio
import itertools
import random

from samedeal.matches.rating import Side, annul_match, apply_match, rate
from samedeal.model.match import Entrant, Outcome, Rating
from samedeal.store.contests.open_matches import OpenMatches
from samedeal.store.players.players import Player, Players
from samedeal.store.players.ratings import Ratings
from tests.matches.simulation import GAME, beats, play_match, rank_correlation, strengths


async def add(db, *players):
    for player in players:
        await Players(db).add(Player(player, player))


async def test_matches_that_end_at_once_and_are_applied_twice_count_once_each_and_in_turn(db):
    ratings, rivals = Ratings(db), [f"rival{number}" for number in range(6)]
    await add(db, "ann", *rivals)
    pairs = {rival: ("ann", rival) if number % 3 else (rival, "ann") for number, rival in enumerate(rivals)}
    results = await asyncio.gather(*(play_match(db, code, *pair) for code, pair in [*pairs.items()] * 2))
    assert results[:6] == results[6:] == [await play_match(db, code, *pair) for code, pair in pairs.items()]

    expected = Rating()
    for entry in await ratings.chart(log := await ratings.log(GAME, "ann"), 100):
        won = pairs[entry.rival][0] == "ann"
        expected, rival = rate([expected, Rating()], [Outcome.WON, Outcome.LOST][:: 1 if won else -1])
        assert (entry.after, await ratings.get(GAME, entry.rival)) == (expected, rival)
    assert await ratings.get(GAME, "ann") == expected and expected.matches == 6
    assert await ratings.ladder.page(GAME, 0, 10) == (
        1,
        [(1, "ann", (expected.shown, expected.deviation, 6))],
    )
    assert await ratings.against(GAME, "ann", ["rival0"]) == {"rival0": (0, 0, 1)}
    assert [entry.after.matches for entry in await ratings.chart(log, 2)] == [3, 6]


def test_a_draw_between_unequal_players_brings_them_closer():
    strong, weak = rate([Rating(1800, 100), Rating(1400, 100)], [Outcome.DRAWN] * 2)
    assert (strong.mu < 1800, weak.mu > 1400, round(strong.mu + weak.mu)) == (True, True, 3200)


async def test_annulments_in_any_order_leave_the_sum_of_the_changes_that_stand(db):
    ratings, chance, changes = Ratings(db), random.Random(3), {}
    await add(db, "ann", "bob")
    entrants = [Entrant(player, 0, Rating()) for player in ("ann", "bob")]
    for number in range(40):
        pair = chance.sample(["ann", "bob"], 2)
        before, after = (await play_match(db, f"M{number}", *pair))[pair.index("ann")]
        changes[f"M{number}"] = after.shown - before.shown
        for code in chance.sample(sorted(changes), chance.random() < 0.4) * 2:
            await annul_match(ratings, Players(db), GAME, code, entrants)
            changes.pop(code, None)
            assert await play_match(db, code, *pair) is None
        chart = await ratings.chart(await ratings.log(GAME, "ann"), 100)
        assert [entry.after.shown for entry in chart] == list(
            itertools.accumulate(changes.values(), initial=1500)
        )[1:]
        assert (await ratings.get(GAME, "ann")).matches == len(changes)
        assert sum((await ratings.against(GAME, "bob", ["ann"]))["ann"]) == len(changes)
        assert (await ratings.ladder.page(GAME, 0, 9))[0] == (2 if len(changes) >= 5 else 0)

    await annul_match(ratings, Players(db), GAME, "LATE", entrants)
    assert await play_match(db, "LATE", "ann", "bob") is None
    assert (await ratings.get(GAME, "ann")).matches == len(changes)


async def test_five_lucky_matches_rank_below_a_long_record_and_then_drop_off(db):
    ratings, rivals = Ratings(db), (f"rival{number}" for number in itertools.count())

    async def play(player, wins):
        own, other = (Outcome.WON, Outcome.LOST)[:: 1 if wins else -1]
        sides = [Side(player, own, Rating()), Side(rival := next(rivals), other, Rating(1500, 60))]
        await apply_match(ratings, Players(db), GAME, rival, db.now(), sides)

    async def ladder():
        return [row.player for row in (await ratings.ladder.page(GAME, 0, 9))[1]]

    await add(db, "lucky", "steady")
    for number in range(400):
        await play("steady", number % 4 != 0)
    for _ in range(5):
        await play("lucky", True)
    assert (await ratings.get(GAME, "lucky")).mu > (await ratings.get(GAME, "steady")).mu
    assert await ladder() == ["steady", "lucky"]
    db.clock.shift_ms += 29 * 86_400_000
    await play("steady", True)
    db.clock.shift_ms += 86_400_001
    assert (await ladder(), await ratings.ladder.rank(GAME, "lucky")) == (["steady"], None)
    await play("lucky", True)
    assert await ladder() == ["steady", "lucky"]


async def test_equal_ratings_share_a_rank_on_every_page(db):
    ratings = Ratings(db)
    for winner, number in itertools.product("abc", range(5)):
        await add(db, winner, loser := f"{winner}{number}")
        await play_match(db, loser, *(winner, loser)[:: -1 if winner == "c" else 1])
    pages = [(await ratings.ladder.page(GAME, offset, 2))[1] for offset in range(4)]
    assert [[row.rank for row in page] for page in pages] == [[1, 1], [1, 3], [3], []]
    assert [await ratings.ladder.rank(GAME, player) for player in "abc"] == [1, 1, 3]


async def test_pairing_prefers_the_waiting_then_the_nearest_then_the_old(db):
    index, numbers = OpenMatches(db), itertools.count()

    async def opens(player, rating, code, passed_over=""):
        assert (await index.assign(GAME, player, rating, fresh=code, passed_over=passed_over))[:2] == (
            code,
            player,
        )
        db.clock.shift_ms += 5001

    async def finds(rating, *, sits=True):
        offer = await index.assign(GAME, f"seeker{next(numbers)}", rating)
        if offer and sits:
            await index.remove(GAME, offer.code)
        return offer and offer.code

    await opens("low", 1000, "LOW1")
    await opens("low", 1000, "LOW2", passed_over="LOW1")
    await opens("mid", 1401, "MID")
    await opens("top", 1900, "TOP")
    assert await finds(2301) is None
    assert (await index.assign(GAME, "new", 3000, fresh="NEW")).code == "NEW"
    assert (await index.assign(GAME, "new", 3000, fresh="TWICE")).code == "NEW"
    assert [await finds(1100), await finds(1100)] == ["NEW", "LOW1"]

    assert await finds(1700, sits=False) == "TOP"
    assert await finds(2000) is None
    db.clock.shift_ms += 5001  # Its taker never sat down.
    await index.rerate(GAME, "mid", 1990)
    assert [await finds(2000), await finds(2000), await finds(2000)] == ["MID", "TOP", None]

    db.clock.shift_ms += 600_000
    assert await index.assign(GAME, "low", 1000, passed_over="LOW2") is None
    assert await finds(2000) == "LOW2"
    assert -1 not in [await db.client.ttl(key) for key in await db.client.keys("sd:match:*")]


def test_thirty_matches_order_players_by_their_strength():
    chance = random.Random(1)
    strength = strengths(chance, 200)
    rating = dict.fromkeys(strength, Rating())
    for _ in range(30):
        nearest = sorted(rating, key=lambda player: rating[player].mu + chance.uniform(0, 100))
        for pair in zip(nearest[::2], nearest[1::2], strict=True):
            winner, loser = pair if beats(chance, *map(strength.get, pair)) else pair[::-1]
            rating[winner], rating[loser] = rate([rating[winner], rating[loser]], [Outcome.WON, Outcome.LOST])
    assert rank_correlation(list(strength.values()), [each.mu for each in rating.values()]) > 0.9
