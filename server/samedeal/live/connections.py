"""The players who have a socket on this node, and news of them from any node."""

from time import monotonic
from typing import Any

from samedeal.live.connection import PLAYER_GONE, Connection
from samedeal.live.events import Events
from samedeal.live.hubs import Hubs
from samedeal.protocol.identity import Renamed
from samedeal.rooms.tables import Table
from samedeal.store.store import Store
from samedeal.tasks import Tasks, once_available
from samedeal.wire import encode_push

_AT_ONCE = 500
TABLES_WAIT_S = 60


class Connections:
    def __init__(self, store: Store, hubs: Hubs, events: Events, tasks: Tasks) -> None:
        self._store = store
        self._hubs = hubs
        self._events = events
        self._tasks = tasks
        self._by_player: dict[str, list[Connection]] = {}
        self._left_behind: dict[str, tuple[float, dict[str, Table]]] = {}
        """The running games of each player's last socket. A quick return needs no replay."""
        self.dismissals = 0
        """Rises with each sign-out, deletion or ban that is heard of, or may have been missed."""

    async def listen(self) -> None:
        await self._store.players.listen(self._hear, self._recover)

    def count(self) -> int:
        return sum(map(len, self._by_player.values()))

    def add(self, connection: Connection) -> None:
        self._by_player.setdefault(connection.player, []).append(connection)
        if connection.player in self._left_behind:
            connection.tables |= self._left_behind.pop(connection.player)[1]

    def remove(self, connection: Connection, silent_ms: int) -> None:
        for follow in list(connection.follows.values()):
            self._hubs.socket_closed(follow, self._store.now() - silent_ms)
        self._events.socket_closed(connection)
        if running := {code: table for code, table in connection.tables.items() if table.seat.active}:
            self._left_behind[connection.player] = monotonic(), running
        connection.tables.clear()
        if connection.player:
            self._by_player[connection.player].remove(connection)
            if not self._by_player[connection.player]:
                del self._by_player[connection.player]

    async def clear_tables(self) -> float:
        too_old = monotonic() - TABLES_WAIT_S
        self._left_behind = {player: left for player, left in self._left_behind.items() if left[0] > too_old}
        return 5

    def _hear(self, news: dict[str, Any]) -> None:
        if "push" in news:
            for connection in [each for player in news["to"] for each in self._by_player.get(player, ())]:
                connection.push(bytes.fromhex(news["push"]))
            return
        player = news["player"]
        self.dismissals += bool(news.get("gone") or news.get("signed_out"))
        if "name" in news:
            for hub in self._hubs.by_code.values():
                hub.rename(player, news["name"])
            self._events.player_renamed(player, news["name"])
        connections = list(self._by_player.get(player, ()))
        for connection in connections:
            if news.get("gone"):
                connection.dismiss(PLAYER_GONE)
            elif "name" in news:
                connection.name = news["name"]
                connection.push(encode_push(Renamed(connection.name)))
        if connections and news.get("signed_out"):
            self._tasks.spawn(self._dismiss_signed_out(connections))

    async def _dismiss_signed_out(self, connections: list[Connection]) -> None:
        void = await once_available(lambda: self._store.sign_in.void_among([c.token for c in connections]))
        for connection in connections:
            if connection.token in void:
                connection.dismiss(PLAYER_GONE)

    async def _recover(self) -> None:
        """Finds the renames, sign-outs, deletions and bans whose news was missed."""
        self.dismissals += 1
        known = {
            player: name
            for hub in self._hubs.by_code.values()
            for player, name in hub.standings.names.items()
        }
        known |= {player: connections[0].name for player, connections in self._by_player.items()}
        players = list(known)
        for start in range(0, len(players), _AT_ONCE):
            some = players[start : start + _AT_ONCE]
            for player, name in (await self._store.players.names(some)).items():
                if name != known[player]:
                    self._hear({"player": player, "name": name, "gone": not name})
            if connections := [each for player in some for each in self._by_player.get(player, ())]:
                await self._dismiss_signed_out(connections)
