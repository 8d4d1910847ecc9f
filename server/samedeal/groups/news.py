"""What reaches a player wherever they are: notices, and the titles and best games on their page."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated

import msgspec

from samedeal.groups.group import Delivery
from samedeal.live.connection import Connection
from samedeal.model.kinds import kind_of
from samedeal.model.room import Room
from samedeal.model.seat import Seat
from samedeal.protocol.groups import BestGame, Honour, Notice, NoticesFrame
from samedeal.runtime.fields import expect
from samedeal.runtime.requests import request
from samedeal.store.players.honours import MOST_NOTICES
from samedeal.store.store import Store
from samedeal.wire import encode_push
from samedeal_rules import GAMES, start_score

Seen = Annotated[list[str], expect(f"a list of up to {MOST_NOTICES} notices' ids", max_length=MOST_NOTICES)]

_CALL_MS = 3 * 3_600_000
"""How long a call stands after its series was to start."""
_CORRECTION_MS = 30 * 86_400_000
_TITLES_SHOWN = 50
_BEST_GAMES_TRIED = 5


async def deliver(store: Store, owed: list[Delivery]) -> None:
    by_player = defaultdict(list)
    for delivery in owed:
        by_player[delivery.player].append(delivery)
    await asyncio.gather(*(_deliver_in_order(store, some) for some in by_player.values()))


async def _deliver_in_order(store: Store, owed: list[Delivery]) -> None:
    for each in owed:
        if each.honour and each.withdrawn:
            await store.honours.remove_title(each.player, msgspec.json.encode(each.honour))
        elif each.honour:
            await store.honours.add_title(each.player, msgspec.json.encode(each.honour), each.honour.at)
        elif notice := each.notice:
            until = (notice.starts_at or notice.at) + (_CALL_MS if notice.kind == "call" else _CORRECTION_MS)
            if await store.honours.add_notice(each.player, msgspec.json.encode(notice), until):
                await store.players.push([each.player], encode_push(NoticesFrame([notice])))


@dataclass
class News:
    store: Store

    @request("notices")
    async def notices(self, connection: Connection, seen: Seen | None = None) -> NoticesFrame:
        unseen = []
        for stored in await self.store.honours.notices(connection.player):
            notice = msgspec.json.decode(stored, type=Notice)
            if notice.notice in (seen or ()):
                await self.store.honours.remove_notice(connection.player, stored)
            elif notice.kind != "call" or await self._is_unfinished(notice.series or ""):
                unseen.append(notice)
        return NoticesFrame(sorted(unseen, key=lambda notice: -notice.at))

    async def game_ended(self, room: Room, player: str, seat: Seat) -> None:
        kind = kind_of(room)
        if kind.is_public_win(seat):
            await self.store.honours.add_win(player, room.game, seat.moves, room.code)
        if kind.name == "challenge" and seat.moves and room.host and room.host != player:
            # The same for every try, so that a popular challenge crowds out no other notice.
            notice = Notice(f"try-{room.code}", "try", room.created_at, None, room=room.code, game=room.game)
            await deliver(self.store, [Delivery(room.host, notice)])

    async def titles(self, player: str, viewer: str) -> list[Honour]:
        """A code would let a stranger in. A name is read afresh, as the operator may have changed it."""
        stored = await self.store.honours.titles(player, _TITLES_SHOWN)
        titles = [msgspec.json.decode(each, type=Honour) for each in stored]
        clubs = await self.store.clubs.summaries({t.code or "" for t in titles if t.kind == "season"})
        series = await self.store.series.summaries({t.code or "" for t in titles if t.kind != "season"})
        groups = {each["club"]: each for each in clubs} | {each["series"]: each for each in series}
        for title in titles:
            group = groups.get(title.code)
            title.name = group["name"] if group else title.name
            title.code = title.code if group and viewer == player else None
        return titles

    async def best_games(self, player: str) -> list[BestGame]:
        """For each game, the public win of a secret deal in the fewest moves."""
        return list(filter(None, await asyncio.gather(*(self._best_game(player, game) for game in GAMES))))

    async def _best_game(self, player: str, game: str) -> BestGame | None:
        for entry, code in (await self.store.honours.best_wins(player, game, _BEST_GAMES_TRIED)).items():
            if (board := await self.store.rooms.board(code, player=player)) and board.you:
                moves, time_ms = board.you.seat.moves, board.you.seat.time_ms
                score = start_score(game) - moves
                return BestGame(
                    code, game, board.room.date, moves, score, time_ms, board.you.rank, board.total
                )
            await self.store.honours.remove_win(player, entry)  # It has been struck.
        return None

    async def _is_unfinished(self, code: str) -> bool:
        return any(each["state"] != "finished" for each in await self.store.series.summaries([code]))
