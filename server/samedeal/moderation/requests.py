"""Players' reports, and the requests behind the operator's page."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, TypeVar

import structlog

from samedeal.errors import Refusal
from samedeal.live.connection import Connection
from samedeal.moderation import actions
from samedeal.protocol.rooms import ListedRoom
from samedeal.protocol.series import SeriesSummary
from samedeal.rooms.frames import listed_room, ok
from samedeal.runtime.fields import Code, Name, PlayerId, Text, expect, one_of
from samedeal.runtime.limits import Allowance, Limits
from samedeal.runtime.requests import request
from samedeal.store.moderation import SESSION_S
from samedeal.store.players.players import Player
from samedeal.store.store import Store
from samedeal.wire import Frame
from samedeal_rules import GAMES

T = TypeVar("T")
Action = Annotated[str, one_of(("rename", "ban", "unban", "strike", "close", "dismiss"))]

REPORTS = Allowance("too_many_reports", 60, 3600)
_SHOWN = 100

log = structlog.get_logger()


@dataclass
class ModerationRequests:
    store: Store
    limits: Limits
    followed_rooms: Callable[[], Iterable[str]]
    count_connections: Callable[[], int]
    public_series: Callable[[], Awaitable[list[SeriesSummary]]]
    close_series: Callable[[str], Awaitable[None]]

    @request("report")
    async def report(
        self,
        connection: Connection,
        player: PlayerId,
        reason: Annotated[str, one_of(("name", "result"))],
        room: Code | None = None,
    ) -> Frame:
        if await self.store.players.get(player) is None:
            raise Refusal("unknown_player")
        about = [reason, player]
        if reason == "result":
            about.append(code := _needed("room", room))
            if (snapshot := await self.store.rooms.read(code, player)) is None:
                raise Refusal("no_such_room")
            if player not in snapshot.seats:
                raise Refusal("no_such_player")
        await self.limits.spend(REPORTS, connection.address)
        await self.store.moderation.report(" ".join(about), connection.player)
        return ok()

    @request("admin_login")
    async def login(self, connection: Connection, key: Text) -> Frame:
        if (session := await self.store.moderation.new_session(key)) is None:
            await self.limits.note_wrong_code(connection.address)
            raise Refusal("not_operator")
        await self.store.moderation.log({"action": "login"})
        log.info("the operator signed in")
        return {
            "type": "admin_login",
            "session": session,
            "expires_at": self.store.db.now() + SESSION_S * 1000,
        }

    @request("admin_overview")
    async def overview(self, connection: Connection, session: Text = "") -> Frame:
        await self._require_operator(session)
        store, reports = self.store, []
        for report in await store.moderation.reports(_SHOWN):
            reason, player, room, *_ = *report.id.split(), None
            reports.append(
                {
                    "id": report.id,
                    "at": report.at,
                    "count": report.reporters,
                    "reason": reason,
                    "player": player,
                    "room": room,
                }
            )
        return {
            "type": "admin_overview",
            "reports": await self._named(sorted(reports, key=_most_reported_first)),
            "rooms": await self._live_rooms(),
            "series": await self.public_series(),
            "health": await self._health(),
            "log": await self._named(await store.moderation.latest_actions(_SHOWN)),
        }

    @request("admin_search")
    async def search(
        self,
        connection: Connection,
        name: Annotated[str, expect("text of up to 100 characters", max_length=100)],
        session: Text = "",
    ) -> Frame:
        await self._require_operator(session)
        return _players_frame("admin_search", await self.store.players.search(name, _SHOWN))

    @request("admin_players")
    async def players(self, connection: Connection, room: Code, session: Text = "") -> Frame:
        await self._require_operator(session)
        found = await asyncio.gather(*map(self.store.players.get, await actions.players_of(self.store, room)))
        return _players_frame("admin_players", filter(None, found))

    @request("admin_act")
    async def act(
        self,
        connection: Connection,
        action: Action,
        session: Text = "",
        player: PlayerId | None = None,
        name: Name | None = None,
        room: Code | None = None,
        report: Text | None = None,
    ) -> Frame:
        """Any action may name a `report`, which it then dismisses."""
        await self._require_operator(session)
        store = self.store
        if action == "rename":
            await actions.rename(store, _needed("player", player), _needed("name", name))
        elif action in ("ban", "unban"):
            await actions.ban(store, _needed("player", player), banned=action == "ban")
        elif action == "strike":
            await actions.strike(store, _needed("room", room), _needed("player", player))
        elif action == "close" and await store.series.exists(code := _needed("room", room)):
            await self.close_series(code)
            await store.moderation.log({"action": action, "series": code})
        elif action == "close":
            await actions.close(store, _needed("room", room))
        else:
            report = _needed("report", report)
            await store.moderation.log({"action": action, "player": player})
        if report:
            await store.moderation.dismiss(report)
        log.info("the operator acted", action=action, player=player, room=room)
        return ok()

    async def _require_operator(self, session: str) -> None:
        if not await self.store.moderation.is_session(session):
            raise Refusal("not_operator")

    async def _named(self, entries: list[Frame]) -> list[Frame]:
        """The operator sees a banned player's name too."""
        ids = list({entry["player"] for entry in entries if entry.get("player")})
        found = dict(zip(ids, await asyncio.gather(*map(self.store.players.get, ids)), strict=True))
        players = [found.get(entry.get("player")) for entry in entries]
        return [
            entry | {"name": player.name if player else ""}
            for entry, player in zip(entries, players, strict=True)
        ]

    async def _live_rooms(self) -> list[ListedRoom]:
        """The public ones, and those that someone follows on this node."""
        codes = [*await self.store.public.newest(_SHOWN), *self.followed_rooms()]
        boards = await asyncio.gather(*map(self.store.rooms.board, list(dict.fromkeys(codes))[: 2 * _SHOWN]))
        live = sorted((b for b in boards if b and not b.room.finished), key=lambda board: -board.seated)[
            :_SHOWN
        ]
        names = await self.store.players.names({board.room.host or "" for board in live})
        return [listed_room(b.room, b.seated, names[b.room.host or ""]) for b in live]

    async def _health(self) -> Frame:
        used, most = await self.store.memory()
        return {
            "store": await self.store.can_write(),
            "used_memory": used,
            "max_memory": most,
            "nodes": await self.store.bot_places.nodes(),
            "connections": self.count_connections(),
            "deal_stock": {game: await self.store.deals.stock(game) for game in GAMES},
        }


def _needed(field: str, value: T | None) -> T:
    if value is None:
        raise Refusal("missing_field", field=field, expected="given for this")
    return value


def _most_reported_first(report: Frame) -> int:
    return -int(report["count"])


def _players_frame(kind: str, players: Iterable[Player]) -> Frame:
    rows = [
        {"player": each.id, "name": each.name, "banned": each.banned, "renamed": each.locked}
        for each in players
    ]
    return {"type": kind, "players": rows}
