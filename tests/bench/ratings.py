"""Pairing and the ladder among few and many rated players, and how well ratings find a known order."""

import random
import statistics
from time import perf_counter

from samedeal.model.match import Rating
from samedeal.store import keys
from samedeal.store.client.connection import connect
from samedeal.store.contests.open_matches import OpenMatches
from samedeal.store.players.ladder import ladder_score
from samedeal.store.players.players import Player, Players
from samedeal.store.players.ratings import Ratings
from tests.bench.report import print_table
from tests.matches.simulation import GAME, beats, play_match, rank_correlation, strengths
from tests.support.processes import RedisProcess

REPEATS = 500


async def fill(db, count):
    """Every player is on the ladder and has a match open. Written in bulk, as the scripts would leave it."""
    chance, opened_at = random.Random(count), db.now() - 60_000
    for start in range(0, count, 5000):
        batch = db.client.pipeline(transaction=False)
        for number in range(start, min(count, start + 5000)):
            player, code, rating = f"{number:012x}", f"{number:08}", round(chance.gauss(1500, 300))
            batch.set(keys.player(player, "name"), f"Player {number}")
            batch.zadd(keys.rating(GAME, "ranked"), {player: ladder_score(Rating(rating, 90, 30))})
            batch.zadd(keys.rating(GAME, "active"), {player: opened_at})
            batch.hset(keys.matches(GAME, "offers"), code, f"{player} {opened_at} {rating}")
            batch.zadd(keys.matches(GAME, "listed"), {f"{player} {opened_at} {code}": 0})
            batch.zadd(keys.matches(GAME, "owners"), {player: rating})
            batch.zadd(keys.matches(GAME, "young"), {player: opened_at})
        await batch.execute()


async def measure(db, count):
    await fill(db, count)
    index, ratings, players, chance = OpenMatches(db), Ratings(db), Players(db), random.Random(0)
    pairings, pages = [], []
    for number in range(REPEATS):
        began = perf_counter()
        offer = await index.assign(GAME, f"seeker{number}", round(chance.gauss(1500, 200)))
        pairings.append(perf_counter() - began)
        assert offer
        await db.call("ZADD", keys.matches(GAME, "leases"), 0, offer.code)  # The next call lists it again.

        began = perf_counter()
        _, page = await ratings.ladder.page(GAME, chance.randrange(count - 99), 100)
        assert len(await players.names(row.player for row in page)) == 100
        pages.append(perf_counter() - began)
    return [statistics.median(times) * 1e6 for times in (pairings, pages)]


async def simulate(db, seed, players=200, matches=30):
    """The rank correlation of rating with strength. The real index pairs, and the real store rates."""
    chance, ratings, index = random.Random(seed), Ratings(db), OpenMatches(db)
    strength = strengths(chance, players)
    shown, last = dict.fromkeys(strength, Rating().shown), {}
    for player in strength:
        await Players(db).add(Player(player, player))
    for round_ in range(matches):
        for player in chance.sample(list(strength), players):
            db.clock.shift_ms += 6000  # Nobody is waiting live, so ratings decide the pairing.
            fresh = f"{round_}-{player}"
            offer = await index.assign(
                GAME, player, shown[player], passed_over=last.get(player, ""), fresh=fresh
            )
            last[player] = offer.code
            if offer.owner == player:
                continue
            await index.remove(GAME, offer.code)
            wins = beats(chance, strength[player], strength[offer.owner])
            pair = (player, offer.owner) if wins else (offer.owner, player)
            for each, (_, after) in zip(pair, await play_match(db, offer.code, *pair), strict=True):
                shown[each] = after.shown
            await index.rerate(GAME, offer.owner, shown[offer.owner])
    found = [await ratings.get(GAME, player) for player in strength]
    assert min(rating.matches for rating in found) >= matches - 3
    return rank_correlation(list(strength.values()), [rating.mu for rating in found])


async def run(options):
    costs = {}
    for count in (100, 100_000):
        with RedisProcess("--appendonly", "no") as redis:
            async with connect(redis.url) as db:
                costs[count] = await measure(db, count)
    rows = [[f"{count:,}", *(f"{cost:.0f}" for cost in found)] for count, found in costs.items()]
    ratios = [f"{many / few:.2f}" for few, many in zip(*costs.values(), strict=True)]
    print_table(["Rated players", "Pairing, µs", "A page of 100, µs"], [*rows, ["Ratio", *ratios]])

    correlations = []
    for seed in range(1, options.runs + 1):
        with RedisProcess("--appendonly", "no") as redis:
            async with connect(redis.url) as db:
                correlations.append([seed, f"{await simulate(db, seed):.3f}"])
    print_table(["Seed", "Rank correlation of rating with strength"], correlations)
