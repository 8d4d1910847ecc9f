"""A room's standings as this node knows them, and what has changed since they were last sent."""

from samedeal.model.room import SEATS, Room
from samedeal.model.seat import Seat
from samedeal.rooms.frames import row
from samedeal.store.model import UNRANKED, place
from samedeal.store.rooms import Board
from samedeal.store.store import Store
from samedeal.wire import Frame, encode


class Standings:
    """A small room is kept whole, from its events. Of a large one only the top is kept, and read again
    whenever an event could have changed it, so that a move costs the same on a board of any size."""

    __slots__ = ("_changed", "_keys", "_large", "_stale", "names", "order", "room", "seats", "serial")
    room: Room

    def __init__(self) -> None:
        self.seats: dict[str, Seat] = {}
        self.names: dict[str, str] = {}
        self.order: list[str] = []
        self.serial = 0
        """Rises with each change."""
        self._keys: dict[str, tuple[int, str]] = {}
        self._changed: set[str] = set()
        self._large = False
        self._stale = False

    @property
    def needs_reading(self) -> bool:
        return self._stale or not self.seats.keys() <= self.names.keys()

    def put(self, player: str, seat: Seat | None) -> bool:
        """Returns whether the standings may have changed."""
        room, was = self.room, self.seats.get(player)
        if seat and was and seat.rev <= was.rev:
            return False
        if self._large:
            near_top = seat and (
                len(self.order) < SEATS or _key(room, player, seat) < self._keys[self.order[-1]]
            )
            self._stale = bool(self._stale or was or near_top)
            return self._stale
        if seat is None:
            self.seats.pop(player, None)
        elif was or len(self.seats) < SEATS:
            self.seats[player] = seat
        else:
            self._sort()
            self._large = self._stale = True
            return True
        self.touch(player)
        return True

    def touch(self, player: str) -> None:
        self._changed.add(player)
        self.serial += 1

    def replace(self, board: Board) -> None:
        seats = {ranked.player: ranked.seat for ranked in board.page} | board.waiting
        self._large = self._large or board.seated > SEATS
        seats = dict(list(seats.items())[:SEATS])
        for player in seats.keys() | self.seats.keys():
            if seats.get(player) != self.seats.get(player):
                self.touch(player)
        self.seats = seats
        self._sort()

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
        self._sort()
        return self.order

    async def everything(self, store: Store) -> bytes:
        """All the rows. Nothing may be awaited between this and the socket's starting to listen."""
        await self.read_missing(store)
        return encode(self._frame(self.ranking()))

    def take_changes(self) -> Frame | None:
        if not self._changed:
            return None
        self._sort()
        changed, self._changed = self._changed, set()
        for player in changed - self.seats.keys():
            self.names.pop(player, None)
        return self._frame([player for player in self.order if player in changed])

    def _sort(self) -> None:
        for player in self._changed:
            if seat := self.seats.get(player):
                self._keys[player] = _key(self.room, player, seat)
            else:
                self._keys.pop(player, None)
        self.order = sorted(self._keys, key=self._keys.__getitem__)

    def _frame(self, players: list[str]) -> Frame:
        rows = [row(self.room, player, self.seats[player], self.names[player]) for player in players]
        return {"type": "standings", "room": self.room.code, "order": self.order, "rows": rows, "push": True}


async def read_top(store: Store, code: str) -> Board | None:
    return await store.rooms.board(code, 0, SEATS, waiting=SEATS)


def _key(room: Room, player: str, seat: Seat) -> tuple[int, str]:
    """As Redis orders them: those who have started, and then those who wait."""
    return 2 * UNRANKED + seat.joined_at if not seat.started else place(room, seat), player
