"""How a match moves its players' ratings: once, and as if matches ended one after another."""

from typing import NamedTuple

from openskill.models import PlackettLuce

from samedeal.model.match import Outcome, Rating
from samedeal.store.players.players import Players
from samedeal.store.players.ratings import Entry, Ratings, Update

_MODEL = PlackettLuce(mu=Rating().mu, sigma=Rating().sigma, beta=175, tau=3.5)


class Side(NamedTuple):
    player: str
    outcome: Outcome
    seated_with: Rating
    """Stands in for the rating of a player who has since deleted themselves."""


def rate(ratings: list[Rating], outcomes: list[Outcome]) -> list[Rating]:
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
    rated = _MODEL.rate(teams, ranks=[2 if outcome == Outcome.LOST else 1 for outcome in outcomes])
    # Rounded as the store keeps them, so that what is shown now is what is read back later.
    return [
        Rating(round(new.mu, 4), round(new.sigma, 4), old.matches + 1)
        for old, (new,) in zip(ratings, rated, strict=True)
    ]


async def apply_match(
    ratings: Ratings, players: Players, game: str, code: str, at: int, sides: list[Side]
) -> list[tuple[Rating, Rating]]:
    """Each side's rating before and after. A second call for a match changes nothing, and gives the same."""
    while True:
        people = [await players.get(side.player) for side in sides]
        before = [
            await ratings.before(game, side.player, code) if person else side.seated_with
            for side, person in zip(sides, people, strict=True)
        ]
        after = rate(before, [side.outcome for side in sides])
        updates = [
            Update(side.player, Entry(new, at, rival.player), side.outcome, not new.provisional)
            for side, rival, person, new in zip(sides, sides[::-1], people, after, strict=True)
            if person
        ]
        if await ratings.record(game, code, updates):
            break
    # A deletion or a ban may have come between reading a player and writing their rating.
    for side in sides:
        person = await players.get(side.player)
        if person is None:
            await ratings.erase(game, side.player)
        elif person.banned:
            await ratings.hide(game, side.player)
    return list(zip(before, after, strict=True))
