"""Help during play: hints, which are counted, and word of a dead end, which is free."""

import asyncio
from contextlib import suppress

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.live.tables import Tables
from samedeal.model.draft import Draft
from samedeal.model.seat import Seat
from samedeal.protocol.play import DeadEnd, HintFrame, LookFor
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.child import Child, ChildEnded
from samedeal.runtime.fields import Code, Flag
from samedeal.runtime.requests import request
from samedeal.tasks import Locks
from samedeal_rules import Game
from samedeal_rules.games import variant_named
from samedeal_rules.lookahead import Hint
from samedeal_rules.moves import DEAL

_PATIENCE_S = 6
"""After this long without the solver's answer, a plain hint is given."""


class Hints:
    def __init__(self, transactions: Transactions, tables: Tables) -> None:
        self._transactions = transactions
        self._tables = tables
        self._solver = Child("samedeal.solver_process")
        """Its own, since a player is waiting."""
        self._locks = Locks()

    async def stop(self) -> None:
        await self._solver.stop()

    @request("hint", waits=True)
    async def hint(self, connection: Connection, room: Code, extra: Flag = False) -> HintFrame:
        player = connection.player
        hint: Hint | None = None

        async def allowed(draft: Draft) -> Game:
            seat = draft.running_seat(player)
            game = (await self._tables.of(connection, draft)).game
            is_free = _last_hint_holds(seat, game) or (extra and draft.room.practice)
            if seat.hints >= draft.room.max_hints and not is_free:
                raise Refusal("no_hints_left")
            return game

        async def edit(draft: Draft) -> None:
            nonlocal hint
            game, seat = await allowed(draft), draft.seats[player]
            game.note_search(None)  # Should another device have moved meanwhile, no search runs here.
            hint = game.full_hint()
            if (
                hint
                and hint != Hint(DEAL)
                and not _last_hint_holds(seat, game)
                and seat.hints < draft.room.max_hints
            ):
                spent_at = (*seat.hinted_at, seat.moves)
                draft.put(
                    player, seat.replace(hints=seat.hints + 1, hinted_at_move=seat.moves, hinted_at=spent_at)
                )

        before = await self._transactions.read(room, player)
        await self._search_for_win(await allowed(before), before.room.seed, connection.address)
        draft = await self._transactions.change(room, edit, player)
        connection.tables[room].stored(seat := draft.seats[player])
        look_for = LookFor(*hint.look_for) if hint and hint.look_for else None
        return HintFrame(room, hint.move if hint else None, look_for, draft.room.max_hints - seat.hints)

    async def _search_for_win(self, game: Game, seed: str, address: str) -> None:
        """Does in another process what `full_hint` would do here. An address has one search at a time."""
        if not (openings := game.openings_to_search()):
            return
        moves, win = game.moves, None
        job = {
            "kind": "hint",
            "game": game.name,
            "seed": seed,
            "after": list(game.history),
            "openings": openings,
        }
        with suppress(TimeoutError, ChildEnded):
            async with asyncio.timeout(_PATIENCE_S), self._locks.of(address):
                win = (await self._solver.ask(job))["line"]
        game.note_search(win if game.moves == moves else None)

    @request("dead_end")
    async def dead_end(self, connection: Connection, room: Code) -> DeadEnd:
        draft = await self._transactions.read(room, connection.player)
        draft.running_seat(connection.player)
        game = (await self._tables.of(connection, draft)).game
        return DeadEnd(room, game.moves, game.is_stuck())


def _last_hint_holds(seat: Seat, game: Game) -> bool:
    """Until the next move, and while the player only goes through the stock, as in looking for a card."""
    if seat.hinted_at_move < 0:
        return False
    since = set(game.history[seat.hinted_at_move :])
    return not since or (since == {DEAL} and variant_named(game.name).cycles_stock)
