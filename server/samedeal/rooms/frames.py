"""What clients are told of rooms, seats and tables."""

from samedeal.model.kinds import kind_of
from samedeal.model.room import Room
from samedeal.model.seat import Seat, Status
from samedeal.protocol.base import extend
from samedeal.protocol.play import Moved, TableFrame
from samedeal.protocol.results import RankedRow
from samedeal.protocol.rooms import ListedRoom, RoomFrame, Row
from samedeal.store.rooms.boards import Board, Ranked
from samedeal.store.store import Store
from samedeal.wire import JsonObject
from samedeal_rules import View, commitment, start_score


def room_frame(room: Room) -> RoomFrame:
    return RoomFrame(
        room=room.code,
        rev=room.rev,
        game=room.game,
        kind=kind_of(room).name,
        mode=room.mode,
        state=room.state,
        host=room.host,
        deputy=room.deputy,
        **race_settings(room),
        open_for_s=room.open_for_s,
        play=room.play,
        unranked=room.unranked,
        practice=room.practice,
        club=room.club,
        series=room.series,
        round=room.round,
        match=room.match is not None,
        starts_at=room.starts_at,
        closes_at=room.closes_at,
        ends_at=room.ends_at,
        idle_from=room.idle_from,
        resumes_at=room.outage_end or None,
        opens_at=room.opens_at,
        commitment=commitment(room.game, room.seed),
        seed=room.seed if room.seed_shown or room.finished else None,
        proven_winnable=room.proven,
        date=room.date,
        next_room=room.next_room,
        spectators=sum(room.watchers.values()),
        **kind_of(room).room_fields(),
    )


def listed_room(room: Room, players: int, host_name: str) -> ListedRoom:
    return extend(room_frame(room), ListedRoom, players=players, host_name=host_name)


async def listed_rooms(store: Store, boards: list[Board]) -> list[ListedRoom]:
    names = await store.players.names({board.room.host or "" for board in boards})
    return [listed_room(board.room, board.seated, names[board.room.host or ""]) for board in boards]


def race_settings(room: Room) -> JsonObject:
    return {
        "rank_by": room.rank_by,
        "time_limit_s": room.time_limit_s,
        "countdown_s": room.countdown_s,
        "public": room.public,
        "watch_delay_s": room.watch_delay_s,
        "sealed": room.sealed,
        **house_rules(room),
    }


def house_rules(room: Room) -> JsonObject:
    return {
        "max_undos": room.max_undos,
        "max_hints": room.max_hints,
        "late_join": room.late_join,
        "last_call_s": room.last_call_s,
        "idle_s": room.idle_s,
    }


def row(room: Room, player: str, seat: Seat, name: str) -> Row:
    return Row(
        player=player,
        name=name,
        score=start_score(room.game) - seat.moves,
        moves=seat.moves,
        progress=seat.progress,
        runs=seat.runs,
        status=seat.status,
        ended_by=seat.ended_by,
        time_ms=seat.time_ms,
        hints_used=seat.hints,
        undos_used=seat.undos,
        joined_at=seat.joined_at,
        online=bool(seat.nodes) or player in room.bots,
        bot=seat.bot,
        flagged=seat.flagged,
        **kind_of(room).row_fields(player),
    )


def ranked_row(room: Room, ranked: Ranked, name: str) -> RankedRow:
    return extend(row(room, ranked.player, ranked.seat, name), RankedRow, rank=ranked.rank)


def table_frame(room: Room, player: str, seat: Seat, piles: View, undos: int, now: int) -> TableFrame:
    undos_left = room.undos_left(seat)
    undos = undos if undos_left is None else min(undos, undos_left)
    return TableFrame(
        room=room.code,
        player=player,
        game=room.game,
        piles=piles,
        moves=seat.moves,
        score=start_score(room.game) - seat.moves,
        progress=seat.progress,
        status=seat.status,
        ended_by=seat.ended_by,
        time_ms=seat.time_ms,
        elapsed_ms=seat.elapsed_ms(now),
        hints_left=room.max_hints - seat.hints,
        ends_at=room.end_of(seat),
        undos=undos if seat.status == Status.PLAYING else 0,
        undos_left=undos_left,
        idle_at=kind_of(room).idle_at(player, seat),
        paused=seat.status == Status.PLAYING and seat.paused_at > 0,
        resumes_at=room.outage_end or None,
    )


def moved_frame(room: Room, player: str, seat: Seat, move: str, piles: View) -> Moved:
    return Moved(
        room=room.code,
        player=player,
        move=move,
        piles=piles,
        moves=seat.moves,
        score=start_score(room.game) - seat.moves,
        progress=seat.progress,
        status=seat.status,
        time_ms=seat.time_ms,
    )
