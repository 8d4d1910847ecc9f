"""What a lower layer tells a higher one. `node.py` lists the handlers of each event, in order."""

from collections.abc import Awaitable, Callable
from typing import Generic, ParamSpec

from samedeal.live.connection import Connection
from samedeal.model.draft import Draft
from samedeal.model.room import Room
from samedeal.model.seat import Seat

P = ParamSpec("P")


class Event(Generic[P]):
    """Calling it awaits each handler in turn. One that raises stops the rest."""

    def __init__(self) -> None:
        self._handlers: list[Callable[P, Awaitable[object]]] = []

    def subscribe(self, *handlers: Callable[P, Awaitable[object]]) -> None:
        self._handlers += handlers

    async def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for handler in self._handlers:
            await handler(*args, **kwargs)


class SyncEvent(Generic[P]):
    """An event whose handlers do not wait."""

    def __init__(self) -> None:
        self._handlers: list[Callable[P, object]] = []

    def subscribe(self, *handlers: Callable[P, object]) -> None:
        self._handlers += handlers

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for handler in self._handlers:
            handler(*args, **kwargs)


class Events:
    def __init__(self) -> None:
        self.seat_requested: Event[Room, Connection] = Event()
        """Before a newcomer is seated. A handler may refuse."""
        self.room_left: Event[Room, Draft] = Event()
        """The room as it was, and what a `leave` has stored."""
        self.game_ended: Event[Room, str, Seat] = Event()
        """From the finished job, so its handlers must be idempotent."""
        self.room_finished: Event[Room] = Event()
        """From the finished job too, once every game of the room has been handled."""
        self.game_struck: Event[Room, str] = Event()
        """From the finished job too, and after `room_finished` if the room had finished. The seat is gone."""
        self.socket_closed: SyncEvent[Connection] = SyncEvent()
        self.player_renamed: SyncEvent[str, str] = SyncEvent()
        """The player, and the new name. Every node hears it."""
        self.player_banned: Event[str] = Event()
        """From a job, on one node."""
        self.player_deleted: Event[str] = Event()
        """It comes twice: before the player's tokens are voided, and after."""
