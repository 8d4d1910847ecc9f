"""The requests that name either a series or a club, and what the operator does to either."""

import random
from dataclasses import dataclass
from typing import Annotated, Any, Protocol, TypedDict, Unpack

from samedeal.errors import Refusal
from samedeal.groups.group import Group
from samedeal.groups.members import TEAM_BEST
from samedeal.groups.team_names import rename_team
from samedeal.groups.totals import Scoreboard
from samedeal.groups.transactions import GroupDraft, GroupTransactions
from samedeal.live.connection import Connection
from samedeal.protocol.clubs import ClubFrame
from samedeal.protocol.moderation import ModeratedGroup
from samedeal.protocol.series import SeriesFrame
from samedeal.runtime.fields import Code, PlayerId, bad_field, between, expect, missing_field
from samedeal.runtime.requests import request
from samedeal.text import MAX_NAME, clean_name

MOST_TEAMS = 20
_TEAMS = f"a list of up to {MOST_TEAMS} different names, each of 1 to {MAX_NAME} characters"
_TEAM = "a team's name, or null"


def _tidy_name(typed: str, field: str, expected: str) -> str:
    try:
        return " ".join(clean_name(typed).split())
    except Refusal:
        raise bad_field(field, expected, typed) from None


def _tidy_teams(typed: list[str]) -> list[str]:
    teams = [_tidy_name(each, "teams", _TEAMS) for each in typed]
    if len({team.casefold() for team in teams}) < len(teams):
        raise Refusal("bad_field", field="teams", expected=_TEAMS, value="a list with a name twice")
    return teams


Teams = Annotated[list[str], expect(_TEAMS, _tidy_teams, max_length=MOST_TEAMS)]
TeamBest = Annotated[int, between(1, 20)]


class TeamSettings(TypedDict, total=False):
    teams: Teams | None
    team_best: TeamBest | None


class TeamChoice(TypedDict, total=False):
    team: Annotated[str, expect(_TEAM, lambda typed: _tidy_name(typed, "team", _TEAM))] | None


def configure_teams(group: Group, given: TeamSettings) -> None:
    if "teams" in given:
        group.set_teams(given["teams"] or [])
    if "team_best" in given:
        group.team_best = given["team_best"] or TEAM_BEST


class GroupKind(Protocol):
    """The requests of series, or those of clubs."""

    @property
    def transactions(self) -> GroupTransactions[Any]: ...

    async def scoreboard(self, draft: GroupDraft[Any]) -> Scoreboard:
        """The running totals."""

    async def frame(self, draft: GroupDraft[Any], viewer: str) -> ClubFrame | SeriesFrame: ...


@dataclass
class Groups:
    series: GroupKind
    clubs: GroupKind

    @request("set_team")
    async def set_team(
        self,
        connection: Connection,
        club: Code | None = None,
        series: Code | None = None,
        player: PlayerId | None = None,
        **choice: Unpack[TeamChoice],
    ) -> ClubFrame | SeriesFrame:
        kind, code = self._named(club, series)
        sender = connection.player
        member = player or connection.player
        if "team" not in choice:
            raise missing_field("team", _TEAM)

        async def edit(draft: GroupDraft[Group]) -> None:
            group = draft.group
            if member != sender:
                group.require_owner(sender)
            if not group.is_member(member):
                raise Refusal("members_only" if member == sender else "no_such_member")
            team = choice["team"] and group.team_named(choice["team"])
            changes = team != group.members[member].team
            if changes and sender != group.owner and (await kind.scoreboard(draft)).total(member).points:
                raise Refusal("team_fixed")
            group.members[member].team = team

        return await kind.frame(await kind.transactions.change(code, edit), sender)

    @request("deal_teams")
    async def deal_teams(
        self,
        connection: Connection,
        club: Code | None = None,
        series: Code | None = None,
        teams: Teams | None = None,
    ) -> ClubFrame | SeriesFrame:
        kind, code = self._named(club, series)

        async def edit(draft: GroupDraft[Group]) -> None:
            group = draft.group
            group.require_owner(connection.player)
            group.set_teams(teams or group.teams)
            if not group.teams:
                raise missing_field("teams", _TEAMS)
            scoreboard, active = await kind.scoreboard(draft), group.active()
            players = [player for player in group.present if player not in scoreboard.barred]
            random.shuffle(players)
            group.deal_teams(sorted(players, key=lambda p: (p not in active, -scoreboard.total(p).points)))

        return await kind.frame(await kind.transactions.change(code, edit), connection.player)

    async def describe(self, code: str) -> ModeratedGroup | None:
        if draft := await self.series.transactions.read_if_there(code):
            return ModeratedGroup("series", code, draft.group.name or "", draft.group.shown_teams)
        if draft := await self.clubs.transactions.read_if_there(code):
            return ModeratedGroup("club", code, draft.group.name or "", draft.group.shown_teams)
        return None

    async def rename(self, code: str, name: str, team: str | None = None) -> None:
        """For the operator: the group, or one of its teams. Its owner cannot change it back."""

        async def edit(draft: GroupDraft[Group]) -> None:
            if team:
                await rename_team(draft, team, " ".join(name.split()))
            else:
                draft.group.name, draft.group.name_locked = name, True

        for kind in (self.series, self.clubs):
            if await kind.transactions.change_if_there(code, edit):
                return
        raise Refusal("no_such_code")

    def _named(self, club: str | None, series: str | None) -> tuple[GroupKind, str]:
        if club and series:
            raise bad_field("series", "left out when 'club' is given", series)
        if code := club or series:
            return self.clubs if club else self.series, code
        raise missing_field("club", "a club's code, unless 'series' is given")
