"""A player's games. Ending a game writes to its room alone; the history catches up when it is read."""

from samedeal.errors import Refusal
from samedeal.rooms.house import House
from samedeal.store.indexes import INDEXED_EARLY_MS
from samedeal.store.model import Room, Seat
from samedeal.wire import Frame
from samedeal_rules import GAMES, start_score

MOST_UNFINISHED = 100
_DAY_MS = 86_400_000


async def unfinished_games(house: House, player: str, limit: int) -> list[Frame]:
    """Of the player's newest `limit` games, those still to be finished. The rest move to their results."""
    store, unfinished = house.store, []
    for code, joined_at in (await store.players.games(player, limit)).items():
        snapshot = await store.rooms.read(code, player)
        seat = snapshot.seats.get(player) if snapshot else None
        if snapshot is None or seat is None:
            if store.db.now() - joined_at > INDEXED_EARLY_MS:
                await store.players.close_game(player, code, None)
        elif not seat.active:
            await store.players.close_game(player, code, _summary(snapshot.room(), seat))
        elif (room := snapshot.room()).state == "finished":
            await store.players.close_game(player, code, None)
        else:
            unfinished.append(_summary(room, seat))
    return unfinished


async def check_unfinished(house: House, player: str) -> None:
    """Only the last day's games count, so that abandoned ones never lock a player out for long."""
    since = house.store.db.now() - _DAY_MS
    if house.settings.rate_limits and await house.store.players.games_since(player, since) >= MOST_UNFINISHED:
        games = await unfinished_games(house, player, 2 * MOST_UNFINISHED)
        if sum(game["played_at"] >= since for game in games) >= MOST_UNFINISHED:
            raise Refusal("too_many_games", limit=MOST_UNFINISHED, retry_ms=3_600_000)


def stats(results: list[Frame]) -> Frame:
    by_game = {}
    for game in GAMES:
        played = [result for result in results if result["game"] == game and not result["unranked"]]
        wins = [result for result in played if result["status"] == "won"]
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
        "unranked": room.unranked,
        "status": seat.status,
        "score": start_score(room.game) - seat.moves,
        "moves": seat.moves,
        "progress": seat.progress,
        "time_ms": seat.time_ms,
        "flagged": seat.flagged,
        "played_at": seat.ended_at or seat.joined_at,
    }
