"""Reading and writing rooms. A write succeeds only if what was read still stands."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from samedeal.errors import Unavailable
from samedeal.model.kinds import kind_of
from samedeal.model.room import SEATS, Room
from samedeal.model.seat import Seat, Status, chain_of
from samedeal.store import keys
from samedeal.store.connection import Database
from samedeal.store.model import UNRANKED, decode_room, decode_seat, encode_seat, place

WHOLE_ROOM = "room"
"""Among the players whose games have ended, this stands for the room itself."""


class Snapshot(NamedTuple):
    now: int
    doc: bytes
    """The room as stored; empty if it is yet to be made."""
    total: int
    running: int
    seats: dict[str, Seat]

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


class Rooms:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def exists(self, code: str) -> bool:
        return bool(await self._db.call("EXISTS", keys.room(code)))

    async def read(self, code: str, *players: str) -> Snapshot | None:
        names = [keys.room(code, part) for part in ("room", "seats", "running")]
        reply = await self._db.run("read", names, SEATS, *players)
        if reply is None:
            return None
        now, doc, total, running, found = reply
        return Snapshot(now, doc, total, running, _seats(found[::2], found[1::2]))

    async def write(self, before: Snapshot, change: Change) -> bool:
        room, kind = change.room, kind_of(change.room)
        fields = {}
        if change.room_changed:
            fields = {"doc": orjson.dumps(room).decode(), "ends_at": str(room.ends_at or "")}
            fields |= {"idle_from": str(room.idle_from)} if room.idle_from else {}
        if change.proof is not None:
            fields["proof"] = " ".join(change.proof)
        # A solo game's log must get the same lifetime as its room, whatever changed.
        seats = {**before.seats, **change.seats} if kind.capacity == 1 else change.seats
        plan = _strings(
            doc_was=before.doc,
            valid_until=change.valid_until,
            counts=f"{before.total} {before.running}" if change.check_counts else None,
            lifetime=kind.lifetime_s,
        ) | {
            "fields": fields,
            "ended": change.ended,
            "seats": [_seat_plan(player, before, change, seat) for player, seat in seats.items()],
        }
        names = [
            keys.room(room.code, part) for part in ("room", "seats", "board", "waiting", "running", "ended")
        ]
        names += [keys.log(room.code, player) for player in seats]
        return bool(await self._db.run("write", names, orjson.dumps(plan), orjson.dumps(change.event)))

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
        await (await self._db.link_for(keys.room(code))).ask("PING")

    async def log(self, code: str, player: str, seat: Seat) -> tuple[list[str], list[str]]:
        """The lines of a game's log, and their moves, as far as `seat` had played."""
        if not seat.moves:
            return [], []
        text = (await self._db.call("GET", keys.log(code, player)) or b"").decode()
        moves = text.split()[3 : 4 * seat.moves : 4]
        if chain_of(moves) != seat.chain:
            raise Unavailable("the log changed while it was read")
        return text.splitlines()[: seat.moves], moves

    async def proof(self, code: str) -> list[str]:
        return str((await self._db.call("HGET", keys.room(code), "proof") or b"").decode()).split()

    async def seats(self, code: str, players: list[str]) -> dict[str, Seat]:
        return _seats(
            [player.encode() for player in players],
            await self._db.call("HMGET", keys.room(code, "seats"), *players),
        )

    async def board(
        self, code: str, offset: int = 0, limit: int = 0, *, waiting: int = 0, player: str = ""
    ) -> Board | None:
        names = [keys.room(code, part) for part in ("room", "seats", "board", "waiting")]
        reply = await self._db.run("board", names, offset, limit, waiting, player, UNRANKED)
        if reply is None:
            return None
        doc, total, ranked, page, ahead_of_page, first_waiting, own, ahead_of_own, seated = reply
        room = decode_room(doc)
        you = None
        if own and (seat := decode_seat(own)).started:
            you = rank(room, {player: seat}, ahead=ahead_of_own)[0]
        rows = rank(room, _seats(*page), ahead=ahead_of_page, offset=offset)
        return Board(room, seated, total, ranked, rows, _seats(*first_waiting), you)

    async def claim_solution(self, code: str, player: str, at: int) -> bool:
        """True for the one caller who should now search."""
        return bool(await self._db.call("SET", _solution(code, player, at), "", "NX", "EX", 30))

    async def solution(self, code: str, player: str, at: int) -> dict[str, Any] | None:
        stored = await self._db.call("GET", _solution(code, player, at))
        return None if stored is None else orjson.loads(stored or b"{}")

    async def keep_solution(self, code: str, player: str, at: int, line: list[str] | None) -> None:
        await self._db.call("SET", _solution(code, player, at), orjson.dumps({"line": line}), "EX", 3600)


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


def _solution(code: str, player: str, at: int) -> str:
    return keys.room(code, f"solution:{player}:{at}")


def _seats(players: list[bytes], stored: list[bytes | None]) -> dict[str, Seat]:
    return {player.decode(): decode_seat(seat) for player, seat in zip(players, stored, strict=True) if seat}


def _seat_plan(player: str, before: Snapshot, change: Change, seat: Seat | None) -> dict[str, Any]:
    was = before.seats.get(player)
    plan = _strings(player=player, was=encode_seat(was) if was else "")
    if seat is None:
        return plan
    waiting = not seat.started
    return plan | _strings(
        **{"is": encode_seat(seat)},
        log=change.logs.get(player),
        place=None if waiting else place(change.room, seat),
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
