"""Starting a series' rounds, and keeping their places.

A series and a room cannot be written together. So a round is first planned in its series, then any node makes
its room, and only then does the series show it.
"""

from dataclasses import dataclass, field

from samedeal.bots.bots import Bots
from samedeal.deals.dealer import Dealer
from samedeal.errors import Refusal, Unavailable
from samedeal.groups.results import strike
from samedeal.groups.totals import Places
from samedeal.model.draft import Draft
from samedeal.model.kinds.live import Round
from samedeal.model.room import Room
from samedeal.protocol.series import RoundStarted
from samedeal.rooms.transactions import Transactions, new_draft
from samedeal.runtime.limits import NEW_ROOMS, NEW_SEATS, Limits
from samedeal.series.eligibility import Eligibility
from samedeal.series.series import NextRound, Series, SeriesState
from samedeal.series.transactions import SeriesDraft, SeriesTransactions
from samedeal.store import keys
from samedeal.store.store import Store
from samedeal.tasks import Locks
from samedeal.text import new_code
from samedeal.wire import encode_push

_NOBODY_WAIT_MS = 5000


@dataclass
class Rounds:
    store: Store
    series: SeriesTransactions
    eligibility: Eligibility
    rooms: Transactions
    dealer: Dealer
    bots: Bots
    limits: Limits
    _locks: Locks = field(default_factory=Locks)

    async def start(self, code: str, player: str, address: str) -> Series:
        async def plan(draft: SeriesDraft) -> None:
            series = draft.group
            series.require_host_or_deputy(player)
            if series.state != SeriesState.PLAYING and not series.next_round:
                series.address = keys.digest(address)
                await self._plan(series)

        return await self._open((await self.series.change(code, plan)).group)

    async def work(self) -> float:
        return await self.store.series.deadlines.work(self._on_deadline)

    async def room_finished(self, room: Room) -> None:
        async def count(draft: SeriesDraft) -> None:
            series = draft.group
            series.begin_round(room.code, room.host)
            is_running = series.state == SeriesState.PLAYING and series.room == room.code
            if is_running and (snapshot := await self.store.rooms.read(room.code)):
                places = Places.of(room, snapshot.seats, run=series.run)
                draft.put(room.code, places)
                series.count_round(places, draft.now)

        if room.series:
            await self.series.change_if_there(room.series, count)

    async def game_struck(self, room: Room, player: str) -> None:
        if room.series:
            await self.series.change_if_there(room.series, lambda draft: strike(draft, room.code, player))

    async def update_room(self, series: Series, gone: str | None = None) -> None:
        """The running round follows a change of host. A leaver resigns; a removed member loses their game."""

        def edit(draft: Draft) -> None:
            if not draft.room.finished:
                if gone in draft.seats and draft.seats[gone].active:
                    kind = Round(draft.room)
                    (kind.expel if gone in series.removed else kind.withdraw)(draft, gone)
                draft.room.host = series.owner

        def note_host(draft: SeriesDraft) -> None:
            if draft.group.room == series.room:
                draft.group.round_host = series.owner

        if (
            series.state == SeriesState.PLAYING
            and series.room
            and (gone or series.round_host != series.owner)
        ):
            await self.rooms.change_if_there(series.room, edit)
            await self.series.change_if_there(series.code, note_host)

    async def _on_deadline(self, code: str) -> None:
        async def plan_if_due(draft: SeriesDraft) -> None:
            series, now = draft.group, draft.now
            if series.next_at and now >= series.next_at and series.active_people() and not series.next_round:
                try:
                    await self._plan(series)
                except Unavailable:
                    raise
                except Refusal as refusal:
                    series.held_until = now + (refusal.retry_ms or _NOBODY_WAIT_MS)

        if draft := await self.series.change_if_there(code, plan_if_due):
            await self.update_room(await self._open(draft.group))
            await self.series.empty_outbox(draft.group)

    async def _plan(self, series: Series) -> None:
        await self.eligibility.before_round(series)
        planned, address = series.plan_round(new_code()), keys.Digest(series.address)
        await self.limits.spend(NEW_ROOMS, address)
        await self.limits.spend(NEW_SEATS, address, len(planned.players))
        bots = [player for player in planned.players if series.members[player].level]
        try:
            await self.bots.reserve(bots, series.owner or "", address)
        except Unavailable:
            raise
        except Refusal:
            # The people's evening goes on. Bots that could not play are not dealt in.
            planned.players = [player for player in planned.players if player not in bots]
        series.next_round = planned

    async def _open(self, series: Series) -> Series:
        if (planned := series.next_round) is None:
            return series
        async with self._locks.of(series.code):
            if not await self.store.rooms.exists(planned.room):
                await self.dealer.open_room(await self._draft(series, planned))
        begun, host = False, series.owner

        def begin(draft: SeriesDraft) -> None:
            nonlocal begun
            begun = draft.group.begin_round(planned.room, host)

        series = (await self.series.change(series.code, begin)).group
        if begun:
            await self._call_players(series, planned.room)
        return series

    async def _call_players(self, series: Series, room: str) -> None:
        """Wherever they are in the page, and whether or not they follow the series."""
        players = [player for player, member in series.present.items() if member.play and not member.level]
        players += [p for p in (series.final.qualifiers if series.final else ()) if p not in series.members]
        host_name = await self.store.players.name(series.owner)
        call = RoundStarted(
            series.code, series.name, host_name, series.round, series.rounds, series.in_last_round, room
        )
        await self.store.players.push(
            [player for player in players if player not in series.removed], encode_push(call)
        )

    async def _draft(self, series: Series, planned: NextRound) -> Draft:
        afresh = series.state == SeriesState.FINISHED
        members = {player: series.members[player] for player in planned.players if series.is_member(player)}
        draft = new_draft(
            planned.room,
            planned.game,
            await self.dealer.deal(planned.game, planned.seed, address=keys.Digest(series.address)),
            self.store.now(),
            series.owner,
            chosen=planned.chosen | {"play": series.owner in members},
            seed_shown=planned.seed is not None,
            series=series.code,
            round=1 if afresh else series.round + 1,
            bots={player: member.level for player, member in members.items() if member.level},
        )
        kind = Round(draft.room)
        for player, member in members.items():
            kind.give_seat(draft, player, bot=member.bot)
        totals = {} if afresh else series.tally.totals
        kind.begin(draft.now, {player: total.firsts * series.handicap_s for player, total in totals.items()})
        return draft
