"""A player's games: those still to be finished, and the results of the rest."""

from dataclasses import dataclass
from typing import TypedDict

from samedeal.errors import Refusal
from samedeal.model.kinds import kind_of
from samedeal.model.room import Mode, Room, State
from samedeal.model.seat import Seat, Status
from samedeal.protocol.base import extend
from samedeal.protocol.history import GameLine, GameStats, HistoryLine, Rival
from samedeal.store.indexes import INDEXED_EARLY_MS
from samedeal.store.players.history import Result, Stats
from samedeal.store.rooms.boards import Board
from samedeal.store.store import Store
from samedeal_rules import GAMES, start_score

MOST_UNFINISHED = 100
MOST_LISTED = 2000
_RIVALS = 3
_DAY_MS = 86_400_000


class FinishedGames(TypedDict):
    stats: dict[str, GameStats]
    total: int
    history: list[HistoryLine]


@dataclass
class History:
    store: Store
    capped: bool

    async def add_result(self, room: Room, player: str, seat: Seat) -> None:
        """A handler of `game_ended`."""
        if player not in room.bots:
            if room.seed_shown:
                await self.store.known_deals.note(player, room.game, room.seed, room.code)
            streak_day = kind_of(room).streak_day if seat.counts else None
            await self.store.history.add(player, _result(room, seat), streak_day)

    async def remove_result(self, room: Room, player: str) -> None:
        """A handler of `game_struck`."""
        await self.store.history.remove(player, room.game, room.code, room.struck[player])

    async def unfinished(self, player: str, limit: int = 2 * MOST_UNFINISHED) -> list[GameLine]:
        """The newest of the player's games that are still to be finished.

        One that has only just ended goes to their results now, so that a player always sees their own.
        """
        store, unfinished = self.store, []
        for code, joined_at in (await store.players.games(player, MOST_LISTED)).items():
            snapshot = await store.rooms.read(code, player)
            seat = snapshot.seats.get(player) if snapshot else None
            if snapshot is None or seat is None:
                if store.now() - joined_at > INDEXED_EARLY_MS:
                    await store.players.forget_game(player, code)
            elif not seat.active:
                await self.add_result(snapshot.room(), player, seat)
            elif (room := snapshot.room()).finished:
                await store.players.forget_game(player, code)
            else:
                unfinished.append(_line(_result(room, seat), room))
                if len(unfinished) == limit:
                    break
        return unfinished

    async def check_unfinished(self, player: str) -> None:
        """Only the last day's games count, so that abandoned ones never lock a player out for long."""
        since = self.store.now() - _DAY_MS
        if self.capped and await self.store.players.games_since(player, since) >= MOST_UNFINISHED:
            games = await self.unfinished(player)
            if sum(game.played_at >= since for game in games) >= MOST_UNFINISHED:
                raise Refusal("too_many_games", limit=MOST_UNFINISHED, retry_ms=3_600_000)

    async def finished(self, player: str, offset: int, limit: int) -> FinishedGames:
        """The statistics, and one page of results. Ranks are read from the rooms, where they can change."""
        store = self.store
        await store.history.upgrade(player)
        stats = await store.history.stats(player)
        total, results = await store.history.page(player, offset, limit)
        boards = [await store.rooms.board(result.room, 0, _RIVALS + 1, player=player) for result in results]
        names = await store.players.names({row.player for board in boards if board for row in board.page})
        lines = [
            _history_line(each, board, player, names) for each, board in zip(results, boards, strict=True)
        ]
        return FinishedGames(
            stats={game: _stats(game, stats.get(game, Stats())) for game in GAMES}, total=total, history=lines
        )


def _result(room: Room, seat: Seat) -> Result:
    unranked, played_at = not kind_of(room).counts_in_stats, seat.played_at
    outcome = seat.status, seat.moves, seat.progress, seat.time_ms, seat.flagged
    known, of_club = room.seed_shown and not room.first_try, room.club is not None
    return Result(room.code, room.game, room.mode, room.date, unranked, *outcome, played_at, known, of_club)


def _line(result: Result, room: Room) -> GameLine:
    return GameLine(
        room=result.room,
        game=result.game,
        kind=kind_of(room).name,
        mode=room.mode,
        date=result.date,
        unranked=result.unranked,
        match=room.match is not None,
        series=room.series,
        status=Status(result.status),
        score=start_score(result.game) - result.moves,
        moves=result.moves,
        progress=result.progress,
        time_ms=result.time_ms,
        flagged=result.flagged,
        played_at=result.played_at,
    )


def _history_line(result: Result, board: Board | None, player: str, names: dict[str, str]) -> HistoryLine:
    board = board or _lost_board(result)
    room, others = board.room, [row for row in board.page if row.player != player][:_RIVALS]
    rated = kind_of(room).row_fields(player)
    return extend(
        _line(result, room),
        HistoryLine,
        rank=board.you and board.you.rank,
        players=board.total,
        final=room.finished,
        rivals=[Rival(rival, names[rival], rank, seat.bot) for rival, seat, rank in others],
        outcome=rated.get("outcome"),
        rating_change=rated.get("rating_change"),
        annulled=bool(room.match and room.match.annulled),
    )


def _lost_board(result: Result) -> Board:
    """Stands in for a room that is missing from the store."""
    room = Room(result.room, result.game, "", None, 0, State.FINISHED, mode=Mode(result.mode))
    room.date, room.unranked = result.date, result.unranked
    return Board(room, seated=0, total=0, ranked=0, page=[], waiting={}, you=None)


def _stats(game: str, stats: Stats) -> GameStats:
    best_score = None if stats.moves is None else start_score(game) - stats.moves
    return GameStats(stats.played, stats.won, best_score, stats.time)
