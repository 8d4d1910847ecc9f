"""Rooms and their standings."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from samedeal.model.kinds.kind import KindName
from samedeal.model.match import Outcome, Pairing
from samedeal.model.room import Mode, State
from samedeal.model.seat import Limit, Status
from samedeal.protocol.base import Message, Named, pushed

REACTION_NAMES = ("wave", "clap", "wow", "oops", "fire", "gg")


class WithRaceSettings(Message):
    """The settings that a room and a series share."""

    rank_by: Literal["time", "score"]
    time_limit_s: int | None
    countdown_s: int
    public: bool
    watch_delay_s: int
    sealed: bool
    max_undos: int | None
    max_hints: int
    late_join: bool
    last_call_s: int | None
    idle_s: int | None


class MatchStart(Struct):
    player: str
    at: int


@pushed
class RoomFrame(WithRaceSettings, tag="room", kw_only=True):
    room: str
    rev: int
    game: str
    kind: KindName
    mode: Mode
    state: State
    host: str | None
    deputy: str | None
    open_for_s: int | None
    play: bool
    unranked: bool
    practice: bool
    club: str | None
    series: str | None
    round: int | None
    match: bool
    starts_at: int | None
    closes_at: int | None
    ends_at: int | None
    idle_from: int | None
    resumes_at: int | None
    opens_at: dict[str, int]
    commitment: str
    seed: str | None
    proven_winnable: bool
    date: str | None
    next_room: str | None
    spectators: int
    pairing: Pairing | UnsetType = UNSET
    starts: list[MatchStart] | UnsetType = UNSET
    rated: bool | UnsetType | None = UNSET
    annulled: bool | UnsetType = UNSET


class ListedRoom(RoomFrame, kw_only=True):
    players: int
    host_name: str


class LookedUpRoom(ListedRoom, kw_only=True):
    you: Status | None


class Row(Named, kw_only=True):
    score: int
    moves: int
    progress: int
    runs: int
    status: Status
    ended_by: Limit | None
    time_ms: int
    hints_used: int
    undos_used: int
    joined_at: int
    online: bool
    bot: bool
    flagged: bool
    n: int | UnsetType = UNSET
    rating: int | UnsetType = UNSET
    provisional: bool | UnsetType = UNSET
    still_provisional: bool | UnsetType = UNSET
    refund: int | UnsetType | None = UNSET
    rating_change: int | UnsetType | None = UNSET
    outcome: Outcome | UnsetType | None = UNSET


@pushed
class StandingsFrame(Message, tag="standings"):
    room: str
    order: list[str]
    rows: list[Row]


@pushed
class Tick(Message, tag="tick"):
    """Each row is `[n, moves, progress, time_ms]`."""

    room: str
    rows: list[tuple[int, int, int, int]]
    order: list[int] | UnsetType = UNSET


@pushed
class OutageFrame(Message, tag="outage"):
    """The server cannot store this room's moves. A `room` push follows when it can again."""

    room: str


@pushed
class Kicked(Message, tag="kicked"):
    room: str


@pushed
class ReactionFrame(Message, tag="reaction"):
    room: str
    player: str
    reaction: str
