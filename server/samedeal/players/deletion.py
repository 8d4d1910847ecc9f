"""A player who deletes themselves. Their results stay, with no name."""

from dataclasses import dataclass
from functools import partial

from samedeal.live.connection import PLAYER_GONE, Connection
from samedeal.live.events import Events
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.rooms.frames import ok
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.requests import request
from samedeal.store.store import Store
from samedeal.wire import Frame
from samedeal_rules import GAMES

_EVERY_GAME = 2**31


@dataclass
class Deletion:
    store: Store
    transactions: Transactions
    events: Events

    @request("delete_me")
    async def delete_me(self, connection: Connection) -> Frame:
        # The first pass runs while the player can still ask again, should it fail. The second takes back
        # whatever their other sockets did meanwhile.
        player = connection.player
        await self._withdraw(player)
        await self.store.players.retire(player)
        connection.dismiss(PLAYER_GONE)
        try:
            await self._withdraw(player)
        finally:
            await self.store.sign_in.void_all_but(player, token="")
            await self.store.players.erase(player)
        return ok()

    async def _withdraw(self, player: str) -> None:
        store = self.store
        for code in await store.players.games(player, _EVERY_GAME):
            await self.transactions.change_if_there(code, partial(_give_up_seat, player), player)
        for club in await store.clubs.of(player):
            await store.clubs.leave(club.code, player)
        for game in GAMES:
            await store.open_matches.withdraw(game, player)
            await store.ratings.erase(game, player)
        await self.events.player_deleted(player)


def _give_up_seat(player: str, draft: Draft) -> None:
    if not draft.room.finished:
        kind_of(draft.room).withdraw(draft, player)
