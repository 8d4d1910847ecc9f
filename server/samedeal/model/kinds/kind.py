"""What every kind of room answers: who may sit, when clocks start and stop, who sees what, when it ends."""

from typing import Any, ClassVar, Literal

from samedeal.errors import Refusal
from samedeal.model.draft import Draft
from samedeal.model.room import Room, State
from samedeal.model.seat import Limit, Seat, Status
from samedeal_rules import HINTS

DAY_S = 86_400

KindName = Literal["live", "round", "challenge", "daily", "match", "solo", "played_on"]


class Kind:
    """The defaults suit a room in which each player starts their own clock."""

    name: ClassVar[KindName]
    invitation: ClassVar[str]
    """The title of a link's preview."""
    capacity: ClassVar[int | None] = None
    hosts_bots = False
    counts_in_stats = True
    open_to_join = True
    """In the public list, such a room comes before those that can only be watched."""

    def __init__(self, room: Room) -> None:
        self.room = room

    def set_up(self, now: int) -> None:
        """Fills in the settings from those that the host chose."""
        room, chosen = self.room, self.room.chosen
        room.rank_by = chosen.get("rank_by", "score")
        room.time_limit_s = chosen.get("time_limit_s")
        room.countdown_s = 0
        room.public = chosen.get("public", False)
        room.watch_delay_s = chosen.get("watch_delay_s", 20 if room.public else 0)
        room.sealed = chosen.get("sealed", False)
        room.play = chosen.get("play", True)
        room.max_undos = chosen.get("max_undos")
        room.max_hints = chosen.get("max_hints", HINTS)
        room.late_join, room.last_call_s, room.idle_s = False, None, None
        room.state, room.starts_at = State.PLAYING, now
        room.deputy = room.deputy_at = None

    @property
    def lifetime_s(self) -> int | None:
        """How long the room outlives its last change. None is for ever."""
        return None

    @property
    def pauses(self) -> bool:
        """Whether a player's clock stops while they are away."""
        return self.room.rank_by == "score"

    @property
    def streak_day(self) -> str | None:
        """The day for which a game here counts towards a streak."""
        return None

    def title(self, host: str, game: str) -> str:
        text = "Results: {game}, hosted by {host}" if self.room.finished else self.invitation
        return text.format(host=host, game=game)

    def is_listed(self, seats: dict[str, Seat]) -> bool:
        return self.room.public and not self.room.finished

    def is_public_win(self, seat: Seat) -> bool:
        """Whether this game may show among its player's best."""
        room = self.room
        is_public = room.public or (room.date is not None and room.club is None)
        return is_public and seat.status == Status.WON and seat.counts and not (room.seed_shown or seat.bot)

    def room_fields(self) -> dict[str, Any]:
        """What this kind adds to its `room` frame and its record."""
        return {}

    def row_fields(self, player: str) -> dict[str, Any]:
        return {}

    def check_seat(self, draft: Draft, *, bot: bool) -> None:
        """Refuses if a newcomer may not sit."""
        if self.room.is_closed(draft.now):
            raise Refusal("room_closed")
        if self.capacity is not None and draft.total >= self.capacity:
            raise Refusal("room_full")

    def check_rematch(self) -> None:
        """Refuses if this kind has no rematch."""

    def give_seat(self, draft: Draft, player: str, *, bot: bool) -> None:
        if player in self.room.kicked:
            raise Refusal("kicked")
        self.check_seat(draft, bot=bot)
        after_the_others = max((seat.joined_at + 1 for seat in draft.seats.values()), default=0)
        draft.put(player, Seat(joined_at=max(draft.now, after_the_others), bot=bot))

    def expel(self, draft: Draft, player: str) -> None:
        """The seat goes, with its moves, and cannot be taken again."""
        draft.remove(player)
        self.room.bots.pop(player, None)
        self.room.kicked.append(player)

    def strike(self, draft: Draft, player: str) -> None:
        """The operator's way to make it as if this game had never been played."""
        self.room.struck[player] = draft.seats[player].played_at
        self.expel(draft, player)

    def close(self, draft: Draft) -> None:
        """The operator's way to end a room at once."""
        self.room.end_by(draft.now)

    def leave(self, draft: Draft, player: str) -> None:
        """The `leave` request, once the player's presence is up to date."""

    def withdraw(self, draft: Draft, player: str) -> None:
        """The player is deleting themselves."""
        seat = draft.seats.get(player)
        if seat and seat.status == Status.PLAYING:
            draft.end_game(player, Status.RESIGNED, draft.now)
        elif seat and seat.active:
            draft.remove(player)
        if self.room.host == player:
            self.room.host_left = True

    def start(self, draft: Draft, player: str) -> None:
        """The `start` request."""
        if not draft.seat_of(player).started:
            if self.room.is_closed(draft.now):
                raise Refusal("room_closed")
            self.begin_game(draft, player, draft.now)

    def begin_game(self, draft: Draft, player: str, at: int) -> None:
        seat = draft.seats[player]
        paused_at = at if self.pauses and not seat.nodes else 0
        draft.put(
            player, seat.replace(status=Status.PLAYING, origin=at, paused_at=paused_at), show_table=True
        )

    def settle(self, draft: Draft) -> None:
        """Applies every deadline that has passed. Each read does so first, so no result rests on a timer."""
        if self.room.state != State.PLAYING:
            return
        for player, seat in list(draft.seats.items()):
            if seat.status == Status.PLAYING and (end := self._end_of(player, seat)) and draft.now >= end:
                by = Limit.TIME if end == self.room.end_of(seat) else Limit.IDLE
                draft.end_game(player, Status.TIMEOUT, max(end, seat.origin), by)
        if not draft.running and self.is_over(draft):
            self.room.state = State.FINISHED

    def postpone(self, since: int, by_ms: int) -> None:
        """Moves the room's own times past an outage that began at `since`. A closing time stays."""

    def at_players_time(self, seat: Seat, time_ms: float | None, now: int) -> Seat:
        """The seat, once its player has said what their own clock reads. No contest believes that."""
        return seat

    def idle_at(self, player: str, seat: Seat) -> int | None:
        """When this game ends if no move is made."""
        return None

    def _end_of(self, player: str, seat: Seat) -> int | None:
        return min(filter(None, (self.room.end_of(seat), self.idle_at(player, seat))), default=None)

    def is_over(self, draft: Draft) -> bool:
        """Asked while no game is running."""
        return self.room.is_closed(draft.now)

    def deadlines(self) -> set[int]:
        """The moments at which `settle` may change the room, besides the seats' own."""
        return set() if self.room.finished else set(filter(None, (self.room.closes_at, self.room.ends_at)))

    def seat_deadlines(self, seats: dict[str, Seat]) -> set[int]:
        moments = [self.room.deadline(seat) for seat in seats.values()]
        return set(filter(None, [*moments, *(self.idle_at(player, seat) for player, seat in seats.items())]))

    def depends_on_counts(self, now: int) -> bool:
        """Whether a write must be retried if someone else sat down, started or ended meanwhile."""
        return True
