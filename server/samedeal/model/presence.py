"""Who has a socket in a room, on which node, and what that does to their clock."""

from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.model.room import Room, State
from samedeal.model.seat import Status


def set_present(draft: Draft, player: str, node: str, present: bool, since: int | None = None) -> None:
    seat = draft.seats.get(player)
    if seat is None or (node in seat.nodes) == present:
        return
    seat = seat.replace(nodes=tuple(_with_or_without(list(seat.nodes), node, present)))
    if seat.status == Status.PLAYING and kind_of(draft.room).pauses:
        if not seat.nodes and not seat.paused_at:
            left_at = min(since or draft.now, draft.now)
            seat = seat.replace(paused_at=max(left_at, seat.origin + seat.time_ms, seat.outage_end))
        elif seat.nodes and seat.paused_at:
            seat = seat.replace(origin=seat.origin + max(0, draft.now - seat.paused_at), paused_at=0)
    draft.put(player, seat)


def set_host_present(room: Room, node: str, present: bool) -> None:
    """This matters only in a lobby."""
    room.host_nodes = _with_or_without(room.host_nodes, node, present and room.state == State.LOBBY)


def drop_dead_nodes(draft: Draft, last_beats: dict[str, int]) -> None:
    for node, last_beat in last_beats.items():
        for player in list(draft.seats):
            set_present(draft, player, node, False, last_beat)
        set_host_present(draft.room, node, False)
        draft.room.watchers.pop(node, None)


def _with_or_without(nodes: list[str], node: str, present: bool) -> list[str]:
    return sorted({*nodes, node} if present else set(nodes) - {node})
