"""The order of players in a room."""

from collections.abc import Iterable

RANK_BY = ("time", "score")

RankKey = tuple[int, int, int, int]


def rank_key(rank_by: str, *, won: bool, score: int, progress: int, time_ms: int) -> RankKey:
    """Sorts best first. Players with equal keys share a rank."""
    if rank_by not in RANK_BY:
        raise ValueError(f"rank_by is 'time' or 'score', not {rank_by!r}.")
    if not won:
        return 1, -progress, -score, time_ms
    return (0, 0, time_ms, -score) if rank_by == "time" else (0, 0, -score, time_ms)


def shared_ranks(keys: Iterable[object]) -> list[int]:
    """The ranks of keys that are already in order: 1, 1, 3."""
    ranks: list[int] = []
    previous = None
    for place, key in enumerate(keys, start=1):
        ranks.append(ranks[-1] if ranks and key == previous else place)
        previous = key
    return ranks
