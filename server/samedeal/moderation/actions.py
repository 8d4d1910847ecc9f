"""What an operator can do to players and results, with or without a node running."""

from samedeal.errors import Refusal
from samedeal.live.standings import read_top
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.rooms.transactions import Transactions
from samedeal.store.store import Store
from samedeal_rules import GAMES


async def players_of(store: Store, code: str) -> dict[str, str]:
    board = await read_top(store, code)
    if board is None:
        raise Refusal("no_such_room")
    return await store.players.names([*(row.player for row in board.page), *board.waiting])


async def ban(store: Store, player: str, *, banned: bool) -> None:
    await store.players.ban(player, banned)
    for game in GAMES:
        await (store.ratings.hide if banned else store.ratings.show)(game, player)


async def strike(store: Store, code: str, player: str) -> None:
    """Takes a result off its board, its record and its player's history."""

    def edit(draft: Draft) -> None:
        if player not in draft.seats:
            raise Refusal("no_such_player")
        kind_of(draft.room).expel(draft, player)

    await Transactions(store).change(code, edit, player)
    await store.history.remove(player, code)
