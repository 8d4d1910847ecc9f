"""A rated race of two people on one secret deal. They need not play at the same time."""

from typing import Any

from samedeal.errors import Refusal
from samedeal.model.draft import Draft
from samedeal.model.kinds.kind import DAY_S, Kind
from samedeal.model.match import PROVISIONAL_BELOW, Entrant, MatchState, Pairing, Rating
from samedeal.model.seat import Seat

WAIT_MS = 5000
"""For a live opponent."""
_COUNTDOWN_MS = 3000
TIME_LIMITS_S = {
    "freecell": 300,
    "klondike1": 420,
    "klondike3": 420,
    "spider1": 600,
    "spider2": 720,
    "shady-lanes": 720,
    "spider4": 900,
}
"""Long enough for most of a careful player's wins. docs/fair-play.md has the measurements."""
_OTHER_GAMES_S = 600
MOST_WAITING = 5
"""How many of one player's matches of a game may wait for an opponent."""
_OPEN_FOR_S = 7 * DAY_S
_CANCELLED_S = 10


class Match(Kind):
    name = "match"
    invitation = "A rated match at {game}"
    capacity = 2

    @property
    def match(self) -> MatchState:
        assert self.room.match
        return self.room.match

    @property
    def cancelled(self) -> bool:
        return self.match.pairing == Pairing.CANCELLED

    def set_up(self, now: int) -> None:
        super().set_up(now)
        room = self.room
        room.rank_by, room.max_hints, room.sealed = "time", 0, True
        room.time_limit_s = TIME_LIMITS_S.get(room.game, _OTHER_GAMES_S)
        room.open_for_s, room.closes_at = _OPEN_FOR_S, now + _OPEN_FOR_S * 1000

    @property
    def lifetime_s(self) -> int | None:
        return _CANCELLED_S if self.cancelled else None

    def title(self, host: str, game: str) -> str:
        return self.invitation.format(game=game)

    def room_fields(self) -> dict[str, Any]:
        match = self.match
        starts = [{"player": each.player, "at": each.starts_at} for each in match.entrants]
        return {"pairing": match.pairing, "starts": starts, "rated": match.rated, "annulled": match.annulled}

    def row_fields(self, player: str) -> dict[str, Any]:
        for each in self.match.entrants:
            if each.player == player:
                rating, change, rated = Rating(*each.rating), each.rating_change, self.match.rated
                return {
                    "rating": rating.shown,
                    "provisional": rating.provisional,
                    "still_provisional": rating.matches + bool(rated) < PROVISIONAL_BELOW,
                    "rating_change": change if rated else None,
                    "outcome": each.outcome if rated else None,
                    "refund": -change if change is not None and self.match.annulled else None,
                }
        return {}

    def check_seat(self, draft: Draft, *, bot: bool) -> None:
        """Nobody sits by `join`, which would let them choose their opponent."""
        raise Refusal("room_closed")

    def check_rematch(self) -> None:
        raise Refusal("match_once")

    def is_open(self, now: int) -> bool:
        return len(self.match.entrants) == 1 and not self.room.is_closed(now)

    def is_abandoned(self, draft: Draft) -> bool:
        """Its one player has made no move, and has given up or gone. That is no opponent for anyone."""
        if len(self.match.entrants) != 1:
            return False
        return any(s.started and not s.moves and not (s.active and s.nodes) for s in draft.seats.values())

    def strike(self, draft: Draft, player: str) -> None:
        super().strike(draft, player)
        self.annul()

    def annul(self) -> None:
        self.match.rated, self.match.annulled = False, True

    def enter(self, draft: Draft, player: str, rating: Rating) -> None:
        """Seats someone whom pairing has sent here."""
        match, now = self.match, draft.now
        starts_at = now + (_COUNTDOWN_MS if match.entrants else WAIT_MS)
        if match.entrants and match.pairing == Pairing.WAITING:
            match.pairing, match.entrants[0].starts_at = Pairing.LIVE, starts_at
        elif match.entrants:
            match.pairing = Pairing.RECORDED
        match.entrants.append(Entrant(player, starts_at, rating[:]))
        self.room.starts_at = match.entrants[0].starts_at
        draft.put(player, Seat(joined_at=now))

    def leave(self, draft: Draft, player: str) -> None:
        """Only someone who waits alone leaves free."""
        if self.match.pairing == Pairing.WAITING and player in draft.seats:
            draft.remove(player)
            self.room.match = MatchState(Pairing.CANCELLED)

    def withdraw(self, draft: Draft, player: str) -> None:
        """A seat that counts is resigned, and nobody else is paired with it."""
        self.leave(draft, player)
        if player in draft.seats:
            if not draft.seats[player].started:
                self.begin_game(draft, player, draft.now)
            super().withdraw(draft, player)
            if self.is_open(draft.now):
                self.room.end_by(draft.now)

    def start(self, draft: Draft, player: str) -> None:
        """Clocks start by themselves."""
        draft.seat_of(player)

    def postpone(self, since: int, by_ms: int) -> None:
        for each in self.match.entrants:
            if each.starts_at > since:
                each.starts_at += by_ms

    def settle(self, draft: Draft) -> None:
        for each in self._yet_to_start(draft):
            if draft.now >= each.starts_at:
                self.begin_game(draft, each.player, each.starts_at)
                if self.match.pairing == Pairing.WAITING:
                    self.match.pairing = Pairing.OPEN
        super().settle(draft)

    def is_over(self, draft: Draft) -> bool:
        """A cancelled match expires without finishing, which would reveal a deal that is dealt again."""
        if self.cancelled or self._yet_to_start(draft):
            return False
        return not self.is_open(draft.now) or not draft.seats or self.is_abandoned(draft)

    def deadlines(self) -> set[int]:
        if self.cancelled or self.room.finished:
            return set()
        return super().deadlines() | {each.starts_at for each in self.match.entrants}

    def _yet_to_start(self, draft: Draft) -> list[Entrant]:
        seats = draft.seats
        return [
            each for each in self.match.entrants if each.player in seats and not seats[each.player].started
        ]
