"""Rates a match once it has finished, and tells its players of it when they are next here."""

import math
from dataclasses import dataclass, replace
from typing import Annotated

from samedeal.live.connection import Connection
from samedeal.matches.rating import Side, apply_match
from samedeal.model.draft import Draft
from samedeal.model.kinds.match import Match
from samedeal.model.match import Entrant, Outcome, Rating
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import expect, tidy_code
from samedeal.runtime.requests import request
from samedeal.store.players.history import MOST_UNSEEN
from samedeal.store.rooms.encoding import place
from samedeal.store.store import Store
from samedeal.wire import Frame

Codes = Annotated[
    list[str],
    expect(
        f"a list of up to {MOST_UNSEEN} codes", lambda codes: [*map(tidy_code, codes)], max_length=MOST_UNSEEN
    ),
]


@dataclass
class Settlement:
    store: Store
    transactions: Transactions

    async def settle(self, room: Room) -> None:
        """A handler of the finished job. The room learns of the ratings last, so until then all is redone."""
        if room.match is None:
            return
        store, game, entrants = self.store, room.game, room.match.entrants
        await store.open_matches.remove(game, room.code)
        if room.match.rated is not None:
            return
        seats, now = (await self.transactions.read(room.code)).seats, store.db.now()
        if rated := len(seats) == Match.capacity:  # The operator may have struck a result.
            entrants = await self._rate(room, entrants, seats, now)
        for player in seats:
            await store.history.note_settled(player, room.code, now)

        def edit(draft: Draft) -> None:
            if (match := Match(draft.room).match).rated is None:
                match.rated, match.entrants = rated, entrants
                for player, seat in list(draft.seats.items()):
                    draft.put(player, seat)  # So that its row is sent again.

        await self.transactions.change(room.code, edit)

    async def _rate(
        self, room: Room, entrants: list[Entrant], seats: dict[str, Seat], now: int
    ) -> list[Entrant]:
        store = self.store
        places = [_place_for_rating(room, seats[each.player]) for each in entrants]
        sides = [
            Side(each.player, _outcome(own, other), Rating(*each.rating))
            for each, own, other in zip(entrants, places, places[::-1], strict=True)
        ]
        moved = await apply_match(store.ratings, store.players, room.game, room.code, now, sides)
        rated = []
        for each, side, (before, after) in zip(entrants, sides, moved, strict=True):
            await store.open_matches.rerate(room.game, each.player, after.shown)
            change = after.shown - before.shown
            rated.append(replace(each, rating=before[:], rating_change=change, outcome=side.outcome))
        return rated

    @request("match_results")
    async def results(self, connection: Connection, seen: Codes | None = None) -> Frame:
        player, store = connection.player, self.store
        results = []
        for code, at in (await store.history.unseen(player, seen or [])).items():
            snapshot = await store.rooms.read(code)
            room = snapshot and snapshot.room()
            if room and room.match and room.match.rated is not None:
                own, *rivals = sorted(room.match.entrants, key=lambda each: each.player != player)
                names = await store.players.names(rival.player for rival in rivals)
                results.append(
                    {
                        "room": code,
                        "game": room.game,
                        "at": at,
                        "outcome": own.outcome or "unrated",
                        "rival": next(({"player": p, "name": name} for p, name in names.items()), None),
                        "rating": Rating(*own.rating).shown,
                        "rating_change": own.rating_change,
                    }
                )
        return {"type": "match_results", "results": results}


def _place_for_rating(room: Room, seat: Seat) -> float:
    """A flagged win or a game with no move loses to any other."""
    return math.inf if seat.flagged or not seat.moves else place(room, seat)


def _outcome(own_place: float, other_place: float) -> Outcome:
    if own_place == other_place:
        return Outcome.DRAWN
    return Outcome.WON if own_place < other_place else Outcome.LOST
