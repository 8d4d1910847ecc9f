"""The whole store, by subject."""

from typing import Literal

from samedeal.errors import Unavailable
from samedeal.model.room import Room
from samedeal.store import keys
from samedeal.store.bot_slots import BotSlots
from samedeal.store.broadcast import RecapStore, RecentRooms
from samedeal.store.client.database import Database
from samedeal.store.contests.calendar import Calendar
from samedeal.store.contests.clubs import ClubStore
from samedeal.store.contests.deals import Deals
from samedeal.store.contests.open_matches import OpenMatches
from samedeal.store.contests.series import SeriesStore
from samedeal.store.indexes import Nodes, PublicRooms, Queue
from samedeal.store.moderation import Moderation
from samedeal.store.outages import Outages
from samedeal.store.players.history import HistoryStore
from samedeal.store.players.honours import Honours
from samedeal.store.players.known_deals import KnownDeals
from samedeal.store.players.players import Players
from samedeal.store.players.ratings import Ratings
from samedeal.store.players.scrubber import Scrubber
from samedeal.store.players.sign_in import SignIn
from samedeal.store.reviews import ReviewStore
from samedeal.store.rooms.moves import MoveWriter
from samedeal.store.rooms.packing import Packing
from samedeal.store.rooms.rooms import Rooms


class Store:
    def __init__(self, db: Database) -> None:
        self.db = db
        """For store/ alone, which sends every command."""
        self.now = db.now
        self.rooms = Rooms(db)
        self.packing = Packing(db, self.rooms)
        self.players = Players(db)
        self.sign_in = SignIn(db, self.players)
        self.known_deals = KnownDeals(db, self.players)
        self.history = HistoryStore(db, self.players)
        self.honours = Honours(db, self.players)
        self.scrubber = Scrubber(db)
        self.ratings = Ratings(db)
        self.open_matches = OpenMatches(db)
        self.reviews = ReviewStore(db)
        self.recaps = RecapStore(db)
        self.recent = RecentRooms(db)
        self.calendar = Calendar(db)
        self.clubs = ClubStore(db, self.players)
        self.series = SeriesStore(db, self.players)
        self.moderation = Moderation(db)
        self.deals = Deals(db)
        self.outages = Outages(db)
        self.nodes = Nodes(db)
        self.public = PublicRooms(db)
        self.deadlines = Queue(db, keys.DUE, lease_ms=2000)
        self.finishing = Queue(db, keys.FINISHING, lease_ms=2000)
        self.bot_slots = BotSlots(db)
        self.bot_jobs = Queue(db, keys.BOT_JOBS, lease_ms=8000)

    async def count(self, what: str, who: str, window_s: int, amount: int = 1) -> tuple[int, int]:
        """Counts across all nodes. Returns the count, and the milliseconds left in its window."""
        count, left_ms = await self.db.run("count", [keys.counter(what, who)], window_s, amount)
        return count, left_ms

    async def within_rate(self, what: str, who: str, most: int, window_ms: int) -> bool:
        """Whether one more fits in a sliding window, across all nodes. If so, it is counted."""
        return bool(await self.db.run("within_rate", [keys.counter(what, who)], most, window_ms))

    async def memory(self) -> tuple[int, int]:
        """Bytes in use, and the most allowed or 0. On a cluster, those of one shard."""
        info = await self.db.call("INFO", "memory")
        return info["used_memory"], info["maxmemory"]

    def move_writer(self, room: Room, player: str) -> MoveWriter:
        return MoveWriter(self.db, self.outages, room, player)

    @property
    def is_connected(self) -> bool:
        return self.db.all_shards_answer

    async def health(self) -> Literal["ok", "full", "away"]:
        """Whether moves can be stored, found by a write."""
        try:
            await self.db.call("SET", keys.HEALTH, 1, "EX", 60)
        except Unavailable as error:
            return "full" if error.cause.startswith(("OOM", "MISCONF")) else "away"
        return "ok" if self.is_connected else "away"
