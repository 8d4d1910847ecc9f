"""One node. This is the only file that knows all the parts, and it hands each what it uses."""

import asyncio
import secrets
import socket
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial

from samedeal import metrics
from samedeal.bots.bots import Bots
from samedeal.bots.runner import BotRunner
from samedeal.clubs.deals import ClubDeals
from samedeal.clubs.requests import Clubs
from samedeal.clubs.transactions import ClubTransactions
from samedeal.daily.dailies import Dailies
from samedeal.deals.dealer import Dealer
from samedeal.errors import Fatal, Unavailable
from samedeal.gateway.api import Api
from samedeal.gateway.assets import Assets
from samedeal.gateway.listener import Listener
from samedeal.gateway.pages import Pages
from samedeal.gateway.previews import Previews
from samedeal.gateway.router import Router
from samedeal.gateway.session import Session
from samedeal.groups.news import News
from samedeal.groups.requests import Groups
from samedeal.listening import local_url
from samedeal.live.connections import Connections
from samedeal.live.events import Events
from samedeal.live.heartbeat import Heartbeat
from samedeal.live.hub import Hub
from samedeal.live.hubs import Hubs
from samedeal.live.outages import OutageWatch
from samedeal.live.presence import Presence
from samedeal.live.tables import Tables
from samedeal.lobby.creation import Creation
from samedeal.lobby.directory import Directory
from samedeal.lobby.hosting import Hosting
from samedeal.lobby.recent import Recent
from samedeal.lobby.seating import Seating
from samedeal.matches.matchmaker import Matchmaker
from samedeal.matches.pace_bot import PaceBot
from samedeal.matches.rating_requests import RatingRequests
from samedeal.matches.settlement import Settlement
from samedeal.moderation.actions import resume_bans
from samedeal.moderation.reports import Reports
from samedeal.moderation.requests import ModerationRequests
from samedeal.play.hints import Hints
from samedeal.play.moves import Moves
from samedeal.players.admission import Admission
from samedeal.players.deletion import Deletion
from samedeal.players.identity import Identity
from samedeal.players.profile import Profiles
from samedeal.players.stats import PlayerStats
from samedeal.results.boards import Boards
from samedeal.results.finished import FinishedJob
from samedeal.results.history import History
from samedeal.results.replays import Replays
from samedeal.results.tracks import Tracks
from samedeal.results.upgrade import upgrade_results
from samedeal.reviews.recaps import Recaps
from samedeal.reviews.reviews import Reviews
from samedeal.reviews.searches import Searches
from samedeal.rooms.deadlines import Deadlines
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.days import Days
from samedeal.runtime.limits import Limits
from samedeal.runtime.requests import handlers_of
from samedeal.runtime.ticker import Ticker
from samedeal.series.eligibility import Eligibility
from samedeal.series.followers import Followers
from samedeal.series.lists import SeriesLists
from samedeal.series.requests import SeriesRequests
from samedeal.series.rounds import Rounds
from samedeal.series.transactions import SeriesTransactions
from samedeal.settings import Settings
from samedeal.store import keys
from samedeal.store.client.connection import connect
from samedeal.store.store import Store
from samedeal.store.upgrades.migration import Migration, Step
from samedeal.tasks import Tasks

DRAIN_S = 10
_DRAIN_WITHOUT_REDIS_S = 1


