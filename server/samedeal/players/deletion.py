"""A player who deletes themselves. Their results stay, with no name."""

from dataclasses import dataclass

from samedeal.live.connection import PLAYER_GONE, Connection
from samedeal.live.events import Events
from samedeal.model.draft import Draft
from samedeal.model.kinds import kind_of
from samedeal.protocol.base import Ok
from samedeal.rooms.transactions import Transactions
from samedeal.runtime.requests import request
from samedeal.store.store import Store
from samedeal_rules import GAMES

_POLL_S = 1


@dataclass
class Deletion:
    store: Store
    transactions: Transactions
    events: Events

    @request("delete_me")
    async def delete_me(self, connection: Connection) -> Ok:
        # The first pass runs while the player can still ask again, should it fail. The second takes back
        # whatever their other sockets did meanwhile. A job makes a third, even if this node dies.
        player, players = connection.player, self.store.players
        await self._withdraw(player)
        await players.erase_later(player)
        await players.retire(player)
        connection.dismiss(PLAYER_GONE)
        await self._erase(player)
        return Ok()

    async def work(self) -> float:
        await self.store.scrubber.jobs.work(self._finish)
        return _POLL_S

    async def _finish(self, job: str) -> None:
        player, _, code = job.partition(":")
        if await self.store.players.get(player):
            return  # The deletion failed before it began, and they were told.
        if code:
            await self._give_up_seat(player, code)
        else:
            await self._erase(player)
            await self.store.scrubber.add(player)

    async def _erase(self, player: str) -> None:
        store = self.store
        # A game is noted before its seat is stored, so a seat in one of these may be yet to come.
        if codes := await store.players.games(player):
            await store.players.erase_later(player, codes)
        await self._withdraw(player)
        await store.sign_in.void_all_but(player, token="")
        await store.players.erase(player)

    async def _withdraw(self, player: str) -> None:
        store = self.store
        for code in await store.players.games(player):
            await self._give_up_seat(player, code)
        for game in GAMES:
            await store.open_matches.withdraw(game, player)
            await store.ratings.erase(game, player)
        await self.events.player_deleted(player)

    async def _give_up_seat(self, player: str, code: str) -> None:
        def edit(draft: Draft) -> None:
            if not draft.room.finished:
                kind_of(draft.room).withdraw(draft, player)

        await self.transactions.change_if_there(code, edit, player)
