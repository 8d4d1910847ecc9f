"""`find_match`: the index sends each player to a match, and its room decides who sits."""

import asyncio
from dataclasses import dataclass
from time import monotonic

from samedeal.deals.dealer import Dealer
from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.lobby.seating import Seating
from samedeal.matches.pace_bot import PaceBot
from samedeal.model.draft import Draft
from samedeal.model.kinds.match import MOST_WAITING, Match
from samedeal.model.match import MatchState, Pairing, Rating
from samedeal.model.room import Mode, Room
from samedeal.protocol.base import Ok
from samedeal.protocol.rooms import RoomFrame
from samedeal.rooms.transactions import Transactions, new_draft
from samedeal.runtime.fields import GameName
from samedeal.runtime.limits import NEW_ROOMS, Limits
from samedeal.runtime.requests import request
from samedeal.store.contests.deals import Deal
from samedeal.store.indexes import INDEXED_EARLY_MS
from samedeal.store.store import Store
from samedeal.text import new_code

_PATIENCE_S = 9.5
_WAIT_FOR_LIVE_S = 2.4
"""Before a recorded game is taken, in case a friend is pressing the button too."""
_BEING_CREATED_MS = 1500
"""How long a match that is in the index may take to get its room, before others stop waiting for it."""


@dataclass
class Matchmaker:
    store: Store
    transactions: Transactions
    dealer: Dealer
    seating: Seating
    limits: Limits
    pace_bot: PaceBot

    @request("find_match", waits=True)
    async def find_match(self, connection: Connection, game: GameName) -> RoomFrame:
        if connection.bot:
            raise Refusal("no_bots")
        await self.seating.check_space(connection)
        code = await self._find(connection, game)
        connection.hold_pushes()
        return await self.seating.join(connection, code)

    @request("cancel_match")
    async def cancel_match(self, connection: Connection) -> Ok:
        """A `find_match` that was still looking has failed already. This frees a seat that waits alone."""
        for code in list(connection.follows):
            draft = await self.transactions.read_if_there(code, connection.player)
            if draft and draft.room.match and draft.room.match.pairing == Pairing.WAITING:
                await self.seating.leave(connection, code)
        return Ok()

    async def left(self, was: Room, draft: Draft) -> None:
        """A handler of `leave`. The one request that cancelled a match returns its deal to the stock."""
        if was.match and Match(draft.room).cancelled and not Match(was).cancelled:
            await self.store.open_matches.remove(was.game, was.code)
            await self.dealer.put_back(was.game, Deal(was.seed, await self.store.rooms.proof(was.code)), was)

    async def _find(self, connection: Connection, game: str) -> str:
        player, index = connection.player, self.store.open_matches
        rating, began = await self.store.ratings.get(game, player), monotonic()
        passed_over, deal, counted = "", None, False
        try:
            while (waited_s := monotonic() - began) < _PATIENCE_S:
                if connection.closed or connection.will_send("cancel_match"):
                    raise Refusal("search_cancelled")
                fresh, patient = new_code() if deal else "", waited_s < _WAIT_FOR_LIVE_S
                offer = await index.assign(
                    game, player, rating.shown, passed_over=passed_over, fresh=fresh, patient=patient
                )
                if offer == "wait":
                    await asyncio.sleep(0.1)
                elif offer is None:
                    if not counted:
                        await self.limits.spend(NEW_ROOMS, connection.address)
                    counted, deal = True, await self.dealer.take_proven(game, address=connection.address)
                    await asyncio.sleep(0 if deal else 0.1)
                elif deal and offer.code == fresh:
                    dealt, deal = deal, None  # If the write's reply is lost, the deal may still be in use.
                    await self._open(fresh, game, dealt, player, rating)
                    await self._end_oldest_waiting(game, player)
                    return fresh
                elif draft := await self._sit(offer.code, player, rating):
                    if not Match(draft.room).is_open(draft.now):
                        await index.remove(game, offer.code)
                    if player in draft.seats and draft.seats[player].active:
                        return offer.code
                    passed_over = offer.code
                elif offer.age_ms < _BEING_CREATED_MS:
                    await asyncio.sleep(0.02)
                else:
                    if offer.age_ms > INDEXED_EARLY_MS:
                        await index.remove(game, offer.code)
                    passed_over = offer.code
            raise Refusal("no_deal_yet")
        finally:
            await index.stop_seeking(game, player)
            if deal:  # Someone else opened a match first.
                await self.store.deals.add(game, deal)

    async def _open(self, code: str, game: str, deal: Deal, player: str, rating: Rating) -> None:
        draft = new_draft(code, game, deal, self.store.now(), chosen={"mode": Mode.OPEN}, match=MatchState())
        Match(draft.room).enter(draft, player, rating)
        await self.transactions.create(draft)
        self.pace_bot.prepare(code)

    async def _end_oldest_waiting(self, game: str, player: str) -> None:
        """Those that wait for an opponent, beyond the newest few, finish unrated."""
        waiting = 0

        def edit(draft: Draft) -> None:
            if Match(draft.room).is_open(draft.now) and waiting >= MOST_WAITING:
                draft.room.end_by(draft.now)

        codes = await self.store.open_matches.of(game, player)
        for code in reversed(codes) if len(codes) > MOST_WAITING else ():
            if draft := await self.transactions.change_if_there(code, edit):
                waiting += Match(draft.room).is_open(draft.now)

    async def _sit(self, code: str, player: str, rating: Rating) -> Draft | None:
        """The match as it then stands, with the player seated if a seat was free. None if it has no room."""

        def edit(draft: Draft) -> None:
            kind = Match(draft.room)
            if kind.is_open(draft.now) and player not in draft.seats and not kind.is_abandoned(draft):
                kind.enter(draft, player, rating)

        return await self.transactions.change_if_there(code, edit, player)
