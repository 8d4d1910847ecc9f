"""A player's games: those still to be finished, and the results of the rest."""

from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.model.kinds import kind_of
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.store.indexes import INDEXED_EARLY_MS
from samedeal.store.players.history import Result, Stats
from samedeal.store.rooms.rooms import Board
from samedeal.store.store import Store
from samedeal.wire import Frame
from samedeal_rules import GAMES, start_score

MOST_UNFINISHED = 100
MOST_LISTED = 2000
_RIVALS = 3
_RATED = ("outcome", "rating_change")
_DAY_MS = 86_400_000


@dataclass
class History:
    store: Store
    capped: bool

    async def add_result(self, room: Room, player: str, seat: Seat) -> None:
        """A handler of the finished job."""
        if player not in room.bots:
            await self.store.history.add(player, _result(room, seat))

    async def unfinished(self, player: str, limit: int = 2 * MOST_UNFINISHED) -> list[Frame]:
        """The newest of the player's games that are still to be finished.

        One that has only just ended goes to their results now, so that a player always sees their own.
        """
        store, unfinished = self.store, []
        for code, joined_at in (await store.players.games(player, MOST_LISTED)).items():
            snapshot = await store.rooms.read(code, player)
            seat = snapshot.seats.get(player) if snapshot else None
            if snapshot is None or seat is None:
                if store.db.now() - joined_at > INDEXED_EARLY_MS:
                    await store.players.forget_game(player, code)
            elif not seat.active:
                await self.add_result(snapshot.room(), player, seat)
            elif (room := snapshot.room()).finished:
                await store.players.forget_game(player, code)
            else:
                unfinished.append(_row(_result(room, seat), room))
                if len(unfinished) == limit:
                    break
        return unfinished

    async def check_unfinished(self, player: str) -> None:
        """Only the last day's games count, so that abandoned ones never lock a player out for long."""
        since = self.store.db.now() - _DAY_MS
        if self.capped and await self.store.players.games_since(player, since) >= MOST_UNFINISHED:
            games = await self.unfinished(player)
            if sum(game["played_at"] >= since for game in games) >= MOST_UNFINISHED:
                raise Refusal("too_many_games", limit=MOST_UNFINISHED, retry_ms=3_600_000)

    async def finished(self, player: str, offset: int, limit: int) -> Frame:
        """The statistics, and one page of results. Places are read from the rooms, where they can change."""
        store = self.store
        await store.history.upgrade(player)
        stats, (total, results) = (
            await store.history.stats(player),
            await store.history.page(player, offset, limit),
        )
        boards = [await store.rooms.board(result.room, 0, _RIVALS + 1, player=player) for result in results]
        names = await store.players.names({row.player for board in boards if board for row in board.page})
        return {
            "stats": {game: _stats(game, stats.get(game, Stats())) for game in GAMES},
            "total": total,
            "history": [
                _row(result, board and board.room) | _standing(board, player, names)
                for result, board in zip(results, boards, strict=True)
            ],
        }


def _result(room: Room, seat: Seat) -> Result:
    unranked, played_at = not kind_of(room).counts_in_stats, seat.ended_at or seat.joined_at
    outcome = seat.status, seat.moves, seat.progress, seat.time_ms, seat.flagged
    known = room.seed_shown and not room.first_try
    return Result(room.code, room.game, room.mode, room.date, unranked, *outcome, played_at, known)


def _row(result: Result, room: Room | None) -> Frame:
    row = result._asdict()
    del row["known_deal"]
    score = start_score(result.game) - result.moves
    return row | {"score": score, "match": bool(room and room.match), "series": room and room.series}


def _standing(board: Board | None, player: str, names: dict[str, str]) -> Frame:
    if board is None:
        return {"rank": None, "players": 0, "final": True, "rivals": [], **dict.fromkeys(_RATED)}
    rated = kind_of(board.room).row_fields(player)
    others = [row for row in board.page if row.player != player][:_RIVALS]
    return {
        "rank": board.you and board.you.rank,
        "players": board.total,
        "final": board.room.finished,
        "rivals": [
            {"player": p, "name": names[p], "rank": rank, "bot": seat.bot} for p, seat, rank in others
        ],
        **{field: rated.get(field) for field in _RATED},
    }


def _stats(game: str, stats: Stats) -> Frame:
    best_score = None if stats.moves is None else start_score(game) - stats.moves
    return {"played": stats.played, "won": stats.won, "best_score": best_score, "best_time_ms": stats.time}
