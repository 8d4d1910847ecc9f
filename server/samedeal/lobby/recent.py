"""The public races and dailies that finished last, for those who come to watch."""

import asyncio
from dataclasses import dataclass

from samedeal.model.room import Room
from samedeal.protocol.base import extend
from samedeal.protocol.rooms import LookedUpRoom
from samedeal.rooms.frames import listed_room
from samedeal.store.store import Store

_LISTED = 20


@dataclass
class Recent:
    store: Store

    async def note(self, room: Room) -> None:
        """For a room that has finished."""
        if _is_public(room) and (board := await self.store.rooms.board(room.code)) and board.ranked >= 2:
            await self.store.recent.add(room.code, self.store.now())

    async def listed(self, player: str) -> list[LookedUpRoom]:
        codes, found = await self.store.recent.newest(), list[LookedUpRoom]()
        while codes and (wanted := _LISTED - len(found)):
            some, codes = codes[:wanted], codes[wanted:]
            found += filter(None, await asyncio.gather(*(self._look_up(code, player) for code in some)))
        names = await self.store.players.names(room.host for room in found if room.host)
        for room in found:
            room.host_name = names[room.host] if room.host else ""
        return found

    async def _look_up(self, code: str, player: str) -> LookedUpRoom | None:
        """A strike may have left it with one game."""
        board = await self.store.rooms.board(code, player=player)
        if board is None or board.ranked < 2 or not board.room.finished:
            await self.store.recent.remove(code)
            return None
        seat = board.you.seat if board.you else None
        if seat is None and board.seated > board.total:
            seat = (await self.store.rooms.seats(code, [player])).get(player)
        return extend(listed_room(board.room, board.seated, ""), LookedUpRoom, you=seat and seat.status)


def _is_public(room: Room) -> bool:
    return room.match is None and (room.public or room.date is not None) and room.club is None
