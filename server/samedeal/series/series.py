"""A series: who plays in it, and when its next round is due. Pure: no I/O and no clock."""

import datetime
from collections.abc import Container
from enum import StrEnum
from typing import Any, ClassVar

from msgspec import Struct, field

from samedeal.errors import Refusal
from samedeal.groups.group import Group
from samedeal.groups.titles import Title
from samedeal.groups.totals import Places
from samedeal.model.kinds.live import DEPUTY_AFTER_MS
from samedeal.model.room import SEATS
from samedeal.protocol.groups import Contest, Honour

MOST_MEMBERS = 500
MOST_ROUNDS = 50
MOST_TITLES = 20
_MOST_FOLLOWERS = 500
ROUND_DEFAULTS = {"time_limit_s": 600, "late_join": True, "last_call_s": 120, "idle_s": 90}


class SeriesState(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


class NextRound(Struct):
    """A round that has been decided on, and whose room any node may make."""

    room: str
    game: str
    chosen: dict[str, Any]
    seed: str | None
    players: list[str]


class Final(Struct):
    """What makes a club's series the final of a season."""

    date: datetime.date
    """A day of that season."""
    qualify: int
    qualifiers: list[str]
    fixed: bool = False
    """The qualifiers are provisional until round 1 starts."""


class Series(Group, kw_only=True):
    KIND: ClassVar[str] = "series"
    NOT_OWNER: ClassVar[str] = "not_host"
    MOST_REMOVED: ClassVar[int] = 500

    rounds: int | None = None
    handicap_s: int = 0
    pause_s: int | None = None
    starts_at: int | None = None
    seed: str | None = None
    """For the next round alone."""
    chosen: dict[str, Any] = field(default_factory=dict)
    """The settings of a room that the host gave."""
    delisted: bool = False
    """The operator has closed it, and it is never public again."""
    club: str | None = None
    final: Final | None = None

    state: SeriesState = SeriesState.WAITING
    run: int = 0
    """How often it has begun again."""
    round: int = 0
    room: str | None = None
    round_game: str | None = None
    round_host: str | None = None
    """The host as the running round's room has it."""
    next_round: NextRound | None = None
    ending: bool = False
    """The running round has been made the last."""
    scheduled: bool = False
    """`starts_at` has yet to start a round."""
    paused_from: int | None = None
    """When the last round ended, if a person moved in it."""
    held_until: int = 0
    """A rate limit has put off the round that was to start by itself."""
    address: str = ""
    """A hash of the address whose limits such a round counts against."""

    followers: list[str] = field(default_factory=list)
    sockets: dict[str, list[str]] = field(default_factory=dict)
    """For each node, the players who are joined there."""
    host_away_from: int | None = None
    deputy: str | None = None

    @property
    def online(self) -> set[str]:
        return {player for players in self.sockets.values() for player in players}

    @property
    def in_last_round(self) -> bool:
        last = self.ending or self.round >= (self.rounds or MOST_ROUNDS)
        return self.state == SeriesState.PLAYING and last

    @property
    def next_at(self) -> int | None:
        """When a round starts by itself, if a person is there to play it."""
        at = None
        if self.scheduled and (self.round == 0 or self.state == SeriesState.FINISHED):
            at = self.starts_at
        elif self.state == SeriesState.WAITING and self.pause_s and self.paused_from:
            at = self.paused_from + self.pause_s * 1000
        return at and max(at, self.held_until)

    @property
    def title_is_due(self) -> bool:
        has_it = any(title.key == _title_key(self.run) for title in self.titles)
        return self.state == SeriesState.FINISHED and bool(self.tally.counted) and not has_it

    @property
    def final_title(self) -> Title | None:
        """The title that decides its club's season: a final's first that anyone won."""
        return next((title for title in reversed(self.titles) if self.final and title.champions), None)

    def new_title(self, now: int) -> Title:
        kind: Contest = "final" if self.final and not self.final_title else "series"
        honour = Honour(kind, self.code, self.name, self.round_game or self.game, now, None, None, None)
        return Title(_title_key(self.run), honour)

    def title_key(self, name: str, places: Places) -> str:
        return _title_key(places.run)

    def has_joined(self, player: str) -> bool:
        return self.is_member(player) or player == self.owner or player in self.followers

    def has_qualified(self, player: str) -> bool:
        return self.final is None or not self.final.fixed or player in self.final.qualifiers

    def active(self) -> list[str]:
        online = self.online
        return [p for p, member in self.present.items() if member.play and (member.level or p in online)]

    def active_people(self) -> list[str]:
        return [player for player in self.active() if not self.members[player].bot]

    def require_host_or_deputy(self, player: str) -> None:
        if player != self.deputy:
            self.require_owner(player)

    def join(self, player: str, now: int, *, play: bool | None, bot: bool, level: str | None = None) -> None:
        """With `play` false a member sits out, and a newcomer only follows. None is as last time."""
        self.require_not_removed(player)
        if play is None:
            play = self.members[player].play if self.is_member(player) else not self.has_joined(player)
        if self.is_member(player) or play:
            no_seat = play and len(set(self.active()) - {player}) >= SEATS
            if no_seat or (player not in self.members and len(self.members) >= MOST_MEMBERS):
                raise Refusal("series_full", playing=SEATS, members=MOST_MEMBERS)
            member = self.admit(player, now, bot=bot)
            member.play, member.level = play, level or member.level
            self.followers = [other for other in self.followers if other != player]
        elif player not in self.followers:
            self.followers = [*self.followers, player][-_MOST_FOLLOWERS:]

    def leave(self, player: str, *, for_good: bool = False) -> None:
        super().leave(player, for_good=for_good)
        self.followers = [other for other in self.followers if other != player]

    def keep_only(self, entitled: Container[str]) -> None:
        """In a club's series, the people who may not play go on as followers."""
        for player, member in self.present.items():
            if player not in entitled and not member.level:
                member.left = True
                self.followers = [*self.followers, player][-_MOST_FOLLOWERS:]

    def settle(self, now: int) -> None:
        """Keeps presence to those who count, and chooses the deputy."""
        if self.state != SeriesState.PLAYING and not self.next_round:
            self.forget_leavers(keep=self.tally.totals)
        counted = {
            n: [p for p in here if self.is_member(p) or p == self.owner] for n, here in self.sockets.items()
        }
        self.sockets = {node: players for node, players in counted.items() if players}
        self.host_away_from = None if self.owner in self.online else self.host_away_from or now
        long_gone = self.host_away_from and now >= self.host_away_from + DEPUTY_AFTER_MS
        self.deputy = next(iter(self._possible_deputies()), None) if long_gone else None

    def deadlines(self, now: int) -> set[int]:
        room_is_stale = self.state == SeriesState.PLAYING and self.round_host != self.owner
        moments = {now if self.next_round or room_is_stale else None}
        if self.active_people():
            moments.add(self.next_at)
        if self.host_away_from and not self.deputy and self._possible_deputies():
            moments.add(self.host_away_from + DEPUTY_AFTER_MS)
        return set(filter(None, moments))

    def plan_round(self, room: str) -> NextRound:
        if not self.active_people():
            raise Refusal("nobody_to_seat")
        return NextRound(room, self.game, ROUND_DEFAULTS | self.chosen, self.seed, self.active()[:SEATS])

    def begin_round(self, room: str, host: str | None) -> bool:
        """Once the room of the planned round exists. False, and no change, on a repeat."""
        if self.next_round is None or self.next_round.room != room:
            return False
        if self.state == SeriesState.FINISHED:
            self.run, self.round, self.tally = self.run + 1, 0, self.tally.emptied()
        self.seed = None if self.seed == self.next_round.seed else self.seed
        self.room, self.round_game, self.round_host = room, self.next_round.game, host
        self.state, self.round, self.next_round = SeriesState.PLAYING, self.round + 1, None
        self.scheduled, self.paused_from = False, None
        return True

    def count_round(self, places: Places, now: int) -> None:
        self.tally.add(places.room, places)
        self.set_tally(self.tally, now)
        if self.in_last_round:
            self._finish()
        else:
            a_person_moved = any(rank and not self.members[p].bot for p, rank in places.ranks.items())
            self.state, self.paused_from = SeriesState.WAITING, now if a_person_moved else None

    def end(self) -> None:
        """The running round, or else the last one played, is the final one."""
        if self.state == SeriesState.PLAYING or self.next_round:
            self.ending = True
        elif self.state == SeriesState.WAITING:
            self._finish()
        self.scheduled = False

    def _finish(self) -> None:
        self.state, self.ending, self.scheduled, self.paused_from = SeriesState.FINISHED, False, False, None

    def _possible_deputies(self) -> list[str]:
        """Those who play come before those who sit out."""
        online = self.online
        people = [player for player, member in self.present.items() if player in online and not member.bot]
        return sorted(people, key=lambda player: not self.members[player].play)


def _title_key(run: int) -> str:
    return f"title {run}"
