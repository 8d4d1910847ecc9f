"""A live race: players gather in a lobby, and all start together."""

from typing import ClassVar

from samedeal.errors import Refusal
from samedeal.model.draft import Draft
from samedeal.model.kinds.kind import DAY_S, Kind, KindName
from samedeal.model.room import SEATS, State
from samedeal.model.seat import Seat, Status

DEPUTY_AFTER_MS = 30_000


class Live(Kind):
    name: ClassVar[KindName] = "live"
    invitation = "{host} invites you to a race at {game}"
    capacity = SEATS
    hosts_bots = True

    def set_up(self, now: int) -> None:
        super().set_up(now)
        room, chosen = self.room, self.room.chosen
        room.rank_by = chosen.get("rank_by", "time")
        room.time_limit_s = chosen.get("time_limit_s", 1800)
        # A rival can watch from a second window. Where time does not rank, they could wait out any delay.
        room.watch_delay_s = chosen.get("watch_delay_s", 20)
        room.sealed = chosen.get("sealed", room.rank_by == "score")
        room.countdown_s = chosen.get("countdown_s", 3)
        room.late_join = chosen.get("late_join", False)
        room.last_call_s, room.idle_s = chosen.get("last_call_s"), chosen.get("idle_s")
        room.state, room.starts_at = State.LOBBY, None

    @property
    def lifetime_s(self) -> int | None:
        return DAY_S if self.room.state == State.LOBBY else None

    @property
    def pauses(self) -> bool:
        return False

    def is_listed(self, seats: dict[str, Seat]) -> bool:
        """A lobby that everyone has left is not."""
        attended = self.room.host_nodes or any(seat.nodes for seat in seats.values())
        return super().is_listed(seats) and (self.room.state != State.LOBBY or bool(attended))

    def check_seat(self, draft: Draft, *, bot: bool) -> None:
        if self.room.state in (State.COUNTDOWN, State.PLAYING) and not self.room.late_join:
            raise Refusal("race_started")
        super().check_seat(draft, bot=bot)

    def close(self, draft: Draft) -> None:
        if self.room.state in (State.LOBBY, State.COUNTDOWN):
            for player in list(draft.seats):
                draft.remove(player)
            self.room.state, self.room.bots = State.FINISHED, {}
        super().close(draft)

    def leave(self, draft: Draft, player: str) -> None:
        """A lobby's seat is freed, unless the player is still there on another socket."""
        if self.room.state == State.LOBBY and not draft.seats.get(player, Seat()).nodes:
            draft.remove(player)
            self.room.host_left = self.room.host_left or player == self.room.host

    def start(self, draft: Draft, player: str) -> None:
        room = self.room
        if room.state != State.LOBBY and player in draft.seats:
            return
        if player not in (room.host, room.deputy):
            raise Refusal("not_host")
        if room.state == State.LOBBY:
            if not draft.total:
                raise Refusal("no_players")
            self.begin(draft.now, {})

    def begin(self, now: int, handicaps_s: dict[str, int]) -> None:
        """Starts the countdown. A handicap opens a table later, by up to a third of the time limit."""
        room, limit_ms = self.room, (self.room.time_limit_s or 0) * 1000
        starts_at = room.starts_at = now + room.countdown_s * 1000
        room.state, room.ends_at = State.COUNTDOWN, starts_at + limit_ms
        room.opens_at = {p: starts_at + min(s * 1000, limit_ms // 3) for p, s in handicaps_s.items() if s}
        room.host_nodes, room.deputy, room.deputy_at = [], None, None

    def settle(self, draft: Draft) -> None:
        room = self.room
        if room.state == State.LOBBY:
            self._choose_deputy(draft)
        if room.state == State.COUNTDOWN and room.starts_at and draft.now >= room.starts_at:
            room.state = State.PLAYING
        if room.state == State.PLAYING:
            self._open_tables(draft)
            self._start_last_call_and_idle(draft)
        super().settle(draft)

    def postpone(self, since: int, by_ms: int) -> None:
        room = self.room
        room.starts_at, room.ends_at, room.idle_from = (
            at and at + by_ms for at in (room.starts_at, room.ends_at, room.idle_from)
        )
        room.opens_at = {player: at + by_ms for player, at in room.opens_at.items()}

    def idle_at(self, player: str, seat: Seat) -> int | None:
        room = self.room
        if room.idle_from is None or room.idle_s is None or seat.status != Status.PLAYING:
            return None
        opened_at = max(seat.joined_at + seat.outage_ms, room.opens_at.get(player, 0))
        return max(room.idle_from, seat.origin + seat.time_ms, opened_at) + room.idle_s * 1000

    def is_over(self, draft: Draft) -> bool:
        return not any(seat.active for seat in draft.seats.values())

    def deadlines(self) -> set[int]:
        room = self.room
        starts_at = room.starts_at if room.state == State.COUNTDOWN else None
        openings = () if room.finished else room.opens_at.values()
        return super().deadlines() | set(filter(None, (starts_at, room.deputy_at, *openings)))

    def _open_tables(self, draft: Draft) -> None:
        """Every clock runs from the common start, a latecomer's and that of a table that opens later too."""
        room = self.room
        assert room.starts_at
        for player, seat in list(draft.seats.items()):
            opens_at = room.opens_at.get(player, 0)
            if not seat.started and draft.now >= min(opens_at, room.ends_at or opens_at):
                self.begin_game(draft, player, room.starts_at)

    def _start_last_call_and_idle(self, draft: Draft) -> None:
        room = self.room
        over = [seat for seat in draft.seats.values() if not seat.active and not seat.bot]
        if room.idle_s and over and room.idle_from is None:
            room.idle_from = min(seat.ended_at for seat in over)
        wins = [seat.time_ms for seat in over if seat.status == Status.WON and not seat.flagged]
        if room.last_call_s and wins and room.starts_at and room.ends_at:
            # Counted on the winner's clock, from a start that an outage moves.
            room.ends_at = min(room.ends_at, room.starts_at + min(wins) + room.last_call_s * 1000)

    def _choose_deputy(self, draft: Draft) -> None:
        room = self.room
        online = [
            (seat.joined_at, player)
            for player, seat in draft.seats.items()
            if seat.nodes and not seat.bot and player != room.host
        ]
        if not online or (room.host_nodes and not room.host_left):
            room.deputy = room.deputy_at = None
            return
        if not room.host_left and not room.deputy:
            room.deputy_at = room.deputy_at or draft.now + DEPUTY_AFTER_MS
            if draft.now < room.deputy_at:
                return
        room.deputy, room.deputy_at = min(online)[1], None


class Round(Live):
    """A round of a series."""

    name = "round"

    def is_listed(self, seats: dict[str, Seat]) -> bool:
        """Its series is listed instead."""
        return False

    def check_rematch(self) -> None:
        raise Refusal("series_goes_on")
