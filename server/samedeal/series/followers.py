"""The sockets on this node that follow each series, and their pushes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from samedeal.errors import Unavailable
from samedeal.live.connection import Connection
from samedeal.protocol.series import Removed
from samedeal.series.followed import FollowedSeries, Follower
from samedeal.series.frames import changes, series_frame
from samedeal.series.series import Series
from samedeal.series.transactions import SeriesTransactions
from samedeal.store.store import Store
from samedeal.tasks import RETRY_S, Tasks
from samedeal.wire import encode_push

MOST_FOLLOWED = 8
_REST_S = 0.05
_REST_PER_SOCKET_S = 0.003
"""Each push goes to the whole crowd, so a larger crowd gets fewer."""
_LOOK_AGAIN_S = 3
"""A node that dies publishes nothing, so a series that names another node is read this often."""


class Followers:
    def __init__(self, node: str, store: Store, transactions: SeriesTransactions, tasks: Tasks) -> None:
        self._node = node
        self._store = store
        self._transactions = transactions
        self._tasks = tasks
        self._by_code = transactions.followed
        self._codes: dict[Connection, list[str]] = {}

    @asynccontextmanager
    async def following(self, connection: Connection, code: str) -> AsyncIterator[Follower]:
        """If the block fails, things are as they were. Past the limit, the oldest series gives way."""
        followed = self._by_code.setdefault(code, FollowedSeries())
        if is_new := connection not in followed.followers:
            followed.followers[connection] = Follower()
            self._codes.setdefault(connection, []).append(code)
        follower = followed.followers[connection]
        was = follower.joined, follower.rev
        try:
            async with followed.opening:
                if followed.pusher is None:
                    await self._listen(code, followed)
            yield follower
        except BaseException:
            follower.joined, follower.rev = was
            if is_new:
                self.unfollow(connection, code)
            raise
        finally:
            followed.changed.set()
        for oldest in self._codes.get(connection, [])[:-MOST_FOLLOWED]:
            self.unfollow(connection, oldest)

    def unfollow(self, connection: Connection, code: str) -> None:
        if (followed := self._by_code.get(code)) and followed.followers.pop(connection, None):
            self._codes[connection].remove(code)
            if not self._codes[connection]:
                del self._codes[connection]
            followed.changed.set()
            if not followed.followers and followed.pusher is None:
                self._close(code)

    def connection_closed(self, connection: Connection) -> None:
        for code in list(self._codes.get(connection, ())):
            self.unfollow(connection, code)

    def rename(self, player: str, name: str) -> None:
        for followed in self._by_code.values():
            if player in followed.named:
                followed.to_all = True
                followed.changed.set()

    async def _listen(self, code: str, followed: FollowedSeries) -> None:
        async def on_gap() -> None:
            # After a failover the series may be older than the one last pushed.
            followed.to_all, followed.last = True, None
            followed.changed.set()

        await self._store.series.listen(code, followed.changed.set, on_gap)
        followed.pusher = self._tasks.spawn(self._keep_pushing(code, followed))

    def _close(self, code: str) -> None:
        self._store.series.stop_listening(code)
        del self._by_code[code]

    async def _keep_pushing(self, code: str, followed: FollowedSeries) -> None:
        """Each read also stores who is here. So it ends only after a read that followed the last leaving."""
        look_again_s = None
        try:
            while followed.followers or followed.changed.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(followed.changed.wait(), look_again_s)
                followed.changed.clear()
                try:
                    if draft := await self._transactions.read_if_there(code):
                        await self._push(draft.group, followed)
                        look_again_s = _LOOK_AGAIN_S if draft.group.sockets.keys() - {self._node} else None
                except Unavailable:
                    followed.changed.set()
                    await asyncio.sleep(RETRY_S)
                await asyncio.sleep(_REST_S + _REST_PER_SOCKET_S * len(followed.followers))
        finally:
            followed.pusher = None
            if not followed.followers:
                self._close(code)

    async def _push(self, series: Series, followed: FollowedSeries) -> None:
        to_all, followed.to_all = followed.to_all, False
        followed.named, last = {series.owner, *series.members}, followed.last
        behind = any(each.rev is not None and each.rev < series.rev for each in followed.followers.values())
        if not (to_all or behind) and last and last.rev == series.rev:
            return
        frame = await series_frame(series, self._store)
        whole, followed.last = encode_push(replace(frame)), frame
        small = encode_push(changes(last, frame)) if last else whole
        for connection, follower in list(followed.followers.items()):
            if follower.rev is not None and (follower.rev < series.rev or to_all):
                has_last = follower.changes and last and follower.rev == last.rev
                is_news, follower.rev = follower.rev < series.rev, series.rev
                connection.push(small if has_last else whole)
                if is_news and follower.joined and not series.has_joined(connection.player):
                    if connection.player in series.removed:
                        connection.push(encode_push(Removed(series.code)))
                    self.unfollow(connection, series.code)
