"""The hot path's write: one script for a move that does not end its game."""

from collections.abc import Callable
from typing import Any

import orjson
from msgspec.structs import replace

from samedeal.errors import Unavailable
from samedeal.model.kinds import kind_of
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store import keys
from samedeal.store.client import scripts
from samedeal.store.client.database import Database
from samedeal.store.client.multiplexer import Command
from samedeal.store.outages import Outages
from samedeal.store.rooms.encoding import encode_seat
from samedeal_rules.ranking import MAX_TIME_MS

_SHA = scripts.ALL["move"].sha


class MoveWriter:
    """Stores one player's moves in one room."""

    __slots__ = ("_call", "_db", "_lifetime", "_outages", "_player", "_room", "_room_key")

    def __init__(self, db: Database, outages: Outages, room: Room, player: str) -> None:
        self._db = db
        self._outages = outages
        self._room = room
        self._player = player
        self._lifetime = kind_of(room).lifetime_s or ""
        names = [keys.room(room.code, part) for part in ("room", "seats", "board")]
        names += [keys.log(room.code, player), keys.room(room.code, "running")]
        self._room_key = names[0]
        self._call: Command = ("EVALSHA", _SHA, len(names), *names)

    def send(
        self,
        seat: Seat,
        after: Seat,
        move: str,
        event: dict[str, Any],
        done: Callable[[Seat | None, int], None],
        *,
        batch: bool,
    ) -> None:
        """Calls `done` with the new seat and the move's time, or with None if it may not be stored.

        Raises `Unavailable` if nothing was sent. The script adds `at` and `seats` to `event`.
        """
        shard = self._db.shard_for(self._room_key)
        mux, outages = shard.mux, self._outages.of(shard)
        if mux is None or mux.closed or not outages.clock_is_current(self._room, seat.outages_known_until):
            raise Unavailable
        # A move that an outage catches on its way must not be stored with the outage on its clock.
        valid_until = min(outages.complete_until, self._room.deadline(seat) or outages.complete_until)

        def on_reply(reply: Any) -> None:
            if type(reply) is list:
                done(replace(after, time_ms=reply[1]), reply[0])
            else:
                done(None, 0)

        command: Command = (
            *self._call,
            self._db.script_context(),
            self._player,
            seat.origin,
            valid_until,
            (self._room.idle_s or 0) * 1000,
            self._lifetime,
            encode_seat(seat),
            encode_seat(after).partition(b",")[2],
            self._room.sort_key(after) - min(after.time_ms, MAX_TIME_MS),  # The script adds the time.
            f"{after.progress} {move}\n",
            orjson.dumps(event)[:-1],
        )
        mux.send(command, on_reply, batch=batch, write=True)
