"""A live race: players gather in a lobby, and all start together."""

from samedeal.errors import Refusal
from samedeal.model.draft import Draft
from samedeal.model.kinds.kind import DAY_S, Kind
from samedeal.model.room import SEATS, State

DEPUTY_AFTER_MS = 30_000


class Live(Kind):
    invitation = "{host} invites you to a race at {game}"
    capacity = SEATS
    hosts_bots = True

    def set_up(self, now: int) -> None:
        super().set_up(now)
        room, chosen = self.room, self.room.chosen
        room.rank_by = chosen.get("rank_by", "time")
        room.time_limit_s = chosen.get("time_limit_s", 1800)
        room.countdown_s = chosen.get("countdown_s", 3)
        room.state, room.starts_at = State.LOBBY, None

    @property
    def lifetime_s(self) -> int | None:
        return DAY_S if self.room.state == State.LOBBY else None

    @property
    def pauses(self) -> bool:
        return False

    def check_seat(self, draft: Draft, *, bot: bool) -> None:
        if self.room.state in (State.COUNTDOWN, State.PLAYING):
            raise Refusal("race_started")
        super().check_seat(draft, bot=bot)

    def start(self, draft: Draft, player: str) -> None:
        room = self.room
        if room.state != State.LOBBY and player in draft.seats:
            return
        if player not in (room.host, room.deputy):
            raise Refusal("not_host")
        if room.state == State.LOBBY:
            if not draft.total:
                raise Refusal("no_players")
            room.state, room.starts_at = State.COUNTDOWN, draft.now + room.countdown_s * 1000
            room.ends_at = room.starts_at + room.time_limit_s * 1000 if room.time_limit_s else None
            room.host_nodes, room.deputy, room.deputy_at = [], None, None

    def settle(self, draft: Draft) -> None:
        room = self.room
        if room.state == State.LOBBY:
            self._choose_deputy(draft)
        if room.state == State.COUNTDOWN and room.starts_at and draft.now >= room.starts_at:
            room.state = State.PLAYING
            for player in list(draft.seats):
                self.begin_game(draft, player, room.starts_at)
        super().settle(draft)

    def is_over(self, draft: Draft) -> bool:
        return True

    def deadlines(self) -> set[int]:
        starts_at = self.room.starts_at if self.room.state == State.COUNTDOWN else None
        return super().deadlines() | set(filter(None, (starts_at, self.room.deputy_at)))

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
