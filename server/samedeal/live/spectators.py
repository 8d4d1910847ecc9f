"""A room's spectators on one node.

Their frames wait in one outbox, and leave as one write for each spectator, a few spectators at a time.
So a crowd of thousands never holds up a player's move for long.
"""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple

from samedeal.errors import Unavailable
from samedeal.live.connection import Follow
from samedeal.live.feed import Feed, Step
from samedeal.live.standings import Standings
from samedeal.live.standings_pusher import StandingsPusher
from samedeal.model.room import Room, State
from samedeal.model.seat import Seat, Status
from samedeal.store.store import Store
from samedeal.tasks import RETRY_S, Tasks
from samedeal.wire import encode_push
from samedeal_rules import View

MOST_TABLES = 8
_WRITES_A_SLICE = 40
_REST_S = 0.02
_REST_PER_SPECTATOR_S = 0.00005
_NOT_YET = 2**62


@dataclass(slots=True)
class _Spectator:
    wanted: tuple[str, ...] | None
    """The players whom they named. None asks for the leaders."""
    players: tuple[str, ...] | None = None
    """Whose tables they get, or None until the room has tables to show."""
    since: int = _NOT_YET
    """The first post that is news to them."""


class _Post(NamedTuple):
    number: int
    player: str | None
    """Whose table it shows. None is for everyone."""
    compact: bool | None
    """Which form of the standings it holds, if either."""
    frames: bytes

    def is_for(self, players: tuple[str, ...], compact: bool) -> bool:
        return self.player in (None, *players) and self.compact in (None, compact)


def _shows_tables(room: Room) -> bool:
    return room.finished or (room.state == State.PLAYING and not room.sealed)


