"""A room's spectators on one node: whose tables each gets, how late, and which scenes."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass

from samedeal.errors import Unavailable
from samedeal.live.broadcast import Audience, Show, Story
from samedeal.live.connection import Follow
from samedeal.live.feed import Feed, FeedStep
from samedeal.live.outbox import Outbox, Topics
from samedeal.live.standings import Standings
from samedeal.live.standings_pusher import StandingsPusher
from samedeal.model.room import Mode, Room, State
from samedeal.model.seat import Seat, Status
from samedeal.store.store import Store
from samedeal.tasks import RETRY_S, Tasks
from samedeal.wire import encode_push
from samedeal_rules import View

MOST_TABLES = 8
_REST_S = 0.02
_REST_PER_SPECTATOR_S = 0.00005
_SCENE_EVERY_S = 0.25
_SCENE_EVERY_PER_RACER_S = 0.0075
_EVERYONE = "everyone"


@dataclass(slots=True)
class _Spectator:
    wanted: tuple[str, ...] | None
    """The players whom they named. None asks for the leaders."""
    wants_scenes: bool
    feeds: tuple[Feed, ...] | None = None
    """The tables that they get whatever the scenes show, or None until the room has tables to show."""
    audience: Audience | None = None

    @property
    def sees_cards(self) -> bool:
        return bool(self.feeds or (self.audience and self.audience.cards))


def _shows_tables(room: Room) -> bool:
    return room.finished or (room.state == State.PLAYING and not room.sealed)


class Spectators:
    def __init__(self, standings: Standings, pusher: StandingsPusher, store: Store, tasks: Tasks) -> None:
        self._standings = standings
        self._pusher = pusher
        self._store = store
        self._tasks = tasks
        self._spectators: dict[Follow, _Spectator] = {}
        self._outbox = Outbox()
        self._feeds: dict[str, dict[int, Feed]] = {}
        """By player, and then by delay."""
        self._story: Story | None = None
        self._shows: dict[Audience, Show | None] = {}
        """None until the race has begun."""
        self._in_focus: dict[Audience, list[Feed]] = {}
        self._newly_shown: set[str] = set()
        """Those who are to see a table, and whom the room must remember first."""
        self._someone_waits = False
        """Whether some spectator is still waiting for the room to show tables."""
        self._sender: asyncio.Task[None] | None = None
        self._director: asyncio.Task[None] | None = None

    @property
    def size(self) -> int:
        return len(self._spectators)

    async def admit(self, follow: Follow, wanted: tuple[str, ...] | None, *, scenes: bool) -> None:
        """Pushes the standings, the tables and the scene as they stand, and from then on all that follows."""
        self._outbox.unsubscribe(follow)
        spectator = _Spectator(wanted, scenes and self._standings.room.mode == Mode.LIVE)
        self._spectators[follow] = spectator
        while True:
            self._choose(follow, spectator)
            for feed in spectator.feeds or ():
                await self._load(feed)
            await self._remember_watchers()
            frames = [await self._pusher.snapshot(compact=follow.connection.compact)]
            if spectator.feeds is not None or not self._choose(follow, spectator):
                break
        audience = spectator.audience
        feeds = [*(spectator.feeds or ()), *(self._in_focus.get(audience, ()) if audience else ())]
        frames += [self._table(feed) for feed in dict.fromkeys(feeds) if feed.loaded]
        if audience and (show := self._shows[audience]) and (scene := show.first_frame()):
            frames.append(encode_push(scene))
        follow.connection.push(b"".join(frames))
        follow.listening, follow.compact = False, follow.connection.compact
        if follow in self._spectators:
            self._outbox.subscribe(follow, _topics(follow, spectator))

    def shows_tables_to(self, follow: Follow) -> bool:
        return follow in self._spectators and self._spectators[follow].sees_cards

    def remove(self, follow: Follow) -> None:
        self._spectators.pop(follow, None)
        self._outbox.unsubscribe(follow)

    def bar(self, follows: list[Follow]) -> None:
        """Their player has taken a seat, by another socket."""
        for follow in follows:
            if (spectator := self._spectators.get(follow)) and (
                spectator.wanted != () or spectator.sees_cards
            ):
                spectator.wanted, spectator.feeds = (), None
                self._choose(follow, spectator)
                if spectator.audience and (show := self._shows[spectator.audience]):
                    show.restart = True

    def offer_tables(self) -> None:
        """Gives tables to those who came before there were any."""
        if not self._someone_waits or not _shows_tables(self._standings.room):
            return
        self._someone_waits = False
        known = set(self._all_feeds())
        for follow, spectator in self._spectators.items():
            self._choose(follow, spectator)
        for feed in set(self._all_feeds()) - known:
            self._tasks.spawn(self._keep_loading(feed))

    def recover(self) -> None:
        """Events were missed, and after a failover a log may even be shorter than it was."""
        self._story, self._shows = None, dict.fromkeys(self._shows)
        self._start_directing()
        for feed in self._all_feeds():
            self._tasks.spawn(self._keep_loading(feed, afresh=True))

    def _choose(self, follow: Follow, spectator: _Spectator) -> bool:
        """Decides, once, whose tables this spectator gets, and how late. Returns whether that is decided."""
        if spectator.feeds is not None:
            return True
        room, seats, own = self._standings.room, self._standings.seats, follow.connection.player
        seat, wanted = seats.get(own, Seat(status=Status.RESIGNED)), spectator.wanted
        cards = wanted != () and seat.status != Status.PLAYING
        cards &= not (spectator.wants_scenes and room.sealed and not room.finished)
        started = [player for player in self._standings.ranking() if seats[player].started]
        if cards and not (_shows_tables(room) and started):
            self._someone_waits = True
            return False
        # Only a win lifts the delay, or a second window could buy the view with one move.
        delay_s = 0 if not cards or (seat.status == Status.WON and not seat.flagged) else room.watch_delay_s
        if wanted is None:
            others = [player for player in started if player != own] or started
            wanted = () if spectator.wants_scenes else tuple(others[:MOST_TABLES])
        spectator.feeds = tuple(self._feed(player, delay_s) for player in wanted if cards)
        if spectator.wants_scenes:
            spectator.audience = Audience(delay_s, cards)
            self._shows.setdefault(spectator.audience, None)
            self._start_directing()
        if spectator.sees_cards and room.late_join:
            self._newly_shown.add(own)
        self._outbox.change_topics(follow, _topics(follow, spectator))
        return True

    async def _remember_watchers(self) -> None:
        while players := set(self._newly_shown):
            await self._store.rooms.note_watchers(self._standings.room.code, players)
            self._newly_shown -= players

    def _feed(self, player: str, delay_s: int) -> Feed:
        return self._feeds.setdefault(player, {}).setdefault(delay_s, Feed(player, delay_s))

    def _all_feeds(self) -> list[Feed]:
        return [feed for feeds in self._feeds.values() for feed in feeds.values()]

    def _table(self, feed: Feed) -> bytes:
        return encode_push(feed.table(self._standings.room, self._store.now()))

    async def _load(self, feed: Feed, *, afresh: bool = False) -> None:
        async with feed.loading:
            if afresh or not feed.loaded:
                await feed.load(self._store, self._standings.room.code)
                if feed.loaded:
                    self._post_from(feed, self._table(feed))

    async def _keep_loading(self, feed: Feed, *, afresh: bool = False) -> None:
        while self._spectators:
            try:
                return await self._load(feed, afresh=afresh)
            except Unavailable:
                await asyncio.sleep(RETRY_S)
        return None

    def hear(self, player: str, at: int, seat: Seat, move: str | None, piles: View) -> None:
        if self._story and move:
            self._story.hear(player, seat, move)
        if feeds := self._feeds.get(player):
            for feed in feeds.values():
                feed.steps.append(FeedStep(at, seat, move, piles))
            self._wake()

    def hear_start(self, player: str) -> None:
        self.offer_tables()
        for feed in self._feeds.get(player, {}).values():
            if not feed.loaded:
                self._tasks.spawn(self._keep_loading(feed))

    def post(self, frames: bytes, *, compact: bool | None = None) -> None:
        """For all, or for those who take that form of the standings."""
        self._post(frames, _EVERYONE if compact is None else compact)

    def _post_from(self, feed: Feed, frames: bytes) -> None:
        self._post(frames, feed, *(audience for audience, feeds in self._in_focus.items() if feed in feeds))

    def _post(self, frames: bytes, *topics: Hashable) -> None:
        self._outbox.post(frames, *topics)
        self._wake()

    def _wake(self) -> None:
        if self._sender is None or self._sender.done():
            self._sender = self._tasks.spawn(self._deliver())

    async def _deliver(self) -> None:
        while self._spectators and (self._outbox.has_posts or any(f.is_behind for f in self._all_feeds())):
            try:
                await self._remember_watchers()
            except Unavailable:
                await asyncio.sleep(RETRY_S)
                continue
            now = self._store.now()
            for feed in self._all_feeds():
                for frame in feed.release(self._standings.room, now):
                    self._post_from(feed, encode_push(frame))
            await self._outbox.send()
            await asyncio.sleep(_REST_S + _REST_PER_SPECTATOR_S * self.size)

    def _start_directing(self) -> None:
        if self._shows and (self._director is None or self._director.done()):
            self._director = self._tasks.spawn(self._direct())

    async def _direct(self) -> None:
        while self._spectators and not all(show and show.over for show in self._shows.values()):
            with suppress(Unavailable):
                await self._post_scenes()
            await asyncio.sleep(_SCENE_EVERY_S + _SCENE_EVERY_PER_RACER_S * len(self._standings.seats))

    async def _post_scenes(self) -> None:
        room = self._standings.room
        if room.state in (State.LOBBY, State.COUNTDOWN):
            return
        story = self._story = self._story or Story(self._standings, self._store)
        if (clock_ms := await story.catch_up()) is None or story is not self._story:
            return
        for audience, earlier in list(self._shows.items()):
            show = self._shows[audience] = earlier or Show(room.code, room.rank_by, audience, story)
            scene = show.next_scene(clock_ms)
            if audience.cards:
                self._cut_to(audience, [self._feed(player, audience.delay_s) for player in show.focus])
            if frame := show.frame(scene):
                self._post(encode_push(frame), audience)

    def _cut_to(self, audience: Audience, feeds: list[Feed]) -> None:
        before, self._in_focus[audience] = self._in_focus.get(audience, []), feeds
        for feed in feeds:
            if feed not in before and feed.loaded:
                self._post(self._table(feed), audience)
            elif feed not in before:
                self._tasks.spawn(self._keep_loading(feed))


def _topics(follow: Follow, spectator: _Spectator) -> Topics:
    return frozenset((_EVERYONE, follow.compact, spectator.audience, *(spectator.feeds or ())))
