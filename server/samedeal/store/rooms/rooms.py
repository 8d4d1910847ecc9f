"""Reading and writing rooms. A write is a compare-and-set on what was read."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson
import structlog

from samedeal.errors import Refusal
from samedeal.model.kinds import kind_of
from samedeal.model.room import SEATS, Room
from samedeal.model.seat import Seat, Status
from samedeal.store import keys
from samedeal.store.client.database import Database
from samedeal.store.client.formats import FORMAT
from samedeal.store.rooms.boards import Board, board_of, rank
from samedeal.store.rooms.encoding import decode_room, decode_seat, encode_seat, is_clean
from samedeal.store.rooms.logs import LogMismatch, Logs
from samedeal.store.rooms.packed import PackedRoom, pack_room, unpack_room
from samedeal.store.rooms.seat_upgrade import in_format_1, upgrade_room, upgrade_seats
from samedeal.tasks import Locks
from samedeal_rules.ranking import UNRANKED

_logger = structlog.get_logger()

PARTS = ("room", "seats", "board", "clean", "waiting", "running", "ended", "logs")
"""A room's keys but for its plain logs, in the order that write.lua takes them."""

WHOLE_ROOM = "room"
"""Among the players whose games have ended, this stands for the room itself."""
STRUCK = "struck "
"""There too, this comes before a player whose game has been struck."""


class Snapshot(NamedTuple):
    now: int
    doc: bytes
    """The room as stored; empty if it is yet to be made."""
    total: int
    running: int
    seats: dict[str, Seat]
    packed: bytes = b""
    """What all this was unpacked from, if the room is packed."""
    stored_seats: Mapping[str, bytes] = {}
    """The seats as they were read, which is what a write compares. An older release wrote fewer fields."""

    def room(self) -> Room:
        return decode_room(self.doc)


@dataclass
class Change:
    room: Room
    room_changed: bool
    seats: dict[str, Seat | None]
    """None frees the seat, and deletes its log."""
    event: dict[str, Any]
    logs: dict[str, bytes] = field(default_factory=dict)
    proof: list[str] | None = None
    check_counts: bool = False
    valid_until: int | None = None
    ended: list[str] = field(default_factory=list)
    """Marks for the finished job."""


class Rooms:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._logs = Logs(db)
        self._upgrades = Locks()

    async def exists(self, code: str) -> bool:
        return bool(await self._db.call("EXISTS", keys.room(code)))

    async def read(self, code: str, *players: str) -> Snapshot | None:
        names = [keys.room(code, part) for part in ("room", "seats", "running")]
        reply = await self._db.run("read", names, SEATS, *players)
        if reply is None:
            return None
        if len(reply) == 2:
            now, packed = reply
            doc, seats, _ = unpack_room(packed)
            return Snapshot(now, doc, len(seats), 0, seats, packed)
        now, doc, total, running, found = reply
        stored = _by_player(found[::2], found[1::2])
        if old := in_format_1(stored):
            await upgrade_seats(self._db, code, old)
            return await self.read(code, *players)
        return Snapshot(now, doc, total, running, _decoded(stored), stored_seats=stored)

    async def log(self, code: str, player: str, seat: Seat) -> tuple[list[str], list[str]]:
        """The lines of a game's log, and their moves, as far as `seat` had played."""
        try:
            return await self._logs.read(code, player, seat)
        except LogMismatch:
            # After a failover or a strike the seat has changed too, and asking again helps.
            snapshot = await self.read(code, player)
            if not snapshot or player not in snapshot.seats or snapshot.seats[player].chain != seat.chain:
                raise
        _logger.error("a game's stored moves are damaged", player=player)
        raise Refusal("damaged")

    async def write(self, before: Snapshot, change: Change) -> bool:
        code = change.room.code
        plan, packed = _packed_plan(before, change) if before.packed else (_plan(before, change), b"")
        plan |= _strings(valid_until=change.valid_until, lifetime=kind_of(change.room).lifetime_s)
        plan["ended"] = change.ended
        names = [keys.room(code, part) for part in PARTS]
        names += [keys.log(code, seat["player"]) for seat in plan["seats"]]
        arguments = orjson.dumps(plan), orjson.dumps(change.event), before.packed, packed
        return bool(await self._db.run("write", names, *arguments))

    async def ended(self, code: str) -> list[str]:
        """Some of the marks that the finished job has yet to handle."""
        return [mark.decode() for mark in await self._db.call("SRANDMEMBER", keys.room(code, "ended"), SEATS)]

    async def clear_ended(self, code: str, marks: list[str]) -> None:
        await self._db.call("SREM", keys.room(code, "ended"), *marks)

    async def note_watchers(self, code: str, players: set[str]) -> None:
        """They have been shown a table, and so may take no late seat. A race lasts a day at most."""
        await self._db.call("SADD", keys.room(code, "watched"), *players)
        await self._db.call("EXPIRE", keys.room(code, "watched"), 2 * 86_400)

    async def has_watched(self, code: str, player: str) -> bool:
        return bool(await self._db.call("SISMEMBER", keys.room(code, "watched"), player))

    async def announce(self, code: str, event: dict[str, Any]) -> None:
        """Tells every node that follows the room, storing nothing."""
        await self._db.call("SPUBLISH", keys.room(code), orjson.dumps(event))

    async def listen(
        self, code: str, on_event: Callable[[bytes], None], on_gap: Callable[[], Awaitable[None]]
    ) -> None:
        await self._db.channels.subscribe(keys.room(code), on_event, on_gap)

    def stop_listening(self, code: str) -> None:
        self._db.channels.unsubscribe(keys.room(code))

    async def catch_up(self, code: str) -> None:
        """Returns once the events of all writes so far have been heard."""
        await (await self._db.mux_for(keys.room(code))).ask("PING")

    async def proof(self, code: str) -> list[str]:
        proof, packed = await self._db.call("HMGET", keys.room(code), "proof", "packed")
        return (unpack_room(packed).proof if packed else str((proof or b"").decode())).split()

    async def seats(self, code: str, players: list[str]) -> dict[str, Seat]:
        found = snapshot.seats if (snapshot := await self.read(code, *players)) else {}
        return {player: found[player] for player in players if player in found}

    async def board(
        self,
        code: str,
        offset: int = 0,
        limit: int = 0,
        *,
        waiting: int = 0,
        player: str = "",
        clean: bool = False,
    ) -> Board | None:
        """With `clean`, only games that are over and used no undo and no hint, ranked among themselves."""
        names = [
            keys.room(code, part) for part in ("room", "seats", "clean" if clean else "board", "waiting")
        ]
        while reply := await self._db.run("board", names, offset, limit, waiting, player, UNRANKED):
            if isinstance(reply, bytes):
                doc, seats, _ = unpack_room(reply)
                return board_of(decode_room(doc), seats, offset, limit, waiting, player, clean=clean)
            doc, stored_format, (seated, total, ranked), parts, ahead_of_page, ahead_of_own, position = reply
            if int(stored_format or 1) < FORMAT:
                await self._upgrade(code)
                continue
            page, first_waiting, own = (_decoded(_by_player(*part)) for part in parts)
            room = decode_room(doc)
            rows = rank(room, page, ahead=ahead_of_page, offset=offset)
            you = rank(room, own, ahead=ahead_of_own)[0] if own else None
            return Board(room, seated, total, ranked, rows, first_waiting, you, position)
        return None

    async def _upgrade(self, code: str) -> None:
        """The first to ask does the work, and the others wait for it."""
        lock = self._upgrades.of(code)
        first = not lock.locked()
        async with lock:
            if first:
                await upgrade_room(self._db, code)


