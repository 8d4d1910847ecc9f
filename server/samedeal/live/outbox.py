"""Frames on their way to a crowd.

They wait together, and leave as one write for each reader, a few readers at a time. So a crowd of thousands
never holds up a player's move for long.
"""

import asyncio
from collections.abc import Hashable
from typing import NamedTuple

from samedeal.live.connection import Follow

_WRITES_A_SLICE = 8

Topics = frozenset[Hashable]


class _Post(NamedTuple):
    number: int
    topics: Topics
    frames: bytes


class Outbox:
    def __init__(self) -> None:
        self._readers: dict[Follow, tuple[Topics, int]] = {}
        """What each reads, and the number of the first post that is news to them."""
        self._posts: list[_Post] = []
        self._posted = 0

    @property
    def has_posts(self) -> bool:
        return bool(self._posts)

    def subscribe(self, follow: Follow, topics: Topics) -> None:
        """For what is posted from now on."""
        self._readers[follow] = topics, self._posted

    def change_topics(self, follow: Follow, topics: Topics) -> None:
        if follow in self._readers:
            self._readers[follow] = topics, self._readers[follow][1]

    def unsubscribe(self, follow: Follow) -> None:
        self._readers.pop(follow, None)

    def post(self, frames: bytes, *topics: Hashable) -> None:
        """For those who read any of these topics."""
        self._posts.append(_Post(self._posted, frozenset(topics), frames))
        self._posted += 1

    async def send(self) -> None:
        posts, self._posts = self._posts, []
        batches: dict[tuple[Topics, int], bytes] = {}
        for count, follow in enumerate(list(self._readers) if posts else (), start=1):
            if reader := self._readers.get(follow):
                key = topics, since = reader[0], max(reader[1], posts[0].number)
                if key not in batches:
                    batches[key] = b"".join(
                        p.frames for p in posts if p.number >= since and p.topics & topics
                    )
                if batches[key]:
                    follow.connection.push(batches[key])
            if count % _WRITES_A_SLICE == 0:
                await asyncio.sleep(0)
