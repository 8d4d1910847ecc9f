"""The rooms that this node follows. A hub lives for as long as some socket here follows its room."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from samedeal import metrics
from samedeal.errors import Refusal, Unavailable
from samedeal.rooms.hub import Follow, Hub
from samedeal.rooms.tables import own_table_frame
from samedeal.rooms.visitor import Visitor
from samedeal.tasks import RETRY_S
from samedeal.wire import encode_push

if TYPE_CHECKING:
    from samedeal.rooms.house import House

MOST_FOLLOWED = 16


class Hubs:
    def __init__(self, house: "House") -> None:
        self._house = house
        self.by_code: dict[str, Hub] = {}
        self.get = self.by_code.get

    def check_space(self, visitor: Visitor) -> None:
        """Makes room to follow one more. A finished room gives way; among others the client must choose."""
        if len(visitor.follows) < MOST_FOLLOWED or not self._house.settings.rate_limits:
            return
        for follow in visitor.follows.values():
            if follow.hub.room.state == "finished":
                self.unfollow(follow)
                return
        raise Refusal("too_many_followed", limit=MOST_FOLLOWED, retry_ms=1000)

    @asynccontextmanager
    async def following(self, visitor: Visitor, code: str) -> AsyncIterator[Follow]:
        """The socket's place at the room's hub. If the block fails, things are as they were."""
        earlier = visitor.follows.get(code)
        follow = earlier or self._add(visitor, code)
        was_joined = follow.joined
        try:
            await follow.hub.open()
            yield follow
        except BaseException:
            if earlier is None:
                self.unfollow(follow)
            elif follow.joined != was_joined:
                follow.joined = was_joined
                self._house.presence.touch(code, visitor.player)
            raise

    def _add(self, visitor: Visitor, code: str) -> Follow:
        self.check_space(visitor)
        if code not in self.by_code:
            self.by_code[code] = Hub(self._house, code)
            metrics.ROOMS.inc()
        follow = visitor.follows[code] = Follow(visitor, self.by_code[code])
        follow.hub.follows.setdefault(visitor.player, []).append(follow)
        return follow

    def unfollow(self, follow: Follow, since: int | None = None) -> None:
        """`since` is the last sign of life, for a socket that went silent."""
        hub, visitor = follow.hub, follow.visitor
        if visitor.follows.get(hub.code) is not follow:
            return
        del visitor.follows[hub.code]
        follow.listening = False
        hub.follows[visitor.player].remove(follow)
        if not hub.follows[visitor.player]:
            del hub.follows[visitor.player]
        if hub.gallery:
            hub.gallery.remove(follow)
        if follow.joined:
            self._house.presence.touch(hub.code, visitor.player, since)
        self._house.presence.check_room(hub)
        if not hub.follows:
            hub.close()
            del self.by_code[hub.code]
            metrics.ROOMS.dec()

    def push_table(self, follow: Follow) -> None:
        """Sends the player's table as it stands when the socket's turn comes."""
        house, visitor = self._house, follow.visitor

        async def job() -> None:
            if not follow.listening:
                return
            try:
                draft = await house.ledger.read(follow.hub.code, visitor.player)
                visitor.push(encode_push(await own_table_frame(house.store, visitor, draft)))
            except Unavailable:
                house.ticker.call_at(house.ticker.now() + RETRY_S, lambda: visitor.enqueue(job))
            except Refusal:
                pass  # There is no table to show: the game has not begun, or the seat is gone.

        visitor.enqueue(job)
