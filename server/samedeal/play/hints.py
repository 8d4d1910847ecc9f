"""Hints."""

from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.live.tables import Tables
from samedeal.model.draft import Draft
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import Code
from samedeal.runtime.requests import request
from samedeal.wire import Frame
from samedeal_rules import HINTS


@dataclass
class Hints:
    transactions: Transactions
    tables: Tables

    @request("hint")
    async def hint(self, connection: Connection, room: Code) -> Frame:
        player, suggested = connection.player, None

        async def edit(draft: Draft) -> None:
            nonlocal suggested
            seat = draft.running_seat(player)
            paid_for = seat.hinted_at_move == seat.moves
            if seat.hints >= HINTS and not paid_for:
                raise Refusal("no_hints_left")
            suggested = (await self.tables.of(connection, draft)).game.hint()
            if suggested and not paid_for:
                draft.put(player, seat._replace(hints=seat.hints + 1, hinted_at_move=seat.moves))

        seat = (await self.transactions.change(room, edit, player)).seats[player]
        connection.tables[room].stored(seat)
        return {"type": "hint", "room": room, "move": suggested, "hints_left": HINTS - seat.hints}
