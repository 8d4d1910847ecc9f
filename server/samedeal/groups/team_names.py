"""The operator's renaming of a team, wherever its name is kept."""

from copy import deepcopy

from samedeal.groups.group import Group
from samedeal.groups.members import Membership
from samedeal.groups.titles import FinalScoreboard, Title
from samedeal.groups.totals import Scoreboard
from samedeal.groups.transactions import GroupDraft
from samedeal.runtime.fields import bad_field


async def rename_team(draft: GroupDraft[Group], old: str, new: str) -> None:
    group = draft.group
    if old not in group.shown_teams:
        raise bad_field("team", "the name of one of its teams", old)
    if new.casefold() in {team.casefold() for team in group.shown_teams}:
        raise bad_field("name", "a name that none of its teams has", new)
    group.teams_locked = True
    _in_members(group, old, new)
    for title in group.titles:
        before = deepcopy(title)
        _in_title(title, old, new)
        group.queue_honours(title, before)
        if title.key and (final := await draft.part(title.key, FinalScoreboard)):
            _in_members(final.scoreboard, old, new)
            _in_title(final.title, old, new)
            draft.put(title.key, final)


def _in_members(holder: Membership | Scoreboard, old: str, new: str) -> None:
    holder.teams = [new if team == old else team for team in holder.teams]
    for member in holder.members.values():
        member.team = new if member.team == old else member.team


def _in_title(title: Title, old: str, new: str) -> None:
    title.honoured = [(player, new if team == old else team) for player, team in title.honoured]
    for row in title.teams:
        row.team = new if row.team == old else row.team
    for member in (champion.member for champion in title.champions.values()):
        member.team = new if member.team == old else member.team
