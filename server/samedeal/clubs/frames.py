"""What clients are told of a club."""

import datetime

import msgspec

from samedeal.clubs.club import Club, Span
from samedeal.clubs.scoreboards import DayBoard, open_boards, read_board, read_scoreboard
from samedeal.clubs.transactions import ClubDraft
from samedeal.groups.members import Member
from samedeal.groups.summaries import named
from samedeal.groups.totals import Total
from samedeal.protocol.base import Named
from samedeal.protocol.clubs import (
    ClubFrame,
    ClubMember,
    ClubRow,
    ClubToday,
    MyClub,
    Period,
    Season,
    SeasonTitle,
)
from samedeal.protocol.results import RankedRow
from samedeal.protocol.series import SeriesRow
from samedeal.rooms.frames import ranked_row
from samedeal.runtime.days import Days
from samedeal.store.rooms.boards import Ranked


async def club_frame(draft: ClubDraft, days: Days, viewer: str, date: datetime.date) -> ClubFrame:
    club, store = draft.group, draft.store
    season = club.season_of(date)
    boards = await open_boards(draft, season)
    day, finals = boards.get(date) or await read_board(draft, date), await _finals(draft)
    removed = club.removed if viewer == club.owner else []
    winners = {row.player for rows in finals.values() for row in rows}
    names, banned = await store.players.names_and_bans(
        winners.union(club.members, removed, day.seats if day else (), *(t.champions for t in club.titles))
    )
    scoreboard = await read_scoreboard(draft, season, banned, boards)
    names |= await store.players.names(scoreboard.members.keys() - names.keys())
    last_ranks = scoreboard.last_ranks()

    def row(player: str, member: Member, total: Total, rank: int | None, last_rank: int | None) -> ClubRow:
        counts = total.points, total.played, total.firsts, total.wins
        left = not club.is_member(player)
        return ClubRow(player, names[player], member.team, rank, *counts, left, total.last_points, last_rank)

    for winner in (row for rows in finals.values() for row in rows):
        winner.name = names[winner.player]
    return ClubFrame(
        club=club.code,
        name=club.name or "",
        game=club.game,
        owner=club.owner,
        own_deals=club.own_deals,
        timezone=club.timezone or days.timezone,
        weekdays=list(club.weekdays),
        season=Season(*_dates(club.season)) if club.season else None,
        best_days=club.tally.best_of,
        closed=club.closed,
        teams=club.teams,
        team_best=club.team_best,
        members=[ClubMember(player, names[player], member.team) for player, member in club.present.items()],
        removed=[Named(player, names[player]) for player in removed if names[player]],
        barred=viewer in club.removed,
        since=club.first_day.isoformat()[:7],
        today=_today(club, days),
        date=date.isoformat(),
        room=day.room.code if day else None,
        board=[_board_row(day, player, names[player]) for player in day.places.ranks] if day else [],
        month=date.isoformat()[:7],
        period=Period(*_dates(season), finished=season not in club.unfinished),
        days=scoreboard.tally.counted,
        table=[
            row(p, scoreboard.members[p], scoreboard.total(p), r, last_ranks.get(p))
            for p, r in scoreboard.ranks().items()
        ],
        team_table=scoreboard.team_table(),
        final=finals.get(season),
        series=await named(store, await store.series.summaries(club.series)),
        champions=[
            SeasonTitle(
                *_dates(Span.of(title)),
                [row(p, each.member, each.total, 1, each.last_rank) for p, each in title.champions.items()],
                title.teams,
                finals.get(Span.of(title)),
            )
            for title in club.titles
        ],
    )


async def my_club(draft: ClubDraft, days: Days, player: str, name: str) -> MyClub:
    club, store = draft.group, draft.store
    season = club.season_of(club.today.date)
    boards = await open_boards(draft, season)
    day = boards.get(club.today.date)
    scoreboard = await read_scoreboard(draft, season, await draft.banned(), boards)
    coming = [each for each in await store.series.summaries(club.series[:3]) if each["state"] != "finished"]
    return MyClub(
        club=club.code,
        name=club.name or "",
        game=club.game,
        members=len(club.present),
        today=_today(club, days),
        played=sum(seat.started for seat in day.seats.values()) if day else 0,
        you=_board_row(day, player, name) if day and player in day.seats else None,
        rank=scoreboard.ranks().get(player),
        points=scoreboard.total(player).points,
        series=next(iter(await named(store, coming[:1])), None),
    )


async def _finals(draft: ClubDraft) -> dict[Span, list[SeriesRow]]:
    """For each season, the winners of the last of its finals to have been decided."""
    club = draft.group
    found = await draft.store.series.summaries(code for _, code in club.finals)
    winners = {each["series"]: each["winners"] for each in found if each["winners"]}
    return {
        club.season_of(day): msgspec.convert(winners[code], list[SeriesRow])
        for day, code in reversed(club.finals)
        if code in winners
    }


def _today(club: Club, days: Days) -> ClubToday:
    today, next_day = club.today, club.next_playing_day()
    return ClubToday(
        date=today.date.isoformat(),
        game=today.game,
        own_deals=today.own_deal,
        counts=club.counts(today),
        ends_at=days.in_zone(today.timezone).end_of(today.date),
        next_date=next_day.isoformat() if next_day else None,
    )


def _board_row(day: DayBoard, player: str, name: str) -> RankedRow:
    return ranked_row(day.room, Ranked(player, day.seats[player], day.places.ranks[player]), name)


def _dates(season: Span) -> tuple[str, str]:
    return season.start.isoformat(), season.end.isoformat()
