"""What an operator can do, with or without a node running. Each action is logged."""

from samedeal.errors import Refusal
from samedeal.live.standings import read_top
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.rooms.transactions import Transactions
from samedeal.store.players.players import Player
from samedeal.store.store import Store
from samedeal_rules import GAMES


async def players_of(store: Store, code: str) -> dict[str, str]:
    board = await read_top(store, code)
    if board is None:
        raise Refusal("no_such_room")
    return await store.players.names([*(row.player for row in board.page), *board.waiting])


async def rename(store: Store, player: str, name: str) -> None:
    """The player cannot change it back."""
    await _find(store, player)
    await store.players.rename(player, name, lock=True)
    await store.moderation.log({"action": "rename", "player": player})


async def ban(store: Store, player: str, *, banned: bool) -> None:
    await _find(store, player)
    await store.players.ban(player, banned)
    for game in GAMES:
        await (store.ratings.hide if banned else store.ratings.show)(game, player)
        if banned:  # Or their recorded games would go on taking points from others.
            await store.open_matches.withdraw(game, player)
    await store.moderation.log({"action": "ban" if banned else "unban", "player": player})


async def strike(store: Store, code: str, player: str) -> None:
    """Takes a result off its board, its record and its player's history."""

    def edit(draft: Draft) -> None:
        if player not in draft.seats:
            raise Refusal("no_such_player")
        kind_of(draft.room).expel(draft, player)

    await Transactions(store).change(code, edit, player)
    await store.history.remove(player, code)
    await store.moderation.log({"action": "strike", "player": player, "room": code})


async def close(store: Store, code: str) -> None:
    """Ends a room now. The games in it stand as they are."""
    await Transactions(store).change(code, lambda draft: kind_of(draft.room).close(draft))
    await store.moderation.log({"action": "close", "room": code})


async def _find(store: Store, player: str) -> Player:
    if found := await store.players.get(player):
        return found
    raise Refusal("unknown_player")
