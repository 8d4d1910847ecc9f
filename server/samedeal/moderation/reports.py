"""What players report, and how the operator is shown it."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from samedeal.errors import Refusal
from samedeal.groups.requests import Groups
from samedeal.live.connection import Connection
from samedeal.protocol.base import Ok
from samedeal.protocol.moderation import Report, ReportedGame
from samedeal.rooms.frames import ranked_row, room_frame
from samedeal.runtime.fields import Code, PlayerId, bad_field, missing_field, one_of
from samedeal.runtime.limits import Limits, RateLimit
from samedeal.runtime.requests import request
from samedeal.store.moderation import Complaint, OpenReport
from samedeal.store.store import Store
from samedeal.text import is_player_id

REPORTS = RateLimit("too_many_reports", 60, 3600)
_OF_ONE_SUBJECT = 10
"""So that the reports of one player cannot push all others off the page."""


@dataclass
class Reports:
    store: Store
    limits: Limits
    groups: Groups

    @request("report")
    async def report(
        self,
        connection: Connection,
        reason: Annotated[str, one_of(("name", "result"))],
        player: PlayerId | None = None,
        room: Code | None = None,
        club: Code | None = None,
        series: Code | None = None,
    ) -> Ok:
        if player:
            complaint = await self._of_player(player, reason, room)
        elif code := club or series:
            if reason != "name":
                raise bad_field("reason", "name, for a club or a series", reason)
            group = await self.groups.describe(code)
            if group is None or group.kind != ("club" if club else "series"):
                raise Refusal("no_such_club" if club else "no_such_series")
            complaint = Complaint(code)
        else:
            raise missing_field("player", "a player's id, unless 'club' or 'series' is given")
        await self.limits.spend(REPORTS, connection.address)
        await self.store.moderation.report(complaint, connection.player)
        return Ok()

    async def _of_player(self, player: str, reason: str, room: str | None) -> Complaint:
        if await self.store.players.get(player) is None:
            raise Refusal("unknown_player")
        if reason == "name":
            return Complaint(player)
        if room is None:
            raise missing_field("room", "the code of the result's room")
        if (board := await self.store.rooms.board(room, player=player)) is None:
            raise Refusal("no_such_room")
        if board.you is None:
            raise Refusal("no_such_player")
        return Complaint(player, room)

    async def open_reports(self, limit: int) -> list[Report]:
        """Those of one subject come together, the most reported subject first."""
        by_subject: dict[str, list[OpenReport]] = {}
        reporters = Counter[str]()
        for counted in await self.store.moderation.reports():
            by_subject.setdefault(counted.complaint.subject, []).append(counted)
            reporters[counted.complaint.subject] += counted.reporters
        reports: list[Report] = []
        for subject, _ in reporters.most_common():
            for counted in sorted(by_subject[subject], key=lambda each: -each.reporters)[:_OF_ONE_SUBJECT]:
                if report := await self._describe(counted):
                    reports.append(report)
                else:
                    await self.store.moderation.dismiss(counted.complaint.id)
            if len(reports) >= limit:
                break
        return reports

    async def _describe(self, counted: OpenReport) -> Report | None:
        """None if the name or the result has gone."""
        subject, room = counted.complaint
        player = await self.store.players.get(subject) if is_player_id(subject) else None
        kind, name, game = "player", player.name if player else "", None
        teams: list[str] = []
        if room:
            board = await self.store.rooms.board(room, player=subject)
            if board is None or board.you is None:
                return None
            game = ReportedGame(room_frame(board.room), ranked_row(board.room, board.you, name), board.total)
        elif player is None:
            if (group := await self.groups.describe(subject)) is None:
                return None
            kind, name, teams = group.kind, group.name, group.teams
        return Report(
            id=counted.complaint.id,
            at=counted.at,
            count=counted.reporters,
            reason="result" if room else "name",
            name=name,
            player=subject if kind == "player" else None,
            banned=bool(player and player.banned),
            club=subject if kind == "club" else None,
            series=subject if kind == "series" else None,
            teams=teams,
            room=room,
            game=game,
        )
