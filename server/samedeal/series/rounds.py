"""Starting a series' rounds, and counting their points.

A series and a room cannot be written together. So a round is first planned in its series, then any node makes
its room, and only then does the series show it.
"""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from samedeal.bots.places import Bots
from samedeal.deals.dealer import Dealer
from samedeal.errors import Refusal, Unavailable
from samedeal.model.draft import Draft
from samedeal.model.kinds.round import Round
from samedeal.model.room import Room
from samedeal.rooms.transactions import Transactions, new_draft
from samedeal.runtime.limits import NEW_ROOMS, NEW_SEATS, Limits
from samedeal.series.series import NextRound, Series, SeriesState
from samedeal.series.transactions import SeriesTransactions
from samedeal.store import keys
from samedeal.store.rooms.encoding import place
from samedeal.store.store import Store
from samedeal.text import new_code


@dataclass
class Rounds:
    store: Store
    series: SeriesTransactions
    rooms: Transactions
    dealer: Dealer
    bots: Bots
    limits: Limits
    _turns: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def start(self, code: str, player: str, address: str) -> Series:
        """At the request of the host or the deputy."""

        async def plan(series: Series, now: int) -> None:
            if player not in (series.host, series.deputy):
                raise Refusal("not_host")
            if series.state != SeriesState.PLAYING and not series.next_round:
                series.address = keys.digest(address)
                await self._plan(series)

        return await self._open(await self.series.change(code, plan))

    async def work(self) -> float:
        return await self.store.series.deadlines.work(self._look_at)

    async def count(self, room: Room) -> None:
        """A handler of the finished job."""
        if room.series and (snapshot := await self.store.rooms.read(room.code)):
            seats = snapshot.seats
            places = {
                player: place(room, seat) for player, seat in seats.items() if seat.moves and not seat.flagged
            }
            bots = {player for player, seat in seats.items() if seat.bot}
            await self.series.change_if_there(
                room.series, lambda series, now: series.count_round(room.code, places, bots, now)
            )

    async def update_room(self, series: Series, removed: str | None = None) -> None:
        """The running round follows a change of host, and loses a removed member's game unless it is over."""

        def edit(draft: Draft) -> None:
            if not draft.room.finished:
                draft.room.host = series.host
                if removed in draft.seats and draft.seats[removed].active:
                    Round(draft.room).expel(draft, removed)

        if series.state == SeriesState.PLAYING and series.room:
            await self.rooms.change_if_there(series.room, edit)

    async def _look_at(self, code: str) -> None:
        async def plan_if_due(series: Series, now: int) -> None:
            if series.next_at and now >= series.next_at and series.people_to_seat() and not series.next_round:
                try:
                    await self._plan(series)
                except Refusal as refusal:
                    if refusal.retry_ms is None:
                        raise
                    series.held_until = now + refusal.retry_ms

        if series := await self.series.change_if_there(code, plan_if_due):
            await self._open(series)

    async def _plan(self, series: Series) -> None:
        planned, address = series.plan_round(new_code()), keys.Digest(series.address)
        await self.limits.spend(NEW_ROOMS, address)
        await self.limits.spend(NEW_SEATS, address, len(planned.players))
        bots = [player for player in planned.players if series.members[player].level]
        try:
            await self.bots.reserve(bots, series.host or "", address)
        except Refusal as refusal:
            if isinstance(refusal, Unavailable):
                raise
            # The people's evening goes on. Bots that could not play are not dealt in.
            planned.players = [player for player in planned.players if player not in bots]
        series.next_round = planned

    async def _open(self, series: Series) -> Series:
        if (planned := series.next_round) is None:
            return series
        async with self._turns.setdefault(series.code, asyncio.Lock()):
            if not await self.store.rooms.exists(planned.room):
                await self.dealer.open_room(await self._draft(series, planned))
        return await self.series.change(series.code, lambda series, now: series.begin_round(planned.room))

    async def _draft(self, series: Series, planned: NextRound) -> Draft:
        afresh = series.state == SeriesState.FINISHED
        members = {player: series.members[player] for player in planned.players if player in series.members}
        draft = new_draft(
            planned.room,
            planned.game,
            await self.dealer.deal(planned.game, planned.seed),
            self.store.db.now(),
            series.host,
            chosen=planned.chosen | {"play": series.host in members},
            seed_shown=planned.seed is not None,
            series=series.code,
            round=1 if afresh else series.round + 1,
            bots={player: member.level for player, member in members.items() if member.level},
        )
        kind = Round(draft.room)
        for player, member in members.items():
            kind.give_seat(draft, player, bot=member.bot)
        firsts = {} if afresh else {player: member.firsts for player, member in series.members.items()}
        kind.begin(draft.now, {player: count * series.handicap_s for player, count in firsts.items()})
        return draft
