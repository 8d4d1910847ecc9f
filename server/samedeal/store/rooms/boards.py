"""A room's board: its players in order of place."""

from typing import NamedTuple

from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store.rooms.encoding import UNRANKED, is_clean, place


class Ranked(NamedTuple):
    player: str
    seat: Seat
    rank: int | None


class Board(NamedTuple):
    room: Room
    seated: int
    total: int
    """How many have started."""
    ranked: int
    """How many have a rank: a flagged win on a daily has none."""
    page: list[Ranked]
    waiting: dict[str, Seat]
    you: Ranked | None
    position: int | None = None
    """The offset of the row in `you`, which ties make different from its rank."""


def rank(room: Room, seats: dict[str, Seat], *, ahead: int = 0, offset: int = 0) -> list[Ranked]:
    """Ranks seats that are in order. `ahead` are better than the first, and `offset` come before it."""
    rows = []
    last_place, last_rank = None, ahead + 1
    for index, (player, seat) in enumerate(seats.items()):
        this_place = place(room, seat)
        if index and this_place != last_place:
            last_rank = offset + index + 1
        last_place = this_place
        rows.append(Ranked(player, seat, last_rank if this_place < UNRANKED else None))
    return rows


def board_of(
    room: Room, seats: dict[str, Seat], offset: int, limit: int, waiting: int, player: str, *, clean: bool
) -> Board:
    """From all of a room's seats, what board.lua reads from its sorted sets. Ties are in order of id."""
    shown = [who for who, seat in seats.items() if (is_clean(seat) if clean else seat.started)]
    shown.sort(key=lambda who: (place(room, seats[who]), who))
    rows = rank(room, {who: seats[who] for who in shown})
    arrivals = sorted((seat.joined_at, who) for who, seat in seats.items() if not seat.started)
    position = shown.index(player) if player in shown else None
    return Board(
        room,
        seated=len(seats),
        total=len(rows),
        ranked=sum(row.rank is not None for row in rows),
        page=rows[offset : offset + limit],
        waiting={who: seats[who] for _, who in arrivals[:waiting]},
        you=None if position is None else rows[position],
        position=position,
    )
