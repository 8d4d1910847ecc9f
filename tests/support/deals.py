"""Proven deals that cost the solver nothing."""

import secrets

from samedeal.store.contests.deals import Deal
from tests.support.wins import winning_line


async def stock_winnable(node, game="spider1", count=1):
    for _ in range(count):
        await node.store.deals.add(game, Deal(*winning_line(game)))


async def stock_distinct(node, game="spider1", count=1):
    """For a test that never plays the proof."""
    for _ in range(count):
        await node.store.deals.add(game, Deal(secrets.token_hex(16), ["deal"]))
