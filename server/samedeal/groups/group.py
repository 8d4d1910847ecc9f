"""The document that a series and a club both are. Pure."""

from collections.abc import Set

from msgspec import Struct, field, structs

from samedeal.errors import Refusal
from samedeal.groups.members import Membership
from samedeal.groups.titles import Title
from samedeal.groups.totals import Places, Scoreboard, Tally
from samedeal.protocol.groups import Honour, Notice


class Delivery(Struct, omit_defaults=True):
    """An entry of the outbox: a write to a player's keys, which a group's own write cannot reach."""

    player: str
    notice: Notice | None = None
    honour: Honour | None = None
    withdrawn: bool = False


class Group(Membership, kw_only=True):
    code: str
    game: str
    name: str | None = None
    name_locked: bool = False
    """The operator has fixed it."""
    rev: int = 0
    tally: Tally = field(default_factory=Tally)
    """Of the running series or season."""
    titles: list[Title] = field(default_factory=list)
    """Newest first."""
    outbox: list[Delivery] = field(default_factory=list)

    @property
    def shown_teams(self) -> list[str]:
        """With those that are gone, but hold a title."""
        return list(dict.fromkeys([*self.teams, *(row.team for title in self.titles for row in title.teams)]))

    def rename(self, name: str | None) -> None:
        if self.name_locked and name != self.name:
            raise Refusal("name_locked")
        self.name = name

    def scoreboard(self, banned: Set[str], tally: Tally | None = None) -> Scoreboard:
        tally = tally or self.tally
        shown = {p: member for p, member in self.members.items() if not member.left or p in tally.totals}
        return Scoreboard(tally, shown, self.teams, self.team_best, shown.keys() & {*banned, *self.removed})

    def set_tally(self, tally: Tally, now: int) -> None:
        """Whoever has points has a row, even after leaving."""
        self.tally = tally
        for player in tally.totals:
            if player not in self.members:
                self.admit(player, now).left = True

    def queue_honours(self, title: Title, before: Title | None = None) -> None:
        had = before.honoured if before else []
        for player, team in [
            each for each in [*had, *title.honoured] if (each in had) != (each in title.honoured)
        ]:
            honour = structs.replace(title.honour, team=team)
            self.outbox.append(Delivery(player, honour=honour, withdrawn=(player, team) in had))

    def keeps(self, places: Places) -> bool:
        """Whether a round or a day is still listed once a strike has left it with these places."""
        return True

    def title_key(self, name: str, places: Places) -> str | None:
        """That of the series or season to which these places belong, in case it has finished."""
        raise NotImplementedError
