"""Who belongs to a series or a club, who owns it, and who is in which team. Pure."""

from collections.abc import Container, Sequence
from typing import ClassVar

from msgspec import Struct

from samedeal.errors import Refusal
from samedeal.runtime.fields import bad_field

TEAM_BEST = 3


class Member(Struct, array_like=True):
    joined_at: int
    number: int
    """In the order of joining. The protocol calls it `seat`."""
    bot: bool = False
    level: str | None = None
    """For a bot that the server plays."""
    play: bool = True
    left: bool = False
    """They have gone, and their points stay."""
    team: str | None = None


class Membership(Struct, kw_only=True, omit_defaults=True):
    KIND: ClassVar[str]
    NOT_OWNER: ClassVar[str]
    MOST_REMOVED: ClassVar[int]

    owner: str | None
    """A series calls its owner the host. None while no member can take it over."""
    members: dict[str, Member] = {}
    """The longest-standing first."""
    removed: list[str] = []
    teams: list[str] = []
    team_best: int = TEAM_BEST
    teams_locked: bool = False
    """The operator has renamed one, so none can be added."""

    @property
    def present(self) -> dict[str, Member]:
        return {player: member for player, member in self.members.items() if not member.left}

    def active(self) -> list[str]:
        """Those who would play now."""
        return list(self.present)

    def is_member(self, player: str | None) -> bool:
        return player in self.members and not self.members[player].left

    def require_owner(self, player: str) -> None:
        if player != self.owner:
            raise Refusal(self.NOT_OWNER)

    def require_not_removed(self, player: str) -> None:
        if player in self.removed:
            raise Refusal(f"removed_from_{self.KIND}")

    def admit(self, player: str, now: int, *, bot: bool = False) -> Member:
        """Someone who returns has their row and their team back, and is the newest member."""
        if not self.is_member(player):
            number = max((member.number + 1 for member in self.members.values()), default=0)
            self.members[player] = self.members.pop(player, Member(now, number, bot))
            self.members[player].left = False
        return self.members[player]

    def leave(self, player: str, *, for_good: bool = False) -> None:
        if member := self.members.get(player):
            member.left = True
        if for_good and player not in self.removed:
            self.removed = [*self.removed, player][-self.MOST_REMOVED :]
        if player == self.owner:
            self.owner = None

    def forget_leavers(self, *, keep: Container[str]) -> None:
        self.members = {p: member for p, member in self.members.items() if not member.left or p in keep}

    def possible_owners(self, banned: Container[str]) -> list[str]:
        """Who could own it, the longest-standing first."""
        return [player for player, member in self.present.items() if not member.bot and player not in banned]

    def hand_to(self, player: str, banned: Container[str]) -> None:
        if player != self.owner and player not in self.possible_owners(banned):
            raise Refusal("not_a_member")
        self.owner = player

    def set_teams(self, teams: list[str]) -> None:
        """Whoever was in a team that is gone has none."""
        if self.teams_locked and not set(teams) <= set(self.teams):
            raise Refusal("name_locked")
        self.teams, spelled = teams, {team.casefold(): team for team in teams}
        for member in self.members.values():
            member.team = member.team and spelled.get(member.team.casefold())

    def team_named(self, name: str) -> str:
        for team in self.teams:
            if team.casefold() == name.casefold():
                return team
        expected = f"one of {', '.join(self.teams)}" if self.teams else "null while there are no teams"
        raise bad_field("team", expected, name)

    def deal_teams(self, strongest_first: Sequence[str]) -> None:
        """A snake draft, A B C C B A, so that teams are even in size and in strength."""
        turns = [*self.teams, *reversed(self.teams)]
        for index, player in enumerate(strongest_first):
            self.members[player].team = turns[index % len(turns)]
