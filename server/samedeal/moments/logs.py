"""One game as the moments are found from it: each move with its time and progress, and how it ended."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from samedeal.model.seat import Seat, Status
from samedeal_rules.ranking import sort_key


class Deal(NamedTuple):
    game: str
    seed: str
    rank_by: str


class Ending(NamedTuple):
    time_ms: int
    status: Status
    flagged: bool = False


@dataclass(slots=True)
class GameLog:
    """In `times` and `progress`, index N is the state after N moves."""

    moves: list[str] = field(default_factory=list)
    times: list[int] = field(default_factory=lambda: [0])
    progress: list[int] = field(default_factory=lambda: [0])
    ending: Ending | None = None

    def add(self, time_ms: int, progress: int, move: str) -> None:
        self.moves.append(move)
        self.times.append(time_ms)
        self.progress.append(progress)

    def end_as(self, seat: Seat) -> None:
        """Takes the ending from a seat, if its game is over and this log holds all of it."""
        if not seat.active and seat.moves == len(self.moves):
            time_ms = seat.time_ms if seat.status == Status.WON else seat.elapsed_ms(seat.ended_at)
            self.ending = Ending(time_ms, seat.status, seat.flagged)

    def moves_by(self, time_ms: int) -> int:
        return bisect_right(self.times, time_ms, lo=1) - 1

    def sort_key(self, rank_by: str, moves: int) -> int:
        """Where the game stood in the standings after so many moves."""
        flagged = self.ending is not None and self.ending.flagged and moves == len(self.moves)
        return sort_key(
            rank_by, moves=moves, progress=self.progress[moves], time_ms=self.times[moves], flagged=flagged
        )
