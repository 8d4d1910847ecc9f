"""How well, and how fast, each level of bot plays."""

import random
from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    spider_effort: int
    """How many positions it looks into before it moves."""
    lanes_width: int
    """How many plans it weighs at once in Shady Lanes. With 0 it does not use its memory of the stock."""
    move_s: float
    """The mean time over a move."""
    leaf_s: float
    """The mean time over turning one card of the Shady Lanes stock."""

    def pause(self, game: str, move: str) -> float:
        """Seconds to take over this move: uneven, as a person is."""
        leafing = game == "shady-lanes" and move == "deal"
        return (self.leaf_s if leafing else self.move_s) * random.triangular(0.5, 1.8, 0.7)


LEVELS = {
    "easy": Level(spider_effort=2, lanes_width=0, move_s=4.5, leaf_s=0.9),
    "medium": Level(spider_effort=12, lanes_width=2, move_s=2.8, leaf_s=0.7),
    "hard": Level(spider_effort=150, lanes_width=24, move_s=1.5, leaf_s=0.5),
}
