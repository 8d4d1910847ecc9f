"""Makes bots for hosts, and shares out the slots in which they play."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

from samedeal.errors import Refusal
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.runtime.limits import NEW_PLAYERS, Limits
from samedeal.store.bot_slots import Shares
from samedeal.store.players.players import Player
from samedeal.store.store import Store
from samedeal.text import friendly_name, new_player_id

IN_A_ROOM = 7
SHARES = Shares(player=14, address=60, playing=100)
"""The last is for each node."""
_NO_LIMIT = 2**31
_UNUSED_S = 90 * 86_400
"""A bot that never races expires. Until then it can wait for a series that is planned far ahead."""
_WAITING_S = 600
_PLAYING_S = 3600
"""A slot is freed when its bot's game ends. This is for when that is never heard of."""


@dataclass
class Bots:
    store: Store
    limits: Limits

    async def make(self, level: str, host: str, address: str) -> str:
        bot = Player(new_player_id(), friendly_name(level.title()), bot=True, visitor=True)
        await self._hold([bot.id], host, address, _WAITING_S, playing=False)
        await self.limits.spend(NEW_PLAYERS, address)
        await self.store.players.add(bot, _UNUSED_S)
        return bot.id

    async def reserve(self, bots: Collection[str], host: str, address: str) -> None:
        """Before a race starts. Refuses if the bots could not all play."""
        if bots:
            await self._hold(list(bots), host, address, _PLAYING_S, playing=True)
            await asyncio.gather(*map(self.store.players.keep, bots))

    async def free(self, bot: str) -> None:
        await self.store.bot_slots.free([bot])

    async def game_ended(self, room: Room, player: str, seat: Seat) -> None:
        """A handler of the finished job."""
        if player in room.bots:
            await self.free(player)

    async def _hold(self, bots: list[str], host: str, address: str, for_s: int, *, playing: bool) -> None:
        shares = SHARES if self.limits.enabled else SHARES._replace(player=_NO_LIMIT, address=_NO_LIMIT)
        shares = shares._replace(playing=SHARES.playing * max(1, await self.store.nodes.count()))
        full = await self.store.bot_slots.hold(bots, host, address, shares, for_s=for_s, playing=playing)
        if full == "playing":
            raise Refusal("bots_busy")
        if full:
            raise Refusal("bot_share_used", limit=getattr(shares, full), whose=full)
