"""A player's games: those still to be finished, and the results of the rest."""

from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.model.kinds import kind_of
from samedeal.model.room import Room
from samedeal.model.seat import Seat, Status
from samedeal.store.indexes import INDEXED_EARLY_MS
from samedeal.store.store import Store
from samedeal.wire import Frame
from samedeal_rules import GAMES, start_score

MOST_UNFINISHED = 100
_DAY_MS = 86_400_000


@dataclass
class History:
    store: Store
    capped: bool

    async def add_result(self, room: Room, player: str, seat: Seat) -> None:
        """A handler of the finished job."""
        if await self.store.players.has_game(player, room.code):
            await self.store.players.close_game(player, room.code, _summary(room, seat))

    async def unfinished(self, player: str, limit: int) -> list[Frame]:
        """Of the player's newest `limit` games, those still to be finished.

        One that has only just ended goes to their results now, so that a player always sees their own.
        """
        store, unfinished = self.store, []
        for code, joined_at in (await store.players.games(player, limit)).items():
            snapshot = await store.rooms.read(code, player)
            seat = snapshot.seats.get(player) if snapshot else None
            if snapshot is None or seat is None:
                if store.db.now() - joined_at > INDEXED_EARLY_MS:
                    await store.players.close_game(player, code, None)
            elif not seat.active:
                await self.add_result(snapshot.room(), player, seat)
            elif (room := snapshot.room()).finished:
                await store.players.close_game(player, code, None)
            else:
                unfinished.append(_summary(room, seat))
        return unfinished

    async def check_unfinished(self, player: str) -> None:
        """Only the last day's games count, so that abandoned ones never lock a player out for long."""
        since = self.store.db.now() - _DAY_MS
        if self.capped and await self.store.players.games_since(player, since) >= MOST_UNFINISHED:
            games = await self.unfinished(player, 2 * MOST_UNFINISHED)
            if sum(game["played_at"] >= since for game in games) >= MOST_UNFINISHED:
                raise Refusal("too_many_games", limit=MOST_UNFINISHED, retry_ms=3_600_000)


def stats(results: list[Frame]) -> Frame:
    by_game = {}
    for game in GAMES:
        played = [result for result in results if result["game"] == game and not result["unranked"]]
        wins = [result for result in played if result["status"] == Status.WON]
        fair = [win for win in wins if not win["flagged"]]
        by_game[game] = {
            "played": len(played),
            "won": len(wins),
            "best_score": max((win["score"] for win in fair), default=None),
            "best_time_ms": min((win["time_ms"] for win in fair), default=None),
        }
    return by_game


def _summary(room: Room, seat: Seat) -> Frame:
    return {
        "room": room.code,
        "game": room.game,
        "mode": room.mode,
        "date": room.date,
        "unranked": not kind_of(room).counts_in_stats,
        "status": seat.status,
        "score": start_score(room.game) - seat.moves,
        "moves": seat.moves,
        "progress": seat.progress,
        "time_ms": seat.time_ms,
        "flagged": seat.flagged,
        "played_at": seat.ended_at or seat.joined_at,
    }
