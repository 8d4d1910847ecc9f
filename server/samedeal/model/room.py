"""A room: one deal, its settings, and how far it has got."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from samedeal.model.match import MatchState
from samedeal.model.seat import Seat, Status
from samedeal_rules import HINTS, ranking

SEATS = 100
"""Seats in a live room. A room with no more than this is always read whole."""


class Mode(StrEnum):
    LIVE = "live"
    OPEN = "open"
    SOLO = "solo"


class State(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    FINISHED = "finished"


@dataclass(slots=True)
class Room:
    code: str
    game: str
    seed: str
    host: str | None
    created_at: int
    state: State = State.LOBBY
    seed_shown: bool = False
    proven: bool = False
    date: str | None = None
    unranked: bool = False
    practice: bool = False
    """The page dealt it, and keeps its clock."""
    first_try: bool = False
    """The player of a practice game neither typed its seed nor has played that deal before."""
    club: str | None = None
    """The club whose own deal of `date` this is."""
    series: str | None = None
    round: int | None = None
    match: MatchState | None = None

    chosen: dict[str, Any] = field(default_factory=dict)
    """The settings that the host gave. Those below are these with the defaults filled in."""
    mode: Mode = Mode.LIVE
    rank_by: str = "time"
    time_limit_s: int | None = None
    countdown_s: int = 0
    open_for_s: int | None = None
    public: bool = False
    watch_delay_s: int = 0
    sealed: bool = False
    play: bool = True
    max_undos: int | None = None
    max_hints: int = HINTS
    late_join: bool = False
    last_call_s: int | None = None
    idle_s: int | None = None

    starts_at: int | None = None
    closes_at: int | None = None
    ends_at: int | None = None
    idle_from: int | None = None
    """When the first person's game ended, in a room with `idle_s`."""
    opens_at: dict[str, int] = field(default_factory=dict)
    """When the table of each player with a handicap opens."""
    outage_end: int = 0
    """The end of the last outage that the times above have been moved past."""

    host_nodes: list[str] = field(default_factory=list)
    host_left: bool = False
    deputy_at: int | None = None
    deputy: str | None = None
    kicked: list[str] = field(default_factory=list)
    struck: dict[str, int] = field(default_factory=dict)
    """Whose games the operator has struck, each with its time in that player's history."""
    bots: dict[str, str] = field(default_factory=dict)
    """The level of each bot that the server plays here."""
    watchers: dict[str, int] = field(default_factory=dict)
    """How many watch, on each node."""
    rematch: list[str] | None = None
    """The code and the host claimed for the rematch. `next_room` is set once that room exists."""
    next_room: str | None = None

    rev: int = 0
    """Rises when the `room` frame changes."""
    version: int = 0
    """Rises with every change."""

    @property
    def finished(self) -> bool:
        return self.state == State.FINISHED

    def is_closed(self, now: int) -> bool:
        return self.finished or (self.closes_at is not None and now >= self.closes_at)

    def end_by(self, at: int) -> None:
        """Brings the end forward, for everyone."""
        if not self.finished:
            self.ends_at = min(at, self.ends_at or at)
            self.closes_at = min(self.ends_at, self.closes_at or at)

    def deadline(self, seat: Seat) -> int | None:
        """When this player's own time runs out. The room may end sooner."""
        if self.time_limit_s is None or seat.status != Status.PLAYING or seat.paused_at:
            return None
        return seat.origin + self.time_limit_s * 1000

    def end_of(self, seat: Seat) -> int | None:
        return min(filter(None, (self.deadline(seat), self.ends_at)), default=None)

    def sort_key(self, seat: Seat) -> int:
        """Lower is better, and equal keys share a rank."""
        return ranking.sort_key(
            self.rank_by, moves=seat.moves, progress=seat.progress, time_ms=seat.time_ms, flagged=seat.flagged
        )

    def ranks(self, seats: dict[str, Seat]) -> dict[str, int | None]:
        """The ranks among these seats, best first. Those who never started are left out."""
        return ranking.ranks({player: self.sort_key(seat) for player, seat in seats.items() if seat.started})

    def undos_left(self, seat: Seat) -> int | None:
        return None if self.max_undos is None else max(0, self.max_undos - seat.undos)

    def presences(self, seats: dict[str, Seat]) -> set[tuple[str, str]]:
        """Each node that the room names, with the player in question: none for the host and the watchers."""
        seated = {(node, player) for player, seat in seats.items() for node in seat.nodes}
        return seated | {(node, "") for node in (*self.host_nodes, *self.watchers)}
