"""What the tests and the benchmark of ratings share."""

import statistics

from samedeal.matches.rating import Side, apply_match
from samedeal.model.match import Outcome, Rating
from samedeal.store.players.players import Players
from samedeal.store.players.ratings import Ratings

GAME = "spider1"


async def play_match(db, code, winner, loser):
    sides = [Side(winner, Outcome.WON, Rating()), Side(loser, Outcome.LOST, Rating())]
    return await apply_match(Ratings(db), Players(db), GAME, code, db.now(), sides)


def rank_correlation(first, second):
    def ranks(values):
        places = {
            index: place for place, index in enumerate(sorted(range(len(values)), key=values.__getitem__))
        }
        return [places[index] for index in range(len(values))]

    return statistics.correlation(ranks(first), ranks(second))


def strengths(chance, count):
    """On Elo's scale, with a standard deviation of 300."""
    return {f"{number:012x}": chance.gauss(1500, 300) for number in range(count)}


def beats(chance, strength, other_strength):
    return chance.random() < 1 / (1 + 10 ** ((other_strength - strength) / 400))
