"""The moments of a race, and the scenes in which spectators and recaps are shown it."""

from msgspec import UNSET, Struct, UnsetType

from samedeal.model.seat import Status
from samedeal.protocol.base import Message, pushed
from samedeal.protocol.results import RankedRow


class Play(Struct):
    """A move, with the first card that it took and the card that it went onto."""

    move: str
    card: str | None
    onto: str | None


class Happening(Struct, tag_field="kind"):
    player: str
    time_ms: int
    moves: int
    """How many moves the player had made at the position in question."""


class Parted(Happening, tag="parted"):
    """Undone moves aside, two games were the same for `shared` moves, and then differed."""

    rival: str
    shared: int
    rival_moves: int
    plays: tuple[Play, Play] | None
    """What the player and the rival did there. Null for those who may see no cards."""


class Lead(Happening, tag="lead"):
    """The player has gone ahead of all others. The rival is second, and gains are of the last 20 s."""

    progress: int
    gain: int
    rival: str
    rival_moves: int
    rival_progress: int
    rival_gain: int


class Breakthrough(Happening, tag="breakthrough"):
    """The last `count` moves took the player from `before` to `progress`."""

    before: int
    progress: int
    count: int


class Think(Happening, tag="think"):
    seconds: int


class Undos(Happening, tag="undos"):
    """`count` moves were taken back in a row, which led back to the position after `moves`."""

    count: int


class Stuck(Happening, tag="dead_end"):
    progress: int


class LastCard(Happening, tag="last_card"):
    """The stock has run out, for the first time."""


class Finish(Happening, tag="finish"):
    status: Status
    progress: int
    rank: int | None
    """The player's rank just then, or null for a game that does not count."""


class Lost(Happening, tag="lost"):
    """In a review alone: the solver finds a win before this play, and none after it."""

    play: Play


Moment = Parted | Lead | Breakthrough | Think | Undos | Stuck | LastCard | Finish | Lost


class Scene(Struct):
    """A race at one reading of its clock. Racers are numbered by their position in `players`."""

    clock_ms: int
    rows: list[tuple[int, int, int]]
    """`[n, moves, progress]`, best first."""
    focus: list[int]
    """Whose tables matter most."""
    ends: list[Finish]
    """The games that have ended since the scene before."""
    moments: list[Moment]
    """What is worth telling since then."""


@pushed
class SceneFrame(Message, tag="scene", kw_only=True):
    room: str
    delay_s: int
    tables: bool
    """Whether the tables in focus are sent too."""
    over: bool
    scene: Scene
    first: bool
    """True when it builds on no earlier scene."""
    players: list[str] | UnsetType = UNSET


class Recap(Message, tag="recap"):
    room: str
    total: int
    players: list[RankedRow]
    scenes: list[tuple[int, Scene]]
    """Each with the time, in ms from the recap's start, at which to show it."""


class Coaching(Struct):
    at: int
    """The number of moves after which to try again."""
    moment: Moment
