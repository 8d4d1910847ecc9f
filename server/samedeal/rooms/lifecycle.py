"""What time and absence do to a room. Every write settles a room first, so no deadline depends on a timer."""

from samedeal.rooms.draft import Draft
from samedeal.store.model import Room, Seat

DEPUTY_AFTER_MS = 30_000
OVERTIME_MS = 3_600_000
"""How long a game may run on after its open room has closed."""


def settle(draft: Draft) -> None:
    room = draft.room
    if room.state == "lobby":
        _choose_deputy(draft)
        return
    room.deputy = room.deputy_at = None
    if room.state == "countdown" and room.starts_at and draft.now >= room.starts_at:
        room.state = "playing"
        for player in list(draft.seats):
            begin_game(draft, player, room.starts_at)
    if room.state == "playing":
        for player, seat in list(draft.seats.items()):
            if seat.status == "playing" and (end := seat.ends_at(room)) and draft.now >= end:
                end_game(draft, player, "timeout", max(end, seat.origin))
        if _is_over(draft):
            room.state = "finished"


def room_deadlines(room: Room) -> set[int]:
    if room.state == "finished":
        return set()
    starts_at = room.starts_at if room.state == "countdown" else None
    return set(filter(None, (starts_at, room.deputy_at, room.closes_at, room.ends_at)))


def seat_deadlines(room: Room, seats: dict[str, Seat]) -> set[int]:
    return set(filter(None, (seat.deadline(room) for seat in seats.values())))


def is_closed(room: Room, now: int) -> bool:
    return room.state == "finished" or (room.closes_at is not None and now >= room.closes_at)


def begin_game(draft: Draft, player: str, at: int) -> None:
    seat = draft.seats[player]
    away = draft.room.pauses and not seat.nodes
    draft.put(
        player, seat._replace(status="playing", origin=at, paused_at=at if away else 0), show_table=True
    )


def end_game(draft: Draft, player: str, status: str, at: int) -> None:
    draft.put(player, draft.seats[player]._replace(status=status, ended_at=at), show_table=True)


def set_present(draft: Draft, player: str, node: str, present: bool, since: int | None = None) -> None:
    """Notes whether the player has a socket on that node, and stops or restarts their clock to suit."""
    seat = draft.seats.get(player)
    if seat is None or (node in seat.nodes) == present:
        return
    seat = seat._replace(nodes=tuple(_with_or_without(list(seat.nodes), node, present)))
    if draft.room.pauses and seat.status == "playing":
        if not seat.nodes and not seat.paused_at:
            seat = seat._replace(
                paused_at=max(min(since or draft.now, draft.now), seat.origin + seat.time_ms)
            )
        elif seat.nodes and seat.paused_at:
            seat = seat._replace(origin=seat.origin + max(0, draft.now - seat.paused_at), paused_at=0)
    draft.put(player, seat)


def set_host_present(room: Room, node: str, present: bool) -> None:
    """This matters only in a lobby."""
    room.host_nodes = _with_or_without(room.host_nodes, node, present and room.state == "lobby")


def drop_dead_nodes(draft: Draft, last_beats: dict[str, int]) -> None:
    for node, last_beat in last_beats.items():
        for player in list(draft.seats):
            set_present(draft, player, node, False, last_beat)
        set_host_present(draft.room, node, False)
        draft.room.watchers.pop(node, None)


def _with_or_without(nodes: list[str], node: str, present: bool) -> list[str]:
    return sorted({*nodes, node} if present else set(nodes) - {node})


def _is_over(draft: Draft) -> bool:
    if draft.running:
        return False
    if draft.room.mode == "live" or is_closed(draft.room, draft.now):
        return True
    return draft.room.mode == "solo" and any(not seat.active for seat in draft.seats.values())


def _choose_deputy(draft: Draft) -> None:
    room = draft.room
    online = [
        (seat.joined_at, player)
        for player, seat in draft.seats.items()
        if seat.nodes and not seat.bot and player != room.host
    ]
    if not online or (room.host_nodes and not room.host_left):
        room.deputy = room.deputy_at = None
        return
    if not room.host_left and not room.deputy:
        room.deputy_at = room.deputy_at or draft.now + DEPUTY_AFTER_MS
        if draft.now < room.deputy_at:
            return
    room.deputy, room.deputy_at = min(online)[1], None
