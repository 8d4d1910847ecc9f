"""The few moments of one game that its player can learn most from."""

from collections.abc import Sequence

from msgspec.structs import replace

from samedeal.moments.logs import Ending, GameLog
from samedeal.protocol.broadcast import Coaching, Lead, Lost, Moment, Parted, Think, Undos

MOST = 3


def move_for_move(log: GameLog, *, second: bool) -> GameLog:
    """The game on a clock that counts moves, to compare games that are ranked by score."""
    times = [0, *(1000 * count + second for count in range(1, len(log.times)))]
    ending = log.ending and Ending(times[-1], log.ending.status, log.ending.flagged)
    return GameLog(log.moves, times, log.progress, ending)


def coach(
    player: str, log: GameLog, winner: str, found: Sequence[Moment], lost: Lost | None
) -> list[Coaching]:
    """`found` are the moments of this game and a rival's, and `winner` is the better of the two."""
    lead = next((moment for moment in reversed(found) if isinstance(moment, Lead)), None)
    own = [moment for moment in found if moment.player == player]
    choices = (
        lost,
        lead if lead and lead.player == winner else None,
        max((m for m in own if isinstance(m, Undos)), key=lambda undos: undos.count, default=None),
        next((moment for moment in found if isinstance(moment, Parted)), None),
        _longest_think(log, own),
    )
    chosen = [Coaching(_moves_of(player, moment), moment) for moment in choices if moment][:MOST]
    return sorted(chosen, key=lambda coaching: coaching.at)


def _moves_of(player: str, moment: Moment) -> int:
    return (
        moment.rival_moves if isinstance(moment, Lead | Parted) and moment.player != player else moment.moves
    )


def _longest_think(log: GameLog, own: Sequence[Moment]) -> Think | None:
    thinks = [
        replace(think, seconds=(log.times[think.moves + 1] - log.times[think.moves]) // 1000)
        for think in own
        if isinstance(think, Think) and think.moves < len(log.moves)
    ]
    return max(thinks, key=lambda think: think.seconds, default=None)
