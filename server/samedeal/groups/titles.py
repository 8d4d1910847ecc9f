"""Who won a series or a season, and the honours that this gives. Pure."""

from msgspec import Struct, structs

from samedeal.groups.members import Member
from samedeal.groups.totals import Scoreboard, Total
from samedeal.protocol.groups import Honour, TeamRow


class Champion(Struct, array_like=True):
    member: Member
    total: Total
    last_rank: int | None


class Title(Struct, omit_defaults=True):
    key: str
    """The name under which its final scoreboard is stored. Empty if its rounds are no longer known."""
    honour: Honour
    champions: dict[str, Champion] = {}
    teams: list[TeamRow] = []
    honoured: list[tuple[str, str | None]] = []
    """Each player whose page shows it, with their team if it is the team's."""

    def awarded_by(self, scoreboard: Scoreboard) -> "Title":
        scorers, last_ranks = scoreboard.tally.totals, scoreboard.last_ranks()
        champions = {
            p: Champion(
                structs.replace(scoreboard.members[p]),
                structs.replace(scorers[p], best=[]),
                last_ranks.get(p),
            )
            for p, rank in scoreboard.ranks().items()
            if rank == 1 and p in scorers
        }
        teams = [row for row in scoreboard.team_table() if row.rank == 1 and row.points]
        people = {p: member for p, member in scoreboard.members.items() if p in scorers and not member.bot}
        winning = {row.team for row in teams}
        honoured = [
            *((p, None) for p in champions if p in people),
            *(
                (p, member.team)
                for p, member in people.items()
                if member.team in winning and p not in scoreboard.barred
            ),
        ]
        # Beating nobody is no honour.
        return Title(self.key, self.honour, champions, teams, honoured if len(people) > 1 else [])


class FinalScoreboard(Struct):
    """A finished series or season, kept so that a strike can put its title right."""

    title: Title
    scoreboard: Scoreboard
