"""What an operator can do, with or without a node running. Each action is logged."""

from samedeal.errors import Refusal
from samedeal.live.standings import read_top
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.rooms.transactions import Transactions
from samedeal.store.moderation import Complaint
from samedeal.store.players.players import Player
from samedeal.store.store import Store
from samedeal_rules import GAMES

STRIKE_DAYS = 30
_EVERY_GAME = 2**31


async def players_of(store: Store, code: str) -> dict[str, str]:
    board = await read_top(store, code)
    if board is None:
        raise Refusal("no_such_room")
    return await store.players.names([*(row.player for row in board.page), *board.waiting])


async def rename(store: Store, player: str, name: str) -> None:
    """The player cannot change it back."""
    await _find(store, player)
    await store.players.rename(player, name, lock=True)
    await store.moderation.dismiss(Complaint(player).id)
    await store.moderation.log({"action": "rename", "player": player})


async def ban(store: Store, player: str, *, and_strike: bool = False) -> int:
    """Gives the number of games struck. Reports of results that are not struck stay open."""
    await _find(store, player)
    await store.players.ban(player)
    for game in GAMES:
        await store.ratings.ladder.remove(game, player)
        await store.open_matches.withdraw(game, player)  # Or their recorded games would go on taking points.
    await store.moderation.dismiss(Complaint(player).id)
    await store.moderation.log({"action": "ban", "player": player})
    return await _strike_recent_and_reported(store, player) if and_strike else 0


async def unban(store: Store, player: str) -> None:
    await _find(store, player)
    await store.players.ban(player, banned=False)
    for game in GAMES:
        await store.ratings.show(game, player)
    await store.moderation.log({"action": "unban", "player": player})


async def strike(store: Store, code: str, player: str) -> None:
    """Takes a result off its board and its record. The finished job then puts right all that it led to."""

    def edit(draft: Draft) -> None:
        if player not in draft.seats:
            raise Refusal("no_such_player")
        kind_of(draft.room).strike(draft, player)

    room = (await Transactions(store).change(code, edit, player)).room
    await store.history.remove(player, room.game, code, room.struck[player])  # At once, with no node running.
    await store.moderation.log({"action": "strike", "player": player, "room": code})


async def strike_recent(store: Store, player: str) -> int:
    """Strikes all that the player has started in the last 30 days, and says how many. Safe to run again."""
    await _find(store, player)
    since, transactions, struck = store.db.now() - STRIKE_DAYS * 86_400_000, Transactions(store), set()

    def edit(draft: Draft) -> None:
        seat = draft.seats.get(player)
        if seat and (seat.started or draft.room.match) and (seat.ended_at or draft.now) >= since:
            kind_of(draft.room).strike(draft, player)
            struck.add(draft.room.code)

    # A game moves from the first list to the second when it ends.
    unfinished = await store.players.games(player, _EVERY_GAME)
    for code in dict.fromkeys([*unfinished, *await store.history.rooms_since(player, since)]):
        await transactions.change_if_there(code, edit, player)
    await store.moderation.log({"action": "strike", "player": player, "games": len(struck)})
    return len(struck)


async def _strike_recent_and_reported(store: Store, player: str) -> int:
    struck = await strike_recent(store, player)
    for complaint in await store.moderation.about(player):
        if complaint.room and (board := await store.rooms.board(complaint.room, player=player)) and board.you:
            await strike(store, complaint.room, player)
            struck += 1
    return struck


async def close(store: Store, code: str) -> None:
    """Ends a room now. The games in it stand as they are."""
    await Transactions(store).change(code, lambda draft: kind_of(draft.room).close(draft))
    await store.moderation.log({"action": "close", "room": code})


async def _find(store: Store, player: str) -> Player:
    if found := await store.players.get(player):
        return found
    raise Refusal("unknown_player")
