"""What the players were told, and what was measured."""

from collections import Counter, defaultdict


class History:
    def __init__(self):
        self.faults = Counter()
        self.acknowledged = {}
        self.dailies = defaultdict(set)
        self.series = []
        self.rounds = self.leagues = self.matches = self.handlers_cut_short = 0
        self.refused_in_s = []
        self.resumed_in_s = []

    @property
    def moves(self):
        return sum(len(moves) for players in self.acknowledged.values() for moves in players.values())

    def add(self, other):
        """Adds up the figures of two runs."""
        self.acknowledged |= other.acknowledged
        for name in vars(self).keys() - {"acknowledged", "dailies"}:
            setattr(self, name, getattr(self, name) + getattr(other, name))
