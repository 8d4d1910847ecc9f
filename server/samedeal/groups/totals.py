"""From the places of rounds or days to totals, ranks and teams' totals. Pure.

Places are what is true. A tally is a cache of them, and is worked out again when one changes.
"""

from bisect import insort
from collections import Counter
from collections.abc import Mapping
from typing import Self

from msgspec import Struct

from samedeal.groups.members import Member
from samedeal.model.room import Room
from samedeal.model.seat import Seat, Status
from samedeal.protocol.groups import TeamRow
from samedeal_rules import ranking


class Places(Struct, omit_defaults=True):
    """How one round or one day ended, among a group's members."""

    room: str
    ranks: dict[str, int | None]
    """Everyone who took a seat. None for a game that does not count."""
    cleared: list[str] = []
    counts: bool = True
    """False on a club's day off, and on one when no game counted."""
    run: int = 0
    """For a round: how often its series had begun again."""

    @classmethod
    def of(cls, room: Room, seats: dict[str, Seat], *, counts: bool = True, run: int = 0) -> Self:
        ranks = room.ranks(seats) | {player: None for player, seat in seats.items() if not seat.started}
        cleared = [player for player, seat in seats.items() if seat.status == Status.WON and seat.counts]
        return cls(room.code, ranks, cleared, counts, run)


class Total(Struct, array_like=True, gc=False):
    points: int = 0
    firsts: int = 0
    played: int = 0
    wins: int = 0
    last_points: int = 0
    before: tuple[int, int] = (0, 0)
    """Points and first places before the last round or day."""
    best: list[int] = []
    """With `Tally.best_of`, the points that add up, lowest first."""


class Tally(Struct, omit_defaults=True):
    firsts_break_ties: bool = False
    best_of: int | None = None
    counted: list[str] = []
    """The names under which the places are stored: rooms' codes, or dates."""
    totals: dict[str, Total] = {}

    def emptied(self) -> "Tally":
        return Tally(self.firsts_break_ties, self.best_of)

    def add(self, name: str, places: Places) -> None:
        points = ranking.points(places.ranks)
        first, cleared = min(filter(None, places.ranks.values()), default=None), set(places.cleared)
        self.counted.append(name)
        for total in self.totals.values():
            total.last_points, total.before = 0, (total.points, total.firsts)
        for player, earned in points.items():
            total = self.totals.get(player) or self.totals.setdefault(player, Total())
            total.last_points = earned
            total.points += earned
            total.firsts += places.ranks[player] == first
            total.played += 1
            total.wins += player in cleared
            if self.best_of:
                insort(total.best, earned)
                if len(total.best) > self.best_of:
                    total.points -= total.best.pop(0)


class Scoreboard(Struct):
    """A series' or a season's totals, with all that ranks them. The protocol calls it `table`."""

    tally: Tally
    members: dict[str, Member]
    """With the leavers who have points."""
    teams: list[str]
    team_best: int
    barred: set[str]
    """Removed or banned: they keep their points, and have no rank."""
    lists_only_scorers: bool = False

    @property
    def listed(self) -> list[str]:
        return [p for p in self.members if p in self.tally.totals or not self.lists_only_scorers]

    def total(self, player: str) -> Total:
        return self.tally.totals.get(player) or Total()

    def ranks(self) -> dict[str, int | None]:
        """Best first, and equals in the order of joining."""
        totals = {player: self.total(player) for player in self.listed}
        return self._ranked({player: (total.points, total.firsts) for player, total in totals.items()})

    def last_ranks(self) -> dict[str, int | None]:
        """Before the last round or day. Empty if that was the first."""
        if len(self.tally.counted) < 2:
            return {}
        return self._ranked({player: self.total(player).before for player in self.listed})

    def team_table(self) -> list[TeamRow]:
        points = {player: total.points for player, total in self.tally.totals.items()}
        totals = ranking.team_totals(points, {p: m.team for p, m in self.members.items()}, self.team_best)
        sizes = Counter(member.team for member in self.members.values() if not member.left)
        order = sorted(self.teams, key=lambda team: -totals.get(team, 0))
        ranks = ranking.shared_ranks(totals.get(team, 0) for team in order)
        return [
            TeamRow(r, team, totals.get(team, 0), sizes[team]) for r, team in zip(ranks, order, strict=True)
        ]

    def _ranked(self, scores: Mapping[str, tuple[int, int]]) -> dict[str, int | None]:
        keys = {
            p: (-points, -firsts * self.tally.firsts_break_ties) for p, (points, firsts) in scores.items()
        }
        by_joining = sorted(keys, key=lambda player: self.members[player].number)
        order = sorted((player for player in by_joining if player not in self.barred), key=keys.__getitem__)
        ranks: dict[str, int | None] = dict(
            zip(order, ranking.shared_ranks(map(keys.get, order)), strict=True)
        )
        return ranks | {player: None for player in by_joining if player in self.barred}
