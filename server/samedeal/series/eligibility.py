"""Who may play in a series. Anyone may, unless it is a club's race night or the final of its season."""

import datetime
from dataclasses import dataclass

from samedeal.clubs.club import Club
from samedeal.clubs.scoreboards import read_scoreboard
from samedeal.clubs.transactions import ClubDraft, ClubTransactions
from samedeal.errors import Refusal
from samedeal.groups.group import Delivery
from samedeal.live.connection import Connection
from samedeal.protocol.groups import Notice
from samedeal.series.series import Final, Series
from samedeal.store.store import Store


@dataclass
class Eligibility:
    store: Store
    clubs: ClubTransactions

    async def set_up(
        self, series: Series, code: str, qualify: int | None, date: datetime.date | None
    ) -> None:
        """Gives a new series its club's teams and its qualifiers."""
        draft = await self.clubs.read(code)
        club = draft.group
        club.require_owner(series.owner or "")
        series.club, series.teams, series.team_best = code, club.teams, club.team_best
        if qualify:
            season = club.season_for_final(date)
            day = max(season.start, min(season.end, club.today.date))
            series.final = Final(day, qualify, await _qualifiers(draft, day, qualify))

    async def announce(self, series: Series, now: int) -> None:
        """Lists it in its club, and calls the members. Should it never be stored, the club passes over it."""
        final = series.final

        async def edit(draft: ClubDraft) -> None:
            found = await self.store.series.summaries(code for _, code in draft.group.finals)
            decided = {each["series"] for each in found if each["winners"]}
            draft.group.add_series(series.code, final.date if final else None, decided)

        club = (await self.clubs.change(series.club or "", edit)).group
        for player in club.present.keys() - {series.owner}:
            notice = Notice(
                series.code,
                "call",
                now,
                club.name,
                club.code,
                series.code,
                final=final is not None,
                qualified=final is not None and player in final.qualifiers,
                starts_at=series.starts_at,
            )
            series.outbox.append(Delivery(player, notice))

    async def join(self, series: Series, connection: Connection, now: int, *, play: bool | None) -> None:
        """Whoever may not play only follows."""
        player, club = connection.player, await self._club(series)
        is_new = player not in series.members
        may_play = series.has_qualified(player) and (club is None or club.is_member(player))
        series.join(player, now, play=play if may_play else False, bot=connection.bot)
        if club and is_new and series.is_member(player):
            team = club.members[player].team
            series.members[player].team = team if team in series.teams else None

    async def require_entitled(self, series: Series, player: str) -> None:
        if (club := await self._club(series)) and not club.is_member(player):
            raise Refusal("members_only")
        if not series.has_qualified(player):
            raise Refusal("not_qualified")

    async def before_round(self, series: Series) -> None:
        """A final's qualifiers are fixed when its first round starts."""
        if series.club is None or (draft := await self.clubs.read_if_there(series.club)) is None:
            return
        entitled, final = set(draft.group.present), series.final
        if final:
            if not final.fixed:
                final.qualifiers = await _qualifiers(draft, final.date, final.qualify)
            entitled &= set(final.qualifiers)
        if entitled.isdisjoint(series.active_people()):
            raise Refusal("nobody_to_seat")
        series.keep_only(entitled)
        if final:
            final.fixed = True

    async def _club(self, series: Series) -> Club | None:
        """A series outlives its club, and is then open to anyone."""
        draft = await self.clubs.read_if_there(series.club) if series.club else None
        return draft.group if draft else None


async def _qualifiers(draft: ClubDraft, day: datetime.date, qualify: int) -> list[str]:
    scoreboard = await read_scoreboard(draft, draft.group.season_of(day), await draft.banned())
    return [
        p for p, rank in scoreboard.ranks().items() if rank and rank <= qualify and draft.group.is_member(p)
    ]