class Node:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._stack = AsyncExitStack()

    async def start(self, listening: socket.socket) -> None:
        async with AsyncExitStack() as stack:
            database = connect(self._settings.redis_url, durable=not self._settings.allow_volatile_redis)
            self.store = Store(await stack.enter_async_context(database))
            self._wire(stack, local_url(listening))
            try:
                for step in self._first_steps:
                    await step()
            except Unavailable as error:
                raise Fatal(f"Cannot use Redis: {error.cause}") from None
            for work in self._background:
                self.tasks.repeat(work)
            await self._listener.start(listening)
            stack.push_async_callback(self._drain)
            self._stack = stack.pop_all()

    async def stop(self) -> None:
        await self._stack.aclose()

    def _wire(self, stack: AsyncExitStack, own_url: str) -> None:
        settings, store, node = self._settings, self.store, secrets.token_hex(4)
        assets, ticker, days, capped = Assets(), Ticker(), Days(settings.timezone), settings.rate_limits
        tasks = self.tasks = Tasks()
        limits = self.limits = Limits(store, enabled=capped)
        admission = Admission(settings.passphrase, store.sign_in, limits)
        events = self.events = Events()
        finished = self.finished = FinishedJob(store.rooms, store.finishing, events, tasks)
        transactions = self.transactions = Transactions(store, finished.start)
        dealer = self.dealer = Dealer(store, transactions, capped=capped)
        bots, bot_runner = Bots(store, limits), BotRunner(store, tasks, own_url)

        by_code: dict[str, Hub] = {}
        tables = Tables(store, transactions, ticker)
        presence = self._presence = Presence(node, by_code, store, transactions, tasks)
        new_hub = partial(Hub, node, store, presence, tables, ticker, tasks)
        hubs = self.hubs = Hubs(by_code, new_hub, presence, ticker, capped=capped)
        outages = self._outages = OutageWatch(store.outages, by_code, store.now)
        connections = self.connections = Connections(store, hubs, events, tasks)
        heartbeat = self._heartbeat = Heartbeat(node, store.nodes, transactions)

        history = History(store, capped)
        settlement, pace_bot = Settlement(store, transactions), PaceBot(store, dealer, tasks)

        moves = Moves(node, transactions, tables, hubs, presence, check_pace=capped)
        boards = Boards(store, transactions, Tracks(store.rooms), pace_bot.tracks)
        seating = Seating(store, transactions, hubs, presence, tables, history, bots, limits, events)

        club_changes = ClubTransactions(store, transactions, days)
        clubs = Clubs(store, club_changes, limits, days)
        club_deals = ClubDeals(store, club_changes, dealer, limits)
        series_changes = SeriesTransactions(node, store)
        followers, eligibility = (
            Followers(node, store, series_changes, tasks),
            Eligibility(store, club_changes),
        )
        rounds = Rounds(store, series_changes, eligibility, transactions, dealer, bots, limits)
        series = SeriesRequests(store, series_changes, followers, eligibility, rounds, bots, limits)
        series_lists, groups, news = SeriesLists(store, series_changes), Groups(series, clubs), News(store)

        matchmaker = Matchmaker(store, transactions, dealer, seating, limits, pace_bot)
        reports = Reports(store, limits, groups)
        deletion = Deletion(store, transactions, events)

        recent = Recent(store)

        events.seat_requested.subscribe(series.seat_requested, club_deals.seat_requested)
        events.room_left.subscribe(matchmaker.left)
        events.game_ended.subscribe(
            history.add_result, bots.game_ended, club_deals.game_ended, news.game_ended
        )
        events.room_finished.subscribe(settlement.settle, rounds.room_finished, recent.note)
        events.room_finished.subscribe(store.packing.pack)  # The slowest goes last.
        events.game_struck.subscribe(
            settlement.annul, history.remove_result, rounds.game_struck, club_deals.game_struck
        )
        events.socket_closed.subscribe(followers.connection_closed)
        events.player_renamed.subscribe(followers.rename)
        events.player_banned.subscribe(series.player_banned, clubs.player_banned)
        events.player_deleted.subscribe(series.player_deleted, clubs.player_deleted)

        hints = Hints(transactions, tables)
        handlers = handlers_of(
            series,
            moves,
            boards,
            seating,
            hints,
            Reviews(store, transactions, Searches(store.reviews, limits, tasks)),
            Recaps(store, transactions, limits),
            Replays(store, transactions),
            Creation(store, transactions, dealer, seating, limits),
            Hosting(store.rooms, transactions, dealer, presence, bots, series),
            Directory(store, transactions, limits, series_lists, recent),
            Identity(settings, assets.build, store, admission, connections, history, limits),
            Profiles(store, history, days, clubs, series_lists, news),
            PlayerStats(store),
            deletion,
            matchmaker,
            settlement,
            RatingRequests(store),
            reports,
            ModerationRequests(store, limits, reports, groups, hubs, connections, series, series_lists),
            Dailies(store, transactions, dealer, days, club_deals),
            clubs,
            groups,
            news,
        )
        router = self.router = Router(handlers, limits)
        new_session = partial(Session, router, moves, connections, tasks, capped)
        api = Api(admission, limits, boards, clubs, series_lists)
        previews = Previews(store, boards, clubs, limits)
        self._listener = Listener(settings, Pages(settings, assets, store, api, previews), new_session, tasks)

        self._first_steps: list[Callable[[], Awaitable[None]]] = [
            partial(store.calendar.hold_timezone, settings.timezone),
            partial(days.start, store),
            admission.start,
            heartbeat.start,
            connections.listen,
        ]
        self._background: list[Callable[[], Awaitable[float]]] = [
            outages.work,
            heartbeat.beat,
            heartbeat.clean_up_dead_nodes,
            Deadlines(store.deadlines, transactions).work,
            finished.work,
            rounds.work,
            club_deals.work,
            connections.clear_tables,
            deletion.work,
            partial(resume_bans, store, events),
            store.scrubber.work,
            dealer.work,
            bot_runner.work,
            Migration(
                store,
                Step(3, keys.series("*"), series_changes.read_if_there),
                Step(3, keys.club("*", "club"), club_changes.read_if_there),
                Step(3, keys.room("*"), partial(upgrade_results, store, transactions)),
            ).work,
            metrics.measure,
        ]
        for stop in (dealer.stop, hints.stop, bot_runner.stop, tasks.stop):
            stack.push_async_callback(stop)

    async def _drain(self) -> None:
        self._outages.stop_probing()
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(DRAIN_S if self.store.is_connected else _DRAIN_WITHOUT_REDIS_S):
                await self._listener.drain()
                self.hubs.end_all_grace()
                await self._presence.flush()
                await self._heartbeat.sign_off(self.store.now())
