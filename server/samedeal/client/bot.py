"""A bot in a seat: think, take a person's time over it, move."""

import asyncio
import logging
import random
import time

from samedeal.bot_levels import Level
from samedeal.client.seat import Seat, Table
from samedeal.client.wire import Refused
from samedeal_rules.brain import Brain

_log = logging.getLogger(__name__)


async def play(seat: Seat, level: Level, habit: int | None = None) -> Table:
    """Plays from wherever the game stands to its end, and gives the last table."""
    habit = random.getrandbits(32) if habit is None else habit
    await seat.ready()
    while seat.table.status == "playing":
        try:
            await _play_on(seat, level, habit)
        except Refused as refusal:
            if refusal.code == "illegal_move":
                _log.exception(
                    "A bot's brain chose an illegal move in %s, so the bot resigns", seat.table.game
                )
                await seat.resign()
            elif refusal.code != "out_of_sync":
                raise
    return seat.table


async def _play_on(seat: Seat, level: Level, habit: int) -> None:
    """Returns early if the table changes under the bot, as after a failover: its plan is then void."""
    table = seat.table
    brain = level.brain(table.game, habit)
    while table.status == "playing":
        began = time.monotonic()
        # In a thread, so that other bots in this process keep reading their sockets.
        move = await asyncio.to_thread(_choose, brain, table)
        await asyncio.sleep(level.pause(table.game, move or "") - (time.monotonic() - began))
        if seat.table != table:
            return
        expected_moves = table.moves + 1
        table = await (seat.move(move) if move else seat.resign())
        if table.moves != expected_moves:
            return


def _choose(brain: Brain, table: Table) -> str | None:
    try:
        return brain.choose(table.piles)
    except Exception:
        # Otherwise the others would wait for this seat until the time limit.
        _log.exception("A bot's brain failed in %s, so the bot resigns", table.game)
        return None
