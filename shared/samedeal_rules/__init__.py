"""The rules of Same Deal's games. Pure: no I/O, no clock, the standard library only.

What `__all__` names is public and is described in docs/rules.md. The submodules are internal.
"""

from .game import HINTS, MAX_MOVES, Game, legal_moves
from .games import GAMES, read_seed, start_score
from .moves import MalformedMove, Move, parse_move
from .records import BadRecord, Verified, verify_record
from .refusals import IllegalMove
from .shuffle import commitment, normalize_seed
from .solver import solve
from .table import PileView, View

__all__ = [
    "GAMES",
    "HINTS",
    "MAX_MOVES",
    "BadRecord",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "PileView",
    "Verified",
    "View",
    "commitment",
    "legal_moves",
    "normalize_seed",
    "parse_move",
    "read_seed",
    "solve",
    "start_score",
    "verify_record",
]
