"""How a match moves its players' ratings: once, and as if matches ended one after another."""

from typing import NamedTuple

from openskill.models import PlackettLuce

from samedeal.model.match import Entrant, Outcome, Rating
from samedeal.store.players.players import Players
from samedeal.store.players.ratings import RatedMatch, Ratings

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
) -> list[tuple[Rating, Rating]] | None:
    """Each side's rating before and after, or None if the match has been annulled. Idempotent."""
    while True:
        people = [await players.get(side.player) for side in sides]
        logs = [await ratings.log_and_number(game, side.player, code) for side in sides]
        if any(log.is_annulled(number) for log, number in logs):
            return None
        before = [
            await ratings.rating(log, number and number - 1) if person else side.seated_with
            for side, person, (log, number) in zip(sides, people, logs, strict=True)
        ]
        after, updates = rate(before, [side.outcome for side in sides]), []
        for index, (log, number) in enumerate(logs):
            if number:
                after[index] = await ratings.rating(log, number)
            elif people[index]:
                entry = RatedMatch(after[index], at, sides[1 - index].player, sides[index].outcome)
                updates.append(ratings.addition(log, code, entry))
        if await ratings.write(game, updates):
            await _drop_deleted_and_banned(ratings, players, game, [side.player for side in sides])
            return list(zip(before, after, strict=True))


async def annul_match(
    ratings: Ratings, players: Players, game: str, code: str, entrants: list[Entrant]
) -> None:
    """Takes a match out of its players' ratings, or keeps it from ever entering them. Idempotent."""
    while True:
        updates = [await ratings.annulment(game, each.player, code, each.outcome) for each in entrants]
        if await ratings.write(game, [update for update in updates if update]):
            return await _drop_deleted_and_banned(ratings, players, game, [each.player for each in entrants])


async def _drop_deleted_and_banned(ratings: Ratings, players: Players, game: str, written: list[str]) -> None:
    """A deletion or a ban may have come between reading a player and writing their rating."""
    for player in written:
        person = await players.get(player)
        if person is None:
            await ratings.erase(game, player)
        elif person.banned:
            await ratings.ladder.remove(game, player)
