"""The requests behind the operator's page."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, TypeVar

import msgspec
import structlog

from samedeal.errors import Refusal
from samedeal.groups.requests import Groups
from samedeal.live.connection import Connection
from samedeal.live.connections import Connections
from samedeal.live.hubs import Hubs
from samedeal.moderation import actions
from samedeal.moderation.reports import Reports
from samedeal.protocol.base import Ok
from samedeal.protocol.moderation import (
    AdminOverview,
    AdminPlayers,
    AdminSearch,
    AdminSession,
    Health,
    LoggedAction,
    ModeratedPlayer,
)
from samedeal.protocol.rooms import ListedRoom
from samedeal.rooms.frames import listed_rooms
from samedeal.runtime.fields import Code, Flag, Name, PlayerId, Text, expect, missing_field, one_of
from samedeal.runtime.limits import Limits
from samedeal.runtime.requests import request
from samedeal.series.lists import SeriesLists
from samedeal.series.requests import SeriesRequests
from samedeal.store.moderation import SESSION_S, Complaint
from samedeal.store.players.players import Player
from samedeal.store.store import Store
from samedeal.text import read_code
from samedeal_rules import GAMES

T = TypeVar("T")
Action = Annotated[str, one_of(("rename", "ban", "unban", "strike", "close", "dismiss"))]

_SHOWN = 100

log = structlog.get_logger()


@dataclass
class ModerationRequests:
    store: Store
    limits: Limits
    reports: Reports
    groups: Groups
    hubs: Hubs
    connections: Connections
    series: SeriesRequests
    series_lists: SeriesLists

    @request("admin_login")
    async def login(self, connection: Connection, key: Text) -> AdminSession:
        if (session := await self.store.moderation.new_session(key)) is None:
            await self.limits.note_wrong_code(connection.address)
            raise Refusal("not_operator")
        await self.store.moderation.log({"action": "login"})
        log.info("the operator signed in")
        return AdminSession(session, expires_at=self.store.now() + SESSION_S * 1000)

    @request("admin_logout")
    async def logout(self, connection: Connection, session: Text = "") -> Ok:
        await self._require_operator(session)
        await self.store.moderation.end_session(session)
        return Ok()

    @request("admin_overview")
    async def overview(self, connection: Connection, session: Text = "") -> AdminOverview:
        await self._require_operator(session)
        return AdminOverview(
            reports=await self.reports.open_reports(_SHOWN),
            rooms=await self._live_rooms(),
            series=await self.series_lists.public(),
            health=await self._health(),
            log=await self._log(),
        )

    @request("admin_search")
    async def search(
        self,
        connection: Connection,
        name: Annotated[str, expect("text of up to 100 characters", max_length=100)],
        session: Text = "",
    ) -> AdminSearch:
        await self._require_operator(session)
        found = AdminSearch(_moderated(await self.store.players.search(name, _SHOWN)), room=None, group=None)
        if code := read_code(name):
            if board := await self.store.rooms.board(code):
                (found.room,) = await listed_rooms(self.store, [board])
            found.group = await self.groups.describe(code)
        return found

    @request("admin_players")
    async def players(self, connection: Connection, room: Code, session: Text = "") -> AdminPlayers:
        await self._require_operator(session)
        found = await asyncio.gather(*map(self.store.players.get, await actions.players_of(self.store, room)))
        return AdminPlayers(_moderated(filter(None, found)))

    @request("admin_act")
    async def act(
        self,
        connection: Connection,
        action: Action,
        session: Text = "",
        player: PlayerId | None = None,
        name: Name | None = None,
        room: Code | None = None,
        club: Code | None = None,
        series: Code | None = None,
        team: Name | None = None,
        strike: Flag = False,
        report: Text | None = None,
    ) -> Ok:
        await self._require_operator(session)
        store, group = self.store, club or series
        if action == "rename" and group:
            await self.groups.rename(group, _needed("name", name), team)
            if not team:  # Other teams may need it too.
                await store.moderation.dismiss(Complaint(group).id)
            await store.moderation.log({"action": action, "club": club, "series": series})
        elif action == "rename":
            await actions.rename(store, _needed("player", player), _needed("name", name))
        elif action == "ban":
            await actions.ban(store, _needed("player", player), and_strike=strike)
        elif action == "unban":
            await actions.unban(store, _needed("player", player))
        elif action == "strike":
            await actions.strike(store, _needed("room", room), _needed("player", player))
        elif action == "close":
            await self._close(_needed("room", series or room))
        else:
            await self._dismiss(report, player or group)
            await store.moderation.log({"action": action, "player": player, "club": club, "series": series})
        log.info("the operator acted", action=action, player=player)
        return Ok()

    async def _close(self, code: str) -> None:
        if not await self.store.series.exists(code):
            await actions.close(self.store, code)
            return
        await self.series.close(code)
        await self.store.moderation.dismiss(Complaint(code).id)
        await self.store.moderation.log({"action": "close", "series": code})

    async def _dismiss(self, report: str | None, subject: str | None) -> None:
        """One report, or else all those of a player, a club or a series."""
        moderation = self.store.moderation
        ids = [report] if report else [each.id for each in await moderation.about(_needed("report", subject))]
        for each in ids:
            await moderation.dismiss(each)

    async def _require_operator(self, session: str) -> None:
        if not await self.store.moderation.is_session(session):
            raise Refusal("not_operator")

    async def _log(self) -> list[LoggedAction]:
        """Names are looked up now, so that a deleted player's is in no entry."""
        entries = msgspec.convert(await self.store.moderation.latest_actions(_SHOWN), list[LoggedAction])
        players = await asyncio.gather(*map(self.store.players.get, {e.player for e in entries if e.player}))
        names = {player.id: player.name for player in players if player}
        return [msgspec.structs.replace(entry, name=names.get(entry.player or "", "")) for entry in entries]

    async def _live_rooms(self) -> list[ListedRoom]:
        """The public ones, and those that someone follows on this node."""
        codes = list(dict.fromkeys([*await self.store.public.newest(_SHOWN), *self.hubs.by_code]))
        boards = await asyncio.gather(*map(self.store.rooms.board, codes[: 2 * _SHOWN]))
        live = [board for board in boards if board and not board.room.finished]
        return await listed_rooms(self.store, sorted(live, key=lambda board: -board.seated)[:_SHOWN])

    async def _health(self) -> Health:
        used, most = await self.store.memory()
        return Health(
            store=await self.store.health() == "ok",
            used_memory=used,
            max_memory=most,
            nodes=await self.store.nodes.count(),
            connections=self.connections.count(),
            deal_stock={game: await self.store.deals.stock(game) for game in GAMES},
        )


def _needed(field: str, value: T | None) -> T:
    if value is None:
        raise missing_field(field, "given for this")
    return value


def _moderated(players: Iterable[Player]) -> list[ModeratedPlayer]:
    return [ModeratedPlayer(each.id, each.name, each.banned, renamed=each.locked) for each in players]