class Spectators:
    def __init__(self, standings: Standings, pusher: StandingsPusher, store: Store, tasks: Tasks) -> None:
        self._standings = standings
        self._pusher = pusher
        self._store = store
        self._tasks = tasks
        self._spectators: dict[Follow, _Spectator] = {}
        self._feeds: dict[str, Feed] = {}
        self._outbox: list[_Post] = []
        self._posted = 0
        self._newly_shown: set[str] = set()
        """Those who are to see a table, and whom the room must remember first."""
        self._someone_waits = False
        """Whether some spectator is still waiting for the room to show tables."""
        self._sender: asyncio.Task[None] | None = None

    @property
    def size(self) -> int:
        return len(self._spectators)

    async def admit(self, follow: Follow, wanted: tuple[str, ...] | None) -> None:
        """Pushes the standings and the tables as they stand, and from then on all that follows."""
        spectator = self._spectators[follow] = _Spectator(wanted)
        while True:
            self._choose(follow, spectator)
            for player in spectator.players or ():
                await self._load(self._feeds[player])
            await self._remember_watchers()
            standings = await self._pusher.snapshot(compact=follow.connection.compact)
            if spectator.players is not None or not self._choose(follow, spectator):
                break
        feeds = [self._feeds[player] for player in spectator.players or ()]
        now = self._store.db.now()
        tables = [encode_push(feed.table(self._standings.room, now)) for feed in feeds if feed.loaded]
        follow.connection.push(b"".join([standings, *tables]))
        follow.listening, follow.compact = False, follow.connection.compact
        spectator.since = self._posted

    def shows_tables_to(self, follow: Follow) -> bool:
        return follow in self._spectators and bool(self._spectators[follow].players)

    def remove(self, follow: Follow) -> None:
        self._spectators.pop(follow, None)

    def bar(self, follows: list[Follow]) -> None:
        """Their player has taken a seat, by another socket."""
        for follow in follows:
            if follow in self._spectators:
                self._spectators[follow].players = ()

    def offer_tables(self) -> None:
        """Gives tables to those who came before there were any."""
        if not self._someone_waits or not _shows_tables(self._standings.room):
            return
        self._someone_waits = False
        known = set(self._feeds)
        for follow, spectator in self._spectators.items():
            self._choose(follow, spectator)
        for player in self._feeds.keys() - known:
            self._tasks.spawn(self._keep_loading(self._feeds[player]))

    def recover(self) -> None:
        for feed in self._feeds.values():
            self._tasks.spawn(self._keep_loading(feed, afresh=True))

    def _choose(self, follow: Follow, spectator: _Spectator) -> bool:
        """Decides, once, whose tables this spectator gets. Returns whether that is decided."""
        if spectator.players is None:
            seats, own = self._standings.seats, follow.connection.player
            started = [p for p in self._standings.ranking() if seats[p].started]
            if not _shows_tables(self._standings.room) or not started:
                self._someone_waits = True
                return False
            if own in seats and seats[own].status == Status.PLAYING:
                spectator.players = ()
            elif spectator.wanted is not None:
                spectator.players = spectator.wanted
            else:
                others = [player for player in started if player != own] or started
                spectator.players = tuple(others[:MOST_TABLES])
            if spectator.players and self._standings.room.late_join:
                self._newly_shown.add(own)
            for player in spectator.players:
                self._feeds.setdefault(player, Feed(player))
        return True

    async def _remember_watchers(self) -> None:
        while players := set(self._newly_shown):
            await self._store.rooms.note_watchers(self._standings.room.code, players)
            self._newly_shown -= players

    async def _load(self, feed: Feed, *, afresh: bool = False) -> None:
        async with feed.loading:
            if afresh or not feed.loaded:
                await feed.load(self._store, self._standings.room.code)
                if feed.loaded:
                    self.post(
                        encode_push(feed.table(self._standings.room, self._store.db.now())), feed.player
                    )

    async def _keep_loading(self, feed: Feed, *, afresh: bool = False) -> None:
        while self._spectators:
            try:
                return await self._load(feed, afresh=afresh)
            except Unavailable:
                await asyncio.sleep(RETRY_S)
        return None

    def hear(self, player: str, at: int, seat: Seat, move: str | None, piles: View) -> None:
        if feed := self._feeds.get(player):
            feed.steps.append(Step(at, seat, move, piles))
            self._wake()

    def hear_start(self, player: str) -> None:
        self.offer_tables()
        if (feed := self._feeds.get(player)) and not feed.loaded:
            self._tasks.spawn(self._keep_loading(feed))

    def post(self, frames: bytes, player: str | None = None, *, compact: bool | None = None) -> None:
        self._outbox.append(_Post(self._posted, player, compact, frames))
        self._posted += 1
        self._wake()

    def _wake(self) -> None:
        if self._sender is None or self._sender.done():
            self._sender = self._tasks.spawn(self._deliver())

    async def _deliver(self) -> None:
        while self._spectators and (self._outbox or any(f.loaded and f.steps for f in self._feeds.values())):
            try:
                await self._remember_watchers()
            except Unavailable:
                await asyncio.sleep(RETRY_S)
                continue
            now = self._store.db.now()
            for feed in self._feeds.values():
                for frame in feed.release(self._standings.room, now):
                    self.post(encode_push(frame), feed.player)
            if self._outbox:
                await self._send_outbox()
            await asyncio.sleep(_REST_S + _REST_PER_SPECTATOR_S * self.size)

    async def _send_outbox(self) -> None:
        posts, self._outbox = self._outbox, []
        batches: dict[tuple[tuple[str, ...], int, bool], bytes] = {}
        for count, follow in enumerate(list(self._spectators), start=1):
            if spectator := self._spectators.get(follow):
                players, since = spectator.players or (), max(spectator.since, posts[0].number)
                key = players, since, follow.compact
                if key not in batches:
                    due = (post for post in posts if post.number >= since)
                    batches[key] = b"".join(p.frames for p in due if p.is_for(players, follow.compact))
                if batches[key]:
                    follow.connection.push(batches[key])
            if count % _WRITES_A_SLICE == 0:
                await asyncio.sleep(0)
