"""Leaderboards, tracks and records."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated

from msgspec import json, to_builtins

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.model.kinds import kind_of
from samedeal.model.room import Room
from samedeal.protocol.base import extend
from samedeal.protocol.results import Leaderboard, OwnRow, RankedRow, TrackRow, TracksFrame
from samedeal.results.tracks import Tracks
from samedeal.rooms.frames import house_rules, ranked_row
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.fields import Code, Count, Flag, Limit, between
from samedeal.runtime.requests import request
from samedeal.store.rooms.boards import Board, Ranked
from samedeal.store.rooms.encoding import timed_moves
from samedeal.store.store import Store
from samedeal_rules import commitment
from samedeal_rules.records import FORMAT, PAGE_SIZE


@dataclass
class Boards:
    store: Store
    transactions: Transactions
    tracks: Tracks
    bot_tracks: Callable[[Room], Awaitable[list[TrackRow]]]
    """Tracks that belong to no seat."""

    @request("leaderboard")
    async def leaderboard(
        self,
        connection: Connection | None,
        room: Code,
        offset: Count = 0,
        limit: Limit = PAGE_SIZE,
        clean: Flag = False,
        around: Annotated[int, between(0, 10)] | None = None,
    ) -> Leaderboard:
        board = await self.read(room, offset, limit, connection.player if connection else "", clean=clean)
        rows = await self._named(board, board.page)
        reply = Leaderboard(room, board.total, rows)
        if connection:
            reply.you = own_row(board, connection.name)
        if around is not None:
            reply.near = await self._near(board, around, clean=clean)
        return reply

    async def _near(self, board: Board, around: int, *, clean: bool) -> list[RankedRow]:
        if board.position is None:
            return []
        first = max(0, board.position - around)
        near = await self.read(board.room.code, first, board.position + around + 1 - first, clean=clean)
        return await self._named(near, near.page)

    @request("tracks")
    async def show_tracks(
        self, connection: Connection, room: Code, limit: Annotated[int, between(1, 20)] = 8
    ) -> TracksFrame:
        board = await self.read(room, 0, limit, connection.player)
        shown = board.page + ([board.you] if board.you and board.you not in board.page else [])
        rows = await self._named(board, shown)
        tracks = [
            extend(row, TrackRow, track=await self.tracks.of(board.room, player, seat))
            for row, (player, seat, _) in zip(rows, shown, strict=True)
        ]
        return TracksFrame(room, tracks + await self.bot_tracks(board.room))

    async def record(self, room: str, offset: int = 0) -> AsyncIterator[bytes]:
        """Any refusal comes before the first piece. Each later one is a player, as a page can be large."""
        if not (await self.transactions.read(room)).room.finished:
            raise Refusal("not_finished")
        board = await self.read(room, offset, PAGE_SIZE)
        found, rows = board.room, await self._named(board, board.page)
        head = {
            "format": FORMAT,
            "room": room,
            "game": found.game,
            "kind": kind_of(found).name,
            "mode": found.mode,
            "date": found.date,
            "seed": found.seed,
            "commitment": commitment(found.game, found.seed),
            "rank_by": found.rank_by,
            "time_limit_s": found.time_limit_s,
            **house_rules(found),
            "series": found.series,
            "round": found.round,
            "practice": found.practice,
            "match": found.match is not None,
            **({"rated": found.match.rated, "annulled": found.match.annulled} if found.match else {}),
            "total": board.total,
            "offset": offset,
            "players": [],
        }
        yield json.encode(head).removesuffix(b"]}")
        for index, (row, (player, seat, _)) in enumerate(zip(rows, board.page, strict=True)):
            lines, _ = await self.store.rooms.log(room, player, seat)
            more = {"outage_ms": seat.outage_ms, "replay": await timed_moves(lines)}
            yield (b"," if index else b"") + json.encode(to_builtins(row) | more)
        yield b"]}"

    async def read(
        self, code: str, offset: int = 0, limit: int = 0, player: str = "", *, clean: bool = False
    ) -> Board:
        board = await self.store.rooms.board(code, offset, limit, player=player, clean=clean)
        if board is None:
            raise Refusal("no_such_room")
        return board

    async def _named(self, board: Board, rows: list[Ranked]) -> list[RankedRow]:
        names = await self.store.players.names(row.player for row in rows)
        return [ranked_row(board.room, row, names[row.player]) for row in rows]


def own_row(board: Board, name: str) -> OwnRow | None:
    if board.you is None:
        return None
    rank, others = board.you.rank, board.ranked - 1
    percentile = None if rank is None else 100 * (others - rank + 1) // others if others else 100
    return extend(ranked_row(board.room, board.you, name), OwnRow, percentile=percentile)
