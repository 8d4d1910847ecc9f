"""A whole game: its rules, and the hints, solver and bot that it inherits or replaces with better ones."""

from collections.abc import Iterator

from .brain import Brain, HintFollower, Skill
from .exhaustive import GiveUp, best_first
from .lookahead import Hint, general_hints, look_ahead
from .rules import Rules
from .table import Table


class Variant(Rules):
    title: str
    """In English, as it reads within a sentence. Link previews use it."""
    order = 100
    """Games are listed by this, then by name."""
    bot_slowness = 1.0
    """How long a bot takes over a move, compared with Spider."""
    hint_effort = 5000
    """How many times `search` may ask whether to give up, when it looks for a hint. Aim at under a second."""

    def read_seed(self, seed: str) -> str:
        """What a typed seed, once normalized, means in this game. It may raise ValueError."""
        return seed

    def hints(self, known: Table) -> Iterator[Hint]:
        """Useful moves, best first, given only what the player has seen."""
        return general_hints(self, known)

    def is_stuck(self, known: Table) -> bool:
        """Whether it is sure, from what the player has seen, that only undo helps."""
        return look_ahead(self, known).stuck

    def search(self, table: Table, give_up: GiveUp) -> list[str] | None:
        """A win for one who knows every card. A game with a quicker way of its own tries that first."""
        return best_first(self, table, give_up)

    def brain(self, skill: Skill, habit: int) -> Brain:
        """What a bot plays one game with, from any position. `habit` settles its ties."""
        return HintFollower(self, self.hints, skill, habit)
