"""All that one node's requests share."""

import asyncio
import secrets

from samedeal import metrics
from samedeal.rooms.bots import Bots
from samedeal.rooms.days import Days
from samedeal.rooms.dealer import Dealer
from samedeal.rooms.guests import Guests
from samedeal.rooms.hubs import Hubs
from samedeal.rooms.ledger import Ledger
from samedeal.rooms.limits import Limits
from samedeal.rooms.presence import Presence
from samedeal.rooms.ticker import Ticker
from samedeal.rooms.tracks import Tracks
from samedeal.settings import Settings
from samedeal.store.store import Store
from samedeal.tasks import Tasks

_HELLOS_AT_ONCE = 32


class House:
    def __init__(self, settings: Settings, store: Store, build: str, own_url: str) -> None:
        self.settings = settings
        self.store = store
        self.build = build
        self.node = secrets.token_hex(4)
        self.moves_stored = 0
        """Since the metrics were last brought up to date, which costs too much to do for each move."""
        self.door = asyncio.Semaphore(_HELLOS_AT_ONCE)
        """A crowd that reconnects together comes in by turns, so those already in can play meanwhile."""
        self.tasks = Tasks()
        self.ticker = Ticker()
        self.days = Days(settings.timezone)
        self.ledger = Ledger(store)
        self.limits = Limits(store, enabled=settings.rate_limits)
        self.hubs = Hubs(self)
        self.presence = Presence(self)
        self.guests = Guests(store, self.hubs)
        self.tracks = Tracks(store)
        self.dealer = Dealer(store, self.ledger)
        self.bots = Bots(store, self.tasks, own_url)

    def count_moves(self) -> None:
        metrics.MOVES.inc(self.moves_stored)
        self.moves_stored = 0
