"""Honest records, put together from the worked games, for tests to check or to forge."""

from samedeal_rules import Game, commitment
from tests.support.wins import winning_line

GAME = "spider1"
SEED, WIN = winning_line(GAME)


def row(player, rank, moves, *, ms_a_move=1000, status="resigned", flagged=False):
    game = Game(GAME, SEED)
    for move in moves:
        game.play(move)
    return {
        "player": player,
        "name": player.title(),
        "score": game.score,
        "moves": game.moves,
        "progress": game.progress,
        "status": "won" if game.won else status,
        "time_ms": len(moves) * ms_a_move,
        "hints_used": 0,
        "online": False,
        "bot": False,
        "flagged": flagged,
        "rank": rank,
        "replay": [[number * ms_a_move, move] for number, move in enumerate(moves, start=1)],
    }


def record(players, **changes):
    return {
        "format": 2,
        "room": "7K3M9QXD",
        "game": GAME,
        "mode": "live",
        "seed": SEED,
        "commitment": commitment(GAME, SEED),
        "rank_by": "time",
        "time_limit_s": 1800,
        "date": None,
        "total": len(players),
        "offset": 0,
        "players": players,
    } | changes


def race():
    """A quick win with an undo in it, a slow clean win, a tie, and someone who never moved."""
    return record(
        [
            row("ганна", 1, [WIN[0], "undo", *WIN]),
            row("zoë", 2, WIN, ms_a_move=2000),
            row("cy", 3, WIN[:30]),
            row("di", 3, WIN[:30], status="timeout"),
            row("ed", None, []) | {"name": ""},
        ]
    )


def crowd(size):
    """The pages of a room in which the first 99 are ranked by time, and all the others tie."""
    rows = [
        row(f"p{place}", min(place, 100), WIN[:1], ms_a_move=min(place, 100)) for place in range(1, size + 1)
    ]
    return [record(rows[at : at + 100], mode="open", total=size, offset=at) for at in range(0, size, 100)]
