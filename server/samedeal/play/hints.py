"""Help during play: hints, which are counted, and word of a dead end, which is free."""

from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.live.tables import Tables
from samedeal.model.draft import Draft
from samedeal.model.seat import Seat
from samedeal.protocol.play import DeadEnd, HintFrame, LookFor
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import Code, Flag
from samedeal.runtime.requests import request
from samedeal_rules import Game
from samedeal_rules.games import variant_named
from samedeal_rules.lookahead import Hint
from samedeal_rules.moves import DEAL


@dataclass
class Hints:
    transactions: Transactions
    tables: Tables

    @request("hint")
    async def hint(self, connection: Connection, room: Code, extra: Flag = False) -> HintFrame:
        player = connection.player
        hint: Hint | None = None

        async def edit(draft: Draft) -> None:
            nonlocal hint
            seat = draft.running_seat(player)
            game = (await self.tables.of(connection, draft)).game
            paid_for = _last_hint_holds(seat, game)
            none_left = seat.hints >= draft.room.max_hints
            if none_left and not paid_for and not (extra and draft.room.practice):
                raise Refusal("no_hints_left")
            hint = game.full_hint()
            if hint and hint != Hint(DEAL) and not paid_for and not none_left:
                spent_at = (*seat.hinted_at, seat.moves)
                draft.put(
                    player, seat.replace(hints=seat.hints + 1, hinted_at_move=seat.moves, hinted_at=spent_at)
                )

        draft = await self.transactions.change(room, edit, player)
        connection.tables[room].stored(seat := draft.seats[player])
        look_for = LookFor(*hint.look_for) if hint and hint.look_for else None
        return HintFrame(room, hint.move if hint else None, look_for, draft.room.max_hints - seat.hints)

    @request("dead_end")
    async def dead_end(self, connection: Connection, room: Code) -> DeadEnd:
        draft = await self.transactions.read(room, connection.player)
        draft.running_seat(connection.player)
        game = (await self.tables.of(connection, draft)).game
        return DeadEnd(room, game.moves, game.is_stuck())


def _last_hint_holds(seat: Seat, game: Game) -> bool:
    """Until the next move, and while the player only goes through the stock, as in looking for a card."""
    if seat.hinted_at_move < 0:
        return False
    since = set(game.history[seat.hinted_at_move :])
    return not since or (since == {DEAL} and variant_named(game.name).cycles_stock)
