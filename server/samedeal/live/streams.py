"""The two forms in which changes of a room's standings are pushed, each at its own rate."""

from math import inf

from samedeal.live.standings import Standings
from samedeal.model.seat import Seat
from samedeal.protocol.rooms import Tick
from samedeal.wire import encode

EVERY_S = 0.101
QUIET_S = 1
_LONGEST_WAIT_S = 10
_SMALL_ROOM = 8
_TICK_S = 0.04
"""The least time between ticks in a small room. Among 100 it is 0.42 s."""


class PlainStream:
    """Whole rows, at most ten times a second."""

    __slots__ = ("_snapshot", "changed", "due_at", "sent_at", "standings")

    def __init__(self, standings: Standings) -> None:
        self.standings = standings
        self.changed = standings.track_changes()
        self.due_at = inf
        """When the next push is due."""
        self.sent_at = 0.0
        self._snapshot = -1, b""
        """The last one, with the standings' serial. All who enter a daily get the same best 100."""

    @property
    def moves_every_s(self) -> float:
        """The time between pushes while nothing happens but moves."""
        return EVERY_S

    @property
    def holds_back(self) -> bool:
        """Whether `take` has more to give later, even if nothing else changes."""
        return False

    def snapshot(self) -> bytes:
        if self._snapshot[0] != self.standings.serial:
            self._snapshot = self.standings.serial, self._whole_rows(self.standings.ranking())
        return self._snapshot[1]

    def take(self, now: float) -> bytes:
        """The frames for all that has changed since the last call."""
        if not self.changed:
            return b""
        players = [player for player in self.standings.ranking() if player in self.changed]
        self.changed.clear()
        return self._whole_rows(players)

    def _whole_rows(self, players: list[str]) -> bytes:
        return encode(self.standings.frame(players))


class CompactStream(PlainStream):
    """A move comes as a `tick` of four numbers. Counters that a tick cannot carry follow in whole rows.

    A whole row is many times larger, so those counters wait until the room is quiet, or for ten seconds.
    """

    __slots__ = ("_behind", "_behind_since", "_moved_at", "_numbers", "_order", "_sent")

    def __init__(self, standings: Standings) -> None:
        super().__init__(standings)
        self._numbers: dict[str, int] = {}
        self._order = standings.ranking()
        self._sent = {player: self._state_of(player) for player in self._order}
        """What each player's last whole row was made from."""
        self._behind: set[str] = set()
        self._behind_since = self._moved_at = 0.0

    @property
    def moves_every_s(self) -> float:
        return _TICK_S if len(self._order) <= _SMALL_ROOM else EVERY_S + 0.0032 * len(self._order)

    @property
    def holds_back(self) -> bool:
        return bool(self._behind)

    def snapshot(self) -> bytes:
        # What changes and then changes back would look like no change, yet this socket has seen it.
        for player in self.changed | self._behind:
            self._sent.pop(player, None)
        if self.changed:
            self._order = []
        return super().snapshot()

    def take(self, now: float) -> bytes:
        changed, seats, order = self.changed, self.standings.seats, self.standings.ranking()
        if changed:
            self._moved_at = now
        if not self._behind:
            self._behind_since = now
        catch_up = now - self._moved_at >= QUIET_S or now - self._behind_since >= _LONGEST_WAIT_S
        whole, ticked = (self._behind & seats.keys() if catch_up else set()), []
        for player in changed:
            if player not in seats:
                self._sent.pop(player, None)
            elif self._needs_whole_row(player):
                whole.add(player)
            else:
                ticked.append(player)
        changed.clear()

        frames = b""
        if whole:
            whole |= self._behind & seats.keys()
            self._sent |= {player: self._state_of(player) for player in whole}
            frames, self._order = self._whole_rows([player for player in order if player in whole]), order
        if whole or catch_up:
            self._behind.clear()
        rows = [self._short_row(player, seats[player]) for player in ticked if player not in whole]
        if rows or order != self._order:
            tick = Tick(self.standings.room.code, rows, push=True)
            if order != self._order:
                self._order, tick.order = order, [self._numbers[player] for player in order]
            frames += encode(tick)
        return frames

    def _needs_whole_row(self, player: str) -> bool:
        """Also notes a row whose other counters have fallen behind."""
        if player not in self._sent:
            return True
        (was, name, edition), seat = self._sent[player], self.standings.seats[player]
        if (name, edition) != (self.standings.names[player], self.standings.edition) or _status_fields(
            was
        ) != _status_fields(seat):
            return True
        if (was.undos, was.runs) != (seat.undos, seat.runs):
            self._behind.add(player)
        return was.runs != seat.runs and len(self._order) <= _SMALL_ROOM

    def _state_of(self, player: str) -> tuple[Seat, str, int]:
        return self.standings.seats[player], self.standings.names[player], self.standings.edition

    def _short_row(self, player: str, seat: Seat) -> tuple[int, int, int, int]:
        return self._numbers[player], seat.moves, seat.progress, seat.time_ms

    def _whole_rows(self, players: list[str]) -> bytes:
        frame = self.standings.frame(players)
        for row in frame.rows:
            row.n = self._numbers.setdefault(row.player, len(self._numbers))
        return encode(frame)


def _status_fields(seat: Seat) -> tuple[object, ...]:
    """What a row shows of a seat, besides the counters that a move changes."""
    return seat.status, seat.hints, bool(seat.nodes), seat.flagged, seat.bot, seat.joined_at
