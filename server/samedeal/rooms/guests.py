"""The players who have a socket on this node, and news of them from any node."""

from time import monotonic
from typing import Any

from samedeal.rooms.hubs import Hubs
from samedeal.rooms.tables import Table
from samedeal.rooms.visitor import PLAYER_GONE, Visitor
from samedeal.store.store import Store

_AT_ONCE = 500
TABLES_WAIT_S = 60


class Guests:
    def __init__(self, store: Store, hubs: Hubs) -> None:
        self._store = store
        self._hubs = hubs
        self._by_player: dict[str, list[Visitor]] = {}
        self._left_behind: dict[str, tuple[float, dict[str, Table]]] = {}
        """The running games of each player's last socket. A quick return needs no replay."""

    async def listen(self) -> None:
        await self._store.players.listen(self._hear, self._recover)

    def add(self, visitor: Visitor) -> None:
        self._by_player.setdefault(visitor.player, []).append(visitor)
        if visitor.player in self._left_behind:
            visitor.tables |= self._left_behind.pop(visitor.player)[1]

    def remove(self, visitor: Visitor, since: int | None) -> None:
        for follow in list(visitor.follows.values()):
            self._hubs.unfollow(follow, since)
        if running := {code: table for code, table in visitor.tables.items() if table.seat.active}:
            self._left_behind[visitor.player] = monotonic(), running
        visitor.tables.clear()
        if visitor.player:
            self._by_player[visitor.player].remove(visitor)
            if not self._by_player[visitor.player]:
                del self._by_player[visitor.player]

    async def clear_tables(self) -> float:
        too_old = monotonic() - TABLES_WAIT_S
        self._left_behind = {player: left for player, left in self._left_behind.items() if left[0] > too_old}
        return 5

    def _hear(self, news: dict[str, Any]) -> None:
        player = news["player"]
        if "name" in news:
            for hub in self._hubs.by_code.values():
                hub.rename(player, news["name"])
        for visitor in list(self._by_player.get(player, ())):
            visitor.name = news.get("name", visitor.name)
            if news.get("gone"):
                visitor.dismiss(PLAYER_GONE)

    async def _recover(self) -> None:
        """Finds the renames, deletions and bans whose news was missed."""
        known = {
            player: name for hub in self._hubs.by_code.values() for player, name in hub.roster.names.items()
        }
        known |= {player: visitors[0].name for player, visitors in self._by_player.items()}
        players = list(known)
        for start in range(0, len(players), _AT_ONCE):
            some = players[start : start + _AT_ONCE]
            banned = await self._store.players.banned(some)
            for player, name in (await self._store.players.names(some)).items():
                if name != known[player] or player in banned:
                    self._hear({"player": player, "name": name, "gone": not name or player in banned})
