"""A room's standings as this node knows them."""

from samedeal.model.room import SEATS, Room
from samedeal.model.seat import Seat
from samedeal.protocol.rooms import StandingsFrame
from samedeal.rooms.frames import row
from samedeal.store.rooms.boards import Board
from samedeal.store.store import Store
from samedeal_rules.ranking import UNRANKED


class Standings:
    """A small room is kept whole, from its events. Of a large one only the top is kept, and read again
    whenever an event could have changed it, so that a move costs the same on a board of any size."""

    __slots__ = (
        "_keys",
        "_large",
        "_order",
        "_stale",
        "_trackers",
        "_unsorted",
        "edition",
        "names",
        "room",
        "seats",
        "serial",
    )
    room: Room

    def __init__(self) -> None:
        self.seats: dict[str, Seat] = {}
        self.names: dict[str, str] = {}
        self.serial = 0
        """Rises with each change."""
        self.edition = 0
        """Rises when every row changes."""
        self._keys: dict[str, tuple[int, str]] = {}
        self._order: list[str] = []
        self._unsorted: set[str] = set()
        self._trackers = [self._unsorted]
        self._large = False
        self._stale = False

    @property
    def needs_reading(self) -> bool:
        return self._stale or not self.seats.keys() <= self.names.keys()

    def has_heard(self, player: str, seat: Seat | None) -> bool:
        """Whether this state of a seat is in. A large room's top comes from the store instead."""
        return self._large or self.seats.get(player) == seat

    def put(self, player: str, seat: Seat | None) -> bool:
        """Returns whether the standings may have changed."""
        room, was = self.room, self.seats.get(player)
        if seat and was and seat.rev <= was.rev:
            return False
        if self._large:
            near_top = seat and (
                len(self._order) < SEATS or _key(room, player, seat) < self._keys[self._order[-1]]
            )
            self._stale = bool(self._stale or was or near_top)
            return self._stale
        if seat is None:
            self.seats.pop(player, None)
        elif was or len(self.seats) < SEATS:
            self.seats[player] = seat
        else:
            self.ranking()
            self._large = self._stale = True
            return True
        self.touch(player)
        return True

    def track_changes(self) -> set[str]:
        """A set that from now on gains each player whose row may have changed."""
        changed: set[str] = set()
        self._trackers.append(changed)
        return changed

    def touch(self, player: str) -> None:
        self.serial += 1
        for changed in self._trackers:
            changed.add(player)

    def touch_all(self) -> None:
        """For a change of the room that shows in its rows."""
        self.edition += 1
        for player in self.seats:
            self.touch(player)

    def replace(self, board: Board) -> None:
        seats = {ranked.player: ranked.seat for ranked in board.page} | board.waiting
        self._large = self._large or board.seated > SEATS
        seats = dict(list(seats.items())[:SEATS])
        for player in seats.keys() | self.seats.keys():
            if seats.get(player) != self.seats.get(player):
                self.touch(player)
        self.seats = seats
        self.ranking()

    async def read_missing(self, store: Store) -> None:
        if self._stale:
            self._stale = False
            try:
                board = await read_top(store, self.room.code)
            except BaseException:
                self._stale = True
                raise
            if board:
                self.replace(board)
        while unnamed := self.seats.keys() - self.names.keys():
            # A rename that is heard during the read is the newer of the two.
            self.names = await store.players.names(unnamed) | self.names

    def ranking(self) -> list[str]:
        """The list is never changed in place, so a caller may keep it."""
        if self._unsorted:
            for player in self._unsorted:
                if seat := self.seats.get(player):
                    self._keys[player] = _key(self.room, player, seat)
                else:
                    self._keys.pop(player, None)
                    self.names.pop(player, None)
            self._unsorted.clear()
            self._order = sorted(self._keys, key=self._keys.__getitem__)
        return self._order

    def frame(self, players: list[str]) -> StandingsFrame:
        rows = [row(self.room, player, self.seats[player], self.names[player]) for player in players]
        return StandingsFrame(self.room.code, self.ranking(), rows, push=True)


async def read_top(store: Store, code: str) -> Board | None:
    return await store.rooms.board(code, 0, SEATS, waiting=SEATS)


def _key(room: Room, player: str, seat: Seat) -> tuple[int, str]:
    """As Redis orders them: those who have started, and then those who wait."""
    return 2 * UNRANKED + seat.joined_at if not seat.started else room.sort_key(seat), player
