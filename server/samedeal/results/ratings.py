"""A player's ratings, as a ladder and a profile show them."""

from samedeal.protocol.matches import RatingSummary
from samedeal.store.players.ratings import Ratings
from samedeal_rules import GAMES


async def rating_summary(ratings: Ratings, game: str, player: str) -> RatingSummary | None:
    """None before their first rated match."""
    rating = await ratings.get(game, player)
    if not rating.matches:
        return None
    rank = None if rating.provisional else await ratings.ladder.rank(game, player)
    return RatingSummary(rating.shown, rating.deviation, rating.matches, rating.provisional, rank)


async def rating_summaries(ratings: Ratings, player: str) -> dict[str, RatingSummary]:
    return {game: found for game in GAMES if (found := await rating_summary(ratings, game, player))}
