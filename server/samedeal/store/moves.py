"""The hot path's write: one script for a move that does not end its game."""

from collections.abc import Callable
from typing import Any

import orjson

from samedeal.errors import Unavailable
from samedeal.store import keys, scripts
from samedeal.store.connection import Database
from samedeal.store.link import Command
from samedeal.store.model import Room, Seat, extend_chain, unfinished_place
from samedeal.store.rooms import lifetime_s

_SHA = scripts.ALL["move"].sha


class MoveWriter:
    """Stores one player's moves in one room."""

    __slots__ = ("_call", "_db", "_lifetime", "_player", "_room", "_room_key")

    def __init__(self, db: Database, room: Room, player: str) -> None:
        self._db = db
        self._room = room
        self._player = player
        self._lifetime = lifetime_s(room) or ""
        names = [keys.room(room.code, part) for part in ("room", "seats", "board")]
        names += [keys.log(room.code, player), keys.room(room.code, "running")]
        self._room_key = names[0]
        self._call: Command = ("EVALSHA", _SHA, len(names), *names)

    def send(
        self,
        seat: Seat,
        move: str,
        progress: int,
        runs: int,
        event: dict[str, Any],
        done: Callable[[Seat | None, int], None],
        *,
        gather: bool,
    ) -> None:
        """Calls `done` with the new seat and the move's time, or with None if it may not be stored.

        Raises `Unavailable` if nothing was sent. The script adds `at` and `seats` to `event`.
        """
        link = self._db.shard_for(self._room_key).link
        if link is None or link.closed:
            raise Unavailable
        rest = (seat.rev + 1, extend_chain(seat.chain, move), seat.moves + 1, progress, runs, *seat[6:])

        def on_reply(reply: Any) -> None:
            if type(reply) is list:
                done(Seat._make((reply[1], *rest)), reply[0])
            else:
                done(None, 0)

        command: Command = (
            *self._call,
            self._db.shift_ms,
            self._player,
            seat.origin,
            seat.deadline(self._room) or "",
            self._lifetime,
            seat.encode(),
            orjson.dumps(rest)[1:],
            unfinished_place(progress, seat.moves + 1),
            f"{progress} {move}\n",
            orjson.dumps(event)[:-1],
        )
        link.send(command, on_reply, gather=gather, write=True)
