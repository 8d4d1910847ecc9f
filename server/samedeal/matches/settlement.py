"""Rates a match once it has finished, annuls it if a game is struck, and tells its players."""

from dataclasses import dataclass, replace
from typing import Annotated

from samedeal.live.connection import Connection
from samedeal.matches.rating import Side, annul_match, apply_match
from samedeal.model.draft import Draft
from samedeal.model.kinds.match import Match
from samedeal.model.match import Entrant, Outcome, Rating
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.protocol.base import Named
from samedeal.protocol.matches import MatchResult, MatchResults
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import expect, tidy_code
from samedeal.runtime.requests import request
from samedeal.store.players.history import MOST_UNSEEN
from samedeal.store.store import Store
from samedeal.wire import encode_push
from samedeal_rules.ranking import outcome

_LONGEST_OUTAGE_MS = 15_000
"""An outage stops the clock, so a longer one gives one side time to think."""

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
        """A handler of `room_finished`. The room learns of the ratings last, so until then all is redone."""
        if room.match is None:
            return
        await self.store.open_matches.remove(room.game, room.code)
        if room.match.rated is not None:
            return
        seats, now = (await self.transactions.read(room.code)).seats, self.store.now()
        is_fair = all(seat.outage_ms <= _LONGEST_OUTAGE_MS for seat in seats.values())
        rated = await self._rate(room, seats, now) if is_fair and len(seats) == Match.capacity else None
        for player in seats:
            await self.store.history.note_settled(player, room.code, now)

        def edit(draft: Draft) -> None:
            if (match := Match(draft.room).match).rated is None:
                match.rated, match.entrants = rated is not None, rated or match.entrants

        await self._tell((await self.transactions.change(room.code, edit)).room, now)

    async def annul(self, room: Room, struck: str) -> None:
        """A handler of `game_struck`."""
        if room.match is None:
            return
        store, game, entrants, now = self.store, room.game, room.match.entrants, self.store.now()
        await store.open_matches.remove(game, room.code)
        await annul_match(store.ratings, store.players, game, room.code, entrants)
        for each in entrants:
            await store.open_matches.rerate(
                game, each.player, (await store.ratings.get(game, each.player)).shown
            )
            await store.history.note_settled(each.player, room.code, now)
        await self._tell(room, now)

    async def _rate(self, room: Room, seats: dict[str, Seat], now: int) -> list[Entrant] | None:
        store, entrants = self.store, Match(room).match.entrants
        keys = [room.sort_key(seats[each.player]) for each in entrants]
        sides = [
            Side(each.player, Outcome(outcome(own, other)), Rating(*each.rating))
            for each, own, other in zip(entrants, keys, keys[::-1], strict=True)
        ]
        moved = await apply_match(store.ratings, store.players, room.game, room.code, now, sides)
        if moved is None:
            return None
        rated = []
        for each, side, (before, after) in zip(entrants, sides, moved, strict=True):
            await store.open_matches.rerate(room.game, each.player, after.shown)
            change = after.shown - before.shown
            rated.append(replace(each, rating=before[:], rating_change=change, outcome=side.outcome))
        return rated

    async def _tell(self, room: Room, at: int) -> None:
        for each in Match(room).match.entrants:
            result = await self._result(room, each.player, at)
            await self.store.players.push([each.player], encode_push(MatchResults([result])))

    @request("match_results")
    async def results(self, connection: Connection, seen: Codes | None = None) -> MatchResults:
        results = []
        for code, at in (await self.store.history.unseen(connection.player, seen or [])).items():
            snapshot = await self.store.rooms.read(code)
            if snapshot and (room := snapshot.room()).match and room.match.rated is not None:
                results.append(await self._result(room, connection.player, at))
        return MatchResults(results)

    async def _result(self, room: Room, player: str, at: int) -> MatchResult:
        kind = Match(room)
        rivals = await self.store.players.names({each.player for each in kind.match.entrants} - {player})
        own = kind.row_fields(player)
        return MatchResult(
            room.code,
            room.game,
            at,
            outcome=own["outcome"] or "unrated",
            rival=next((Named(*rival) for rival in rivals.items()), None),
            rating=own["rating"],
            rating_change=own["rating_change"],
            annulled=kind.match.annulled,
            refund=own["refund"],
        )
