"""How well, and how fast, each level of bot plays. How it thinks is each game's own business."""

from dataclasses import dataclass
from random import Random

from samedeal_rules import MAX_MOVES, Game
from samedeal_rules.brain import Brain, Skill
from samedeal_rules.games import variant_named
from samedeal_rules.moves import DEAL

_CHANCE = Random()


@dataclass(frozen=True)
class Level:
    skill: Skill
    move_s: float
    """The mean time over a move."""
    leaf_s: float
    """The mean time over a `deal`, in games where the player leafs through the stock."""

    def brain(self, game: str, habit: int = 0) -> Brain:
        return variant_named(game).brain(self.skill, habit)

    def pause(self, game: str, move: str, chance: Random = _CHANCE) -> float:
        """Seconds to take over this move: uneven, as a person is."""
        variant = variant_named(game)
        mean_s = self.leaf_s if variant.cycles_stock and move == DEAL else self.move_s
        return mean_s * variant.bot_slowness * chance.triangular(0.5, 1.8, 0.7)

    def play_out(self, game: str, seed: str, habit: int = 0) -> Game:
        """The game as this bot leaves it: won, or where it would resign."""
        played, brain = Game(game, seed), self.brain(game, habit)
        while not played.won and played.moves < MAX_MOVES and (move := brain.choose(played.view())):
            played.play(move)
        return played

    def timed_game(self, game: str, seed: str) -> list[tuple[int, str, int]]:
        """That game as `(time_ms, move, progress)`, at this bot's pace. It is the same every time."""
        replay, chance, time_ms, timed = Game(game, seed), Random(seed), 0, []
        for move in self.play_out(game, seed).history:
            replay.play(move)
            time_ms += round(1000 * self.pause(game, move, chance))
            timed.append((time_ms, move, replay.progress))
        return timed


LEVELS = {
    "easy": Level(Skill.EASY, move_s=4.5, leaf_s=0.9),
    "medium": Level(Skill.MEDIUM, move_s=2.8, leaf_s=0.7),
    "hard": Level(Skill.HARD, move_s=1.5, leaf_s=0.5),
}
