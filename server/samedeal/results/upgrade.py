"""What a room from before format 3 still owes its players. It is a step of the migration, and idempotent."""

from itertools import count

from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.model.kinds.match import Match
from samedeal.model.seat import Status
from samedeal.rooms.transactions import Transactions
from samedeal.store.store import Store

_A_PAGE = 100


async def upgrade_results(store: Store, transactions: Transactions, code: str) -> None:
    """Its public wins join their players' best games, and a match with a struck game is annulled."""
    for offset in count(0, _A_PAGE):
        if (board := await store.rooms.board(code, offset, _A_PAGE)) is None:
            return
        room = board.room
        for player, seat, _ in board.page:
            if kind_of(room).is_public_win(seat):
                await store.honours.add_win(player, room.game, seat.moves, code)
        if len(board.page) < _A_PAGE or board.page[-1].seat.status != Status.WON:
            break
    if room.match and room.match.rated and room.kicked:
        await transactions.change_if_there(code, _annul)


def _annul(draft: Draft) -> None:
    """A match has no host, so only a strike took a seat from it. The finished job does the rest."""
    for player in draft.room.kicked:
        draft.room.struck.setdefault(player, draft.room.created_at)
    Match(draft.room).annul()
