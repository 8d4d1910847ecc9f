"""A room as it was read, with the changes that are about to be written."""

from typing import Any, Self

import orjson

from samedeal.errors import Refusal
from samedeal.rooms.frames import room_frame
from samedeal.store.model import Room, Seat
from samedeal.store.rooms import Change, Snapshot


class Draft:
    def __init__(self, before: Snapshot, room: Room | None = None) -> None:
        self.before = before
        self.now = before.now
        self.room = room or before.room()
        self.seats = dict(before.seats)
        """All of a small room's. Of a large one's, those asked for and some whose time is up."""
        self.total = before.total
        self.running = before.running
        self.logs: dict[str, bytes] = {}
        self.proof: list[str] | None = None
        self.news: dict[str, Any] = {}
        """More for the event that the write publishes."""
        self._touched: set[str] = set()

    @classmethod
    def of_new(cls, room: Room) -> Self:
        return cls(Snapshot(room.created_at, b"", 0, 0, {}), room)

    @property
    def changed(self) -> bool:
        return bool(self._touched) or self._room_changed

    @property
    def _room_changed(self) -> bool:
        return orjson.dumps(self.room) != self.before.doc

    def seat_of(self, player: str) -> Seat:
        if player not in self.seats:
            raise Refusal("kicked" if player in self.room.kicked else "not_seated")
        return self.seats[player]

    def require_host(self, player: str) -> None:
        if self.room.host != player:
            raise Refusal("not_host")

    def put(self, player: str, seat: Seat, *, show_table: bool = False) -> None:
        self._count(player, -1)
        self.seats[player] = seat._replace(rev=seat.rev + 1)
        self._count(player, +1)
        self._touched.add(player)
        if show_table:
            self.news.setdefault("tables", []).append(player)

    def remove(self, player: str) -> None:
        if player in self.seats:
            self._count(player, -1)
            del self.seats[player]
            self._touched.add(player)

    def _count(self, player: str, step: int) -> None:
        if seat := self.seats.get(player):
            self.total += step
            self.running += step * (seat.status == "playing")

    def seal(self, was: Room | None) -> Change:
        """The write that this draft amounts to. Call it once."""
        room, room_changed = self.room, self._room_changed
        seats = {player: self.seats.get(player) for player in self._touched}
        event = {"at": self.now, "seats": {player: seat and seat[:] for player, seat in seats.items()}}
        if room_changed:
            room.version += 1
            room.rev += was is None or room_frame(was) != room_frame(room)
            event["room"] = room
        return Change(room, room_changed, seats, event | self.news, self.logs, self.proof)
