"""What the bots think with. A brain is shown views, and so cannot use a card that a player has not seen."""

from random import Random
from typing import Protocol

from samedeal.bot_levels import Level
from samedeal.client.brains.lanes import LANES, LanesBrain
from samedeal.client.brains.spider import COLUMNS, SpiderBrain
from samedeal_rules import View


class Brain(Protocol):
    def choose(self, view: View) -> str | None:
        """The next move, or None to resign. The next view must be the table after that move."""


def new_brain(game: str, level: Level, habit: int = 0) -> Brain:
    """A brain for one game, from any position.

    `habit` picks the order in which it reads the columns, 0 being left to right. That settles its ties,
    so that two bots of one level on one deal soon play different games.
    """
    if game == "shady-lanes":
        return LanesBrain(level.lanes_width, _order(habit, len(LANES)))
    return SpiderBrain(level.spider_effort, _order(habit, COLUMNS))


def _order(habit: int, count: int) -> list[int]:
    return Random(habit).sample(range(count), count) if habit else list(range(count))
