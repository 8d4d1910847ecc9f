"""What the bots think with. A brain is shown views, and so cannot use a card that a player has not seen."""

from typing import Protocol

from samedeal.client.brains.lanes import LanesBrain
from samedeal.client.brains.spider import SpiderBrain
from samedeal.client.levels import Level
from samedeal_rules import View


class Brain(Protocol):
    def choose(self, view: View) -> str | None:
        """The next move, or None to resign. The next view must be the table after that move."""


def new_brain(game: str, level: Level) -> Brain:
    """A brain for one game, from any position."""
    if game == "shady-lanes":
        return LanesBrain(level.lanes_width)
    return SpiderBrain(level.spider_effort)