def _by_player(players: list[bytes], stored: list[bytes]) -> dict[str, bytes]:
    return {player.decode(): seat for player, seat in zip(players, stored, strict=True)}


def _decoded(stored: dict[str, bytes]) -> dict[str, Seat]:
    return {player: decode_seat(seat) for player, seat in stored.items()}


def _plan(before: Snapshot, change: Change) -> dict[str, Any]:
    """What write.lua is to check and to store."""
    room = change.room
    fields = _strings(format=None if before.doc else FORMAT)
    if change.room_changed:
        fields |= _strings(doc=orjson.dumps(room), ends_at=room.ends_at or "", idle_from=room.idle_from)
    if change.proof is not None:
        fields["proof"] = " ".join(change.proof)
    # A solo game's log must get the same lifetime as its room, whatever changed.
    seats = {**before.seats, **change.seats} if kind_of(room).capacity == 1 else change.seats
    counts = f"{before.total} {before.running}" if change.check_counts else None
    return _strings(doc_was=before.doc, counts=counts) | {
        "fields": fields,
        "seats": [_seat_plan(player, before, change, seat) for player, seat in seats.items()],
    }


def _packed_plan(before: Snapshot, change: Change) -> tuple[dict[str, Any], bytes]:
    """A packed room stays packed through a strike, a rematch or a visit."""
    seats = {player: seat for player, seat in {**before.seats, **change.seats}.items() if seat}
    freed = [{"player": player, "was": ""} for player in before.seats.keys() - seats.keys()]
    proof = unpack_room(before.packed).proof if change.proof is None else " ".join(change.proof)
    packed = pack_room(PackedRoom(orjson.dumps(change.room), seats, proof))
    return {"doc_was": "", "fields": {}, "seats": freed}, packed


def _seat_plan(player: str, before: Snapshot, change: Change, seat: Seat | None) -> dict[str, Any]:
    plan = _strings(player=player, was=before.stored_seats.get(player, ""))
    if seat is None:
        return plan
    waiting = not seat.started
    return plan | _strings(
        **{"is": encode_seat(seat)},
        log=change.logs.get(player),
        sort_key=None if waiting else change.room.sort_key(seat),
        clean_key=change.room.sort_key(seat) if is_clean(seat) else None,
        waiting_since=seat.joined_at if waiting else None,
        running_until=(change.room.deadline(seat) or "+inf") if seat.status == Status.PLAYING else None,
    )


def _strings(**values: str | bytes | int | None) -> dict[str, Any]:
    """Lua's JSON reader would round large numbers, and its null is not nil."""
    return {
        name: value.decode() if isinstance(value, bytes) else str(value)
        for name, value in values.items()
        if value is not None
    }
