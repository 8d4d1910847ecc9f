"""A series: its members, its totals, and when its next round is due. Pure: no I/O and no clock."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from samedeal.errors import Refusal
from samedeal.model.kinds.live import DEPUTY_AFTER_MS
from samedeal.model.room import SEATS
from samedeal_rules.ranking import shared_ranks

MOST_MEMBERS = 500
MOST_ROUNDS = 50
_MOST_CHAMPIONS = 20
_MOST_REMEMBERED = 500
"""Of those who only follow, and of those who were removed."""
ROUND_DEFAULTS = {"time_limit_s": 600, "late_join": True, "last_call_s": 120, "idle_s": 90}


class SeriesState(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


class Member(Struct, array_like=True):
    joined_at: int
    seat: int
    """Their number in the order of joining."""
    bot: bool = False
    level: str | None = None
    """For a bot that the server plays."""
    play: bool = True
    left: bool = False
    """They have gone, and their points stay."""
    points: int = 0
    firsts: int = 0
    played: int = 0
    last_points: int = 0
    last_rank: int | None = None
    """Before the last round was counted."""


class Title(Struct, array_like=True):
    finished_at: int
    champions: dict[str, Member]


class NextRound(Struct):
    """A round that has been decided on, and whose room any node may make."""

    room: str
    game: str
    chosen: dict[str, Any]
    seed: str | None
    players: list[str]


class Series(Struct, omit_defaults=True):
    code: str
    game: str
    host: str | None
    rev: int = 0

    name: str | None = None
    rounds: int | None = None
    handicap_s: int = 0
    pause_s: int | None = None
    starts_at: int | None = None
    seed: str | None = None
    """For the next round alone."""
    chosen: dict[str, Any] = {}
    """The settings of a room that the host gave."""

    state: SeriesState = SeriesState.WAITING
    round: int = 0
    room: str | None = None
    rooms: list[str] = []
    next_round: NextRound | None = None
    ending: bool = False
    """The host has made the running round the last."""
    scheduled: bool = False
    """`starts_at` has yet to start a round."""
    paused_from: int | None = None
    """When the last round ended, if a person moved in it."""
    held_until: int = 0
    """A limit has put off the round that was to start by itself."""
    address: str = ""
    """A hash of the address whose limits such a round counts against."""
    titles: list[Title] = []

    members: dict[str, Member] = {}
    """In the order of joining."""
    followers: list[str] = []
    removed: list[str] = []
    sockets: dict[str, list[str]] = {}
    """For each node, the players who are joined there."""
    host_away_from: int | None = None
    deputy: str | None = None

    @property
    def online(self) -> set[str]:
        return {player for players in self.sockets.values() for player in players}

    @property
    def is_final(self) -> bool:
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

    def is_member(self, player: str) -> bool:
        return player in self.members and not self.members[player].left

    def has_joined(self, player: str) -> bool:
        return self.is_member(player) or player == self.host or player in self.followers

    def to_seat(self) -> list[str]:
        online = self.online
        playing = [(p, each) for p, each in self.members.items() if each.play and not each.left]
        return [player for player, member in playing if member.level or player in online]

    def people_to_seat(self) -> list[str]:
        return [player for player in self.to_seat() if not self.members[player].bot]

    def ranks(self) -> dict[str, int]:
        """Best first."""
        keys = {player: (-member.points, -member.firsts) for player, member in self.members.items()}
        order = sorted(keys, key=keys.__getitem__)
        return dict(zip(order, shared_ranks(keys[player] for player in order), strict=True))

    def require_host(self, player: str) -> None:
        if player != self.host:
            raise Refusal("not_host")

    def join(self, player: str, now: int, *, play: bool | None, bot: bool, level: str | None = None) -> None:
        if player in self.removed:
            raise Refusal("removed_from_series")
        if play is None:
            play = self.members[player].play if self.is_member(player) else not self.has_joined(player)
        member = self.members.get(player)
        if self.is_member(player) or play:
            no_seat = play and len(set(self.to_seat()) - {player}) >= SEATS
            if no_seat or (member is None and len(self.members) >= MOST_MEMBERS):
                raise Refusal("series_full", playing=SEATS, members=MOST_MEMBERS)
            member = member or self._add(player, now, bot=bot)
            member.play, member.left, member.level = play, False, level or member.level
            self.followers = [other for other in self.followers if other != player]
        elif player not in self.followers:
            self.followers = [*self.followers, player][-_MOST_REMEMBERED:]
        if self.host is None and not bot and self.is_member(player):
            self.host = player

    def leave(self, player: str, *, for_good: bool = False) -> None:
        self.followers = [other for other in self.followers if other != player]
        if member := self.members.get(player):
            member.left = True
            if not member.points:
                del self.members[player]
        if for_good:
            self.removed = [*self.removed, player][-_MOST_REMEMBERED:]
        if player == self.host:
            self.host = next((p for p, each in self.members.items() if not each.bot and not each.left), None)

    def settle(self, now: int) -> None:
        """Keeps presence to those who count, and chooses the deputy."""
        counted = {
            n: [p for p in here if self.is_member(p) or p == self.host] for n, here in self.sockets.items()
        }
        self.sockets = {node: players for node, players in counted.items() if players}
        self.host_away_from = None if self.host in self.online else self.host_away_from or now
        long_gone = self.host_away_from and now >= self.host_away_from + DEPUTY_AFTER_MS
        self.deputy = next(iter(self.people_to_seat()), None) if long_gone and not self.pause_s else None

    def deadlines(self, now: int) -> set[int]:
        """When some node must look at the series. One that has passed means as soon as may be."""
        moments = {now if self.next_round else None}
        if self.people_to_seat():
            waits_for_host = self.host_away_from and not self.deputy and not self.pause_s
            moments |= {
                self.next_at,
                (self.host_away_from or 0) + DEPUTY_AFTER_MS if waits_for_host else None,
            }
        return set(filter(None, moments))

    def plan_round(self, room: str) -> NextRound:
        if not self.people_to_seat():
            raise Refusal("nobody_to_seat")
        return NextRound(room, self.game, ROUND_DEFAULTS | self.chosen, self.seed, self.to_seat()[:SEATS])

    def begin_round(self, room: str) -> None:
        """Once the room of the planned round exists. Harmless to repeat."""
        if self.next_round is None or self.next_round.room != room:
            return
        if self.state == SeriesState.FINISHED:
            self.round, self.rooms = 0, []
            staying = [(player, each) for player, each in self.members.items() if not each.left]
            self.members = {p: Member(m.joined_at, m.seat, m.bot, m.level, m.play) for p, m in staying}
        self.seed = None if self.seed == self.next_round.seed else self.seed
        self.state, self.round, self.room, self.next_round = SeriesState.PLAYING, self.round + 1, room, None
        self.scheduled, self.paused_from = False, None

    def count_round(self, room: str, places: dict[str, int], bots: set[str], now: int) -> None:
        """`places` has those who count, and lower is better. Harmless to repeat."""
        self.begin_round(room)
        if self.state != SeriesState.PLAYING or self.room != room:
            return
        for player, rank in self.ranks().items():
            self.members[player].last_rank, self.members[player].last_points = rank if self.rooms else None, 0
        for player, place in places.items():
            member = self.members.get(player) or self._add(player, now, bot=player in bots, left=True)
            member.last_points = 1 + sum(other > place for other in places.values())
            member.points += member.last_points
            member.firsts += place == min(places.values())
            member.played += 1
        self.rooms = [*self.rooms, room]
        if self.is_final:
            self.finish(now)
        else:
            self.state, self.paused_from = SeriesState.WAITING, now if places.keys() - bots else None

    def end(self, now: int) -> None:
        """The running round, or else the last one played, is the final one."""
        if self.state == SeriesState.PLAYING or self.next_round:
            self.ending = True
        elif self.state == SeriesState.WAITING:
            self.finish(now)
        self.scheduled = False

    def finish(self, now: int) -> None:
        if self.rooms:
            firsts = [player for player, rank in self.ranks().items() if rank == 1]
            title = Title(
                now, {player: self.members[player] for player in firsts if self.members[player].points}
            )
            self.titles = [title, *self.titles][:_MOST_CHAMPIONS]
        self.state, self.ending, self.scheduled, self.paused_from = SeriesState.FINISHED, False, False, None

    def _add(self, player: str, now: int, *, bot: bool, left: bool = False) -> Member:
        seat = max((member.seat + 1 for member in self.members.values()), default=0)
        self.members[player] = Member(now, seat, bot, left=left)
        return self.members[player]
