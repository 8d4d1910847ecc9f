"""What requests know of one socket."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from samedeal.model.seat import Seat
from samedeal.rooms.tables import Table

Job = Callable[[], Awaitable[None]]

PLAYER_GONE = 4001


class Connection(ABC):
    __slots__ = ("address", "bot", "compact", "cookie_token", "follows", "name", "player", "tables", "token")

    def __init__(self, address: str) -> None:
        self.address = address
        self.player = ""
        """Empty until `hello`."""
        self.name = ""
        self.token = ""
        self.cookie_token = ""
        self.bot = False
        self.compact = False
        self.follows: dict[str, Follow] = {}
        self.tables: dict[str, Table] = {}

    @abstractmethod
    def push(self, frames: bytes) -> None:
        """Sends encoded pushes: at once, or after the reply that is being worked out."""

    @abstractmethod
    def hold_pushes(self) -> None:
        """Until the next reply, which they then follow in the same write."""

    @abstractmethod
    def enqueue(self, job: Job) -> None:
        """Runs a job between this socket's requests, so that the two never share a table."""

    @abstractmethod
    def will_send(self, request_type: str) -> bool:
        """Whether such a request waits behind the one that is being answered."""

    @property
    @abstractmethod
    def closed(self) -> bool: ...

    @abstractmethod
    def dismiss(self, code: int) -> None:
        """Closes the socket, after the reply that is being worked out."""


@dataclass(slots=True, eq=False)
class Follow:
    """One socket's interest in one room."""

    connection: Connection
    code: str
    joined: bool = False
    """It came to play, and so counts as the player's presence."""
    listening: bool = False
    """It gets pushes straight from the hub, and not as a spectator."""
    compact: bool = False
    """The form of the standings that it was last given whole."""
    standings_seen: int = -1
    seat_shown: Seat | None = None
    """The seat whose table went out with a reply, and so need not follow that write's event."""
    missed_move: int = 0
    """The seat's `rev` at the last move that another socket made while this one was not listening."""
