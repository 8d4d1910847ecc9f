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
    """The name under which its final table is stored. Empty if its rounds are no longer known."""
    honour: Honour
    champions: dict[str, Champion] = {}
    teams: list[TeamRow] = []
    honoured: list[tuple[str, str | None]] = []
    """Each player whose page shows it, with their team if it is the team's."""

    def awarded_by(self, board: Scoreboard) -> "Title":
        scorers, last_ranks = board.tally.totals, board.last_ranks()
        champions = {
            p: Champion(
                structs.replace(board.members[p]), structs.replace(scorers[p], best=[]), last_ranks.get(p)
            )
            for p, rank in board.ranks().items()
            if rank == 1 and p in scorers
        }
        teams = [row for row in board.team_table() if row.rank == 1 and row.points]
        people = {p: member for p, member in board.members.items() if p in scorers and not member.bot}
        winning = {row.team for row in teams}
        honoured = [
            *((p, None) for p in champions if p in people),
            *(
                (p, member.team)
                for p, member in people.items()
                if member.team in winning and p not in board.barred
            ),
        ]
        # Beating nobody is no honour.
        return Title(self.key, self.honour, champions, teams, honoured if len(people) > 1 else [])


class FinalTable(Struct):
    """A finished series or season, kept so that a strike can put its title right."""

    title: Title
    board: Scoreboard
