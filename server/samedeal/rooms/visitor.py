"""What the rooms know of one socket."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from samedeal.rooms.hub import Follow
    from samedeal.rooms.tables import Table

Job = Callable[[], Awaitable[None]]

PLAYER_GONE = 4001


class Visitor(ABC):
    __slots__ = ("address", "bot", "follows", "name", "player", "tables", "token")

    def __init__(self, address: str) -> None:
        self.address = address
        self.player = ""
        """Empty until `hello`."""
        self.name = ""
        self.token = ""
        self.bot = False
        self.follows: dict[str, Follow] = {}
        self.tables: dict[str, Table] = {}

    @abstractmethod
    def push(self, frames: bytes) -> None:
        """Sends encoded pushes: at once, or after the reply that is being worked out."""

    @abstractmethod
    def enqueue(self, job: Job) -> None:
        """Runs a job between this socket's requests, so that the two never share a table."""

    @abstractmethod
    def dismiss(self, code: int) -> None:
        """Closes the socket, after the reply that is being worked out."""
