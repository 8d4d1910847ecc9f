"""A series that sockets on this node follow."""

import asyncio
from dataclasses import dataclass, field

from samedeal.live.connection import Connection
from samedeal.protocol.series import SeriesFrame


@dataclass(slots=True)
class Follower:
    joined: bool = False
    """It counts as the player's presence."""
    rev: int | None = None
    """Of the last frame that it got, or None until it has had its reply."""
    changes: bool = False
    """It takes `series_changes` in place of whole frames."""


@dataclass(slots=True)
class FollowedSeries:
    followers: dict[Connection, Follower] = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    opening: asyncio.Lock = field(default_factory=asyncio.Lock)
    pusher: asyncio.Task[None] | None = None
    named: set[str | None] = field(default_factory=set)
    last: SeriesFrame | None = None
    to_all: bool = False
    """The next frame goes even to those who have had its `rev`: a name in it has changed, say."""

    def joined_players(self) -> list[str]:
        return sorted({connection.player for connection, each in self.followers.items() if each.joined})
