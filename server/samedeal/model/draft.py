"""A room as it was read, with the changes that are about to be written."""

from dataclasses import dataclass, field
from typing import Any

from samedeal.errors import Refusal
from samedeal.model.room import Room
from samedeal.model.seat import Limit, Seat, Status


@dataclass
class Draft:
    room: Room
    now: int
    seats: dict[str, Seat] = field(default_factory=dict)
    """All of a small room's. Of a large one's, those asked for and some whose time is up."""
    total: int = 0
    running: int = 0
    logs: dict[str, bytes] = field(default_factory=dict)
    """Lines to append to each player's log."""
    proof: list[str] | None = None
    event: dict[str, Any] = field(default_factory=dict)
    """More for the event that the write publishes."""
    touched: set[str] = field(default_factory=set)

    def seat_of(self, player: str) -> Seat:
        if player not in self.seats:
            raise Refusal("kicked" if player in self.room.kicked else "not_seated")
        return self.seats[player]

    def running_seat(self, player: str) -> Seat:
        seat = self.seat_of(player)
        if seat.status != Status.PLAYING:
            raise Refusal("game_over" if seat.started else "not_started")
        return seat

    def started_seat(self, player: str) -> Seat:
        if not self.seats.get(player, Seat()).started:
            raise Refusal("no_such_player")
        return self.seats[player]

    def require_host(self, player: str) -> None:
        if self.room.host != player:
            raise Refusal("not_host")

    def put(self, player: str, seat: Seat, *, show_table: bool = False) -> None:
        rev = self.seats.get(player, seat).rev + 1
        self.remove(player)
        self.seats[player] = seat.replace(rev=rev)
        self._count(player, seat, +1)
        if show_table:
            self.event.setdefault("tables", []).append(player)

    def remove(self, player: str) -> None:
        if player in self.seats:
            self._count(player, self.seats.pop(player), -1)

    def end_game(self, player: str, status: Status, at: int, by: Limit | None = None) -> None:
        self.put(player, self.seats[player].replace(status=status, ended_at=at, ended_by=by), show_table=True)

    def _count(self, player: str, seat: Seat, step: int) -> None:
        self.touched.add(player)
        self.total += step
        self.running += step * (seat.status == Status.PLAYING)
