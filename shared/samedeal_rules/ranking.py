"""Who won: whether a game counts, the order of games, their ranks, and the points that ranks give.

Boards, records, history, series, clubs, ratings and `verify` all decide by these functions.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from typing import Literal

from .game import MAX_MOVES

RANK_BY = ("time", "score")

MAX_TIME_MS = 2**32 - 1
"""49 days. Longer games count as equally long."""
_TIER = (MAX_MOVES + 1) * (MAX_TIME_MS + 1)
UNRANKED = 102 * _TIER
"""Sort keys from here on are those of games that do not count."""


def counts(*, moves: int, flagged: bool) -> bool:
    """A game counts unless it has no move or is a flagged win."""
    return moves > 0 and not flagged


def sort_key(rank_by: str, *, moves: int, progress: int, time_ms: int, flagged: bool = False) -> int:
    """Lower is better, and equal keys share a rank. It is below 2**53, so a double holds it exactly.

    Games that do not count come after all that do: flagged wins, and then games with no move.
    """
    key = result_key(rank_by, moves=moves, progress=progress, time_ms=time_ms)
    if counts(moves=moves, flagged=flagged):
        return key
    return UNRANKED + (key % _TIER if moves else _TIER)


def result_key(rank_by: str, *, moves: int, progress: int, time_ms: int) -> int:
    """Wins by time or by moves; then the rest by progress, moves and time."""
    if rank_by not in RANK_BY:
        raise ValueError(f"rank_by is 'time' or 'score', not {rank_by!r}.")
    time_ms = min(time_ms, MAX_TIME_MS)
    if progress == 100 and rank_by == "time":
        return time_ms * (MAX_MOVES + 1) + moves
    tier = 0 if progress == 100 else 101 - progress
    return tier * _TIER + moves * (MAX_TIME_MS + 1) + time_ms


def ranks(keys: Mapping[str, int]) -> dict[str, int | None]:
    """Each player's rank from their sort key, best first. None for a game that does not count."""
    order = sorted(keys, key=lambda player: (keys[player], player))
    shared = shared_ranks(keys[player] for player in order)
    return {p: rank if keys[p] < UNRANKED else None for p, rank in zip(order, shared, strict=True)}


def shared_ranks(keys: Iterable[object]) -> list[int]:
    """The ranks of keys that are already in order: 1, 1, 3."""
    shared: list[int] = []
    previous = None
    for position, key in enumerate(keys, start=1):
        shared.append(shared[-1] if shared and key == previous else position)
        previous = key
    return shared


def points(ranks: Mapping[str, int | None]) -> dict[str, int]:
    """For each game that counts, one point, and one more for each such game that it beat.

    Only the order of the ranks matters, so they may be those of some of a room's players.
    """
    counted = {player: rank for player, rank in ranks.items() if rank is not None}
    in_order = sorted(counted.values())
    return {player: 1 + len(in_order) - bisect_right(in_order, rank) for player, rank in counted.items()}


def team_totals(points: Mapping[str, int], teams: Mapping[str, str | None], best: int) -> dict[str, int]:
    """Each team's points, which are those of its `best` best members. The highest comes first."""
    by_team: dict[str, list[int]] = {}
    for player, team in teams.items():
        if team is not None:
            by_team.setdefault(team, []).append(points.get(player, 0))
    totals = {team: sum(sorted(each, reverse=True)[:best]) for team, each in by_team.items()}
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def outcome(own_key: int, rival_key: int) -> Literal["won", "drawn", "lost"]:
    """How a match ends for one side. Two games that do not count draw."""
    own, rival = min(own_key, UNRANKED), min(rival_key, UNRANKED)
    return "drawn" if own == rival else "won" if own < rival else "lost"
