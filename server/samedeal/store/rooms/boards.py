"""A room's board: its players best first."""

from typing import NamedTuple

from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store.rooms.encoding import is_clean
from samedeal_rules.ranking import UNRANKED, shared_ranks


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
    """How many of their games count, and so have a rank."""
    page: list[Ranked]
    waiting: dict[str, Seat]
    you: Ranked | None
    position: int | None = None
    """The offset of the row in `you`, which ties make different from its rank."""


def rank(room: Room, seats: dict[str, Seat], *, ahead: int = 0, offset: int = 0) -> list[Ranked]:
    """Ranks seats that are in order. `ahead` are better than the first, and `offset` come before it."""
    keys = [room.sort_key(seat) for seat in seats.values()]
    ranks = (ahead + 1 if on_page == 1 else offset + on_page for on_page in shared_ranks(keys))
    return [
        Ranked(player, seat, its_rank if key < UNRANKED else None)
        for (player, seat), key, its_rank in zip(seats.items(), keys, ranks, strict=True)
    ]


def board_of(
    room: Room, seats: dict[str, Seat], offset: int, limit: int, waiting: int, player: str, *, clean: bool
) -> Board:
    """From all of a room's seats, what board.lua reads from its sorted sets. Ties are in order of id."""
    ranks = room.ranks({who: seat for who, seat in seats.items() if not clean or is_clean(seat)})
    shown, rows = list(ranks), [Ranked(who, seats[who], its_rank) for who, its_rank in ranks.items()]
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
