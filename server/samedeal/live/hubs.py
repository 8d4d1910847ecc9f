"""The rooms that this node follows. A hub lives for as long as some socket here follows its room."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from samedeal import metrics
from samedeal.errors import Refusal
from samedeal.live.connection import Connection, Follow
from samedeal.live.hub import Hub
from samedeal.live.presence import Presence
from samedeal.model.kinds import kind_of
from samedeal.model.room import State
from samedeal.model.seat import Seat
from samedeal.runtime.ticker import Ticker

MOST_FOLLOWED = 16
GRACE_S = 3


class Hubs:
    def __init__(
        self,
        by_code: dict[str, Hub],
        new_hub: Callable[..., Hub],
        presence: Presence,
        ticker: Ticker,
        *,
        capped: bool,
    ) -> None:
        self.by_code = by_code
        self.get = by_code.get
        self._new_hub = new_hub
        self._presence = presence
        self._ticker = ticker
        self._capped = capped
        self._lingering: dict[tuple[str, str], Follow] = {}
        """By room and player: follows whose socket has closed, but whose absence is not yet written."""

    def check_space(self, connection: Connection) -> None:
        """Makes room for one more. A finished room gives way, or else one where the player has finished."""
        if len(connection.follows) < MOST_FOLLOWED or not self._capped:
            return None
        hubs = [self.by_code[code] for code in connection.follows]
        finished = [hub for hub in hubs if hub.room.finished]
        played = [hub for hub in hubs if not hub.standings.seats.get(connection.player, Seat()).active]
        for hub in finished or played:
            return self.unfollow(connection.follows[hub.code])
        raise Refusal("too_many_followed", limit=MOST_FOLLOWED, retry_ms=1000)

    @asynccontextmanager
    async def following(self, connection: Connection, code: str) -> AsyncIterator[tuple[Hub, Follow]]:
        """The room's hub, and the socket's follow of it. If the block fails, things are as they were."""
        earlier = connection.follows.get(code)
        follow = earlier or self._add(connection, code)
        hub, was_joined = self.by_code[code], follow.joined
        try:
            await hub.open()
            yield hub, follow
            if old := self._lingering.get((code, connection.player)):
                self._end_grace(old)
        except BaseException:
            if earlier is None:
                self.unfollow(follow)
            elif follow.joined != was_joined:
                follow.joined = was_joined
                self._presence.touch(code, connection.player)
            raise

    def _add(self, connection: Connection, code: str) -> Follow:
        self.check_space(connection)
        if code not in self.by_code:
            self.by_code[code] = self._new_hub(code, self.unfollow)
            metrics.ROOMS.inc()
        follow = connection.follows[code] = Follow(connection, code)
        self.by_code[code].follows.setdefault(connection.player, []).append(follow)
        return follow

    def socket_closed(self, follow: Follow, since: int) -> None:
        """Most who drop out of a race are back at once, which then costs no write and no new subscription.

        Where absence stops a clock or hands over a lobby, it is written without delay.
        """
        hub, key = self.by_code[follow.code], (follow.code, follow.connection.player)
        racing = follow.listening and follow.joined and hub.room.state == State.PLAYING
        if not racing or kind_of(hub.room).pauses or key in self._lingering:
            self.unfollow(follow, since)
            return
        follow.listening, self._lingering[key] = False, follow
        self._ticker.call_at(self._ticker.now() + GRACE_S, partial(self._end_grace, follow))

    def end_all_grace(self) -> None:
        for follow in list(self._lingering.values()):
            self._end_grace(follow)

    def _end_grace(self, follow: Follow) -> None:
        if self._lingering.get(key := (follow.code, follow.connection.player)) is follow:
            self.unfollow(self._lingering.pop(key))

    def unfollow(self, follow: Follow, since: int | None = None) -> None:
        """`since` is the last sign of life, for a socket that went silent."""
        code, connection = follow.code, follow.connection
        if connection.follows.get(code) is not follow:
            return
        del connection.follows[code]
        hub, follow.listening = self.by_code[code], False
        hub.follows[connection.player].remove(follow)
        if not hub.follows[connection.player]:
            del hub.follows[connection.player]
        hub.stop_watching(follow)
        if follow.joined and not hub.is_joined(connection.player):
            self._presence.touch(code, connection.player, since)
        if hub.opened:
            self._presence.check_room(hub)
        if not hub.follows:
            hub.close()
            del self.by_code[code]
            metrics.ROOMS.dec()
