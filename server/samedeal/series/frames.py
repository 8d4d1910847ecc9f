"""What clients are told of a series."""

from typing import Any

from msgspec import structs

from samedeal.groups.members import Member
from samedeal.groups.summaries import named
from samedeal.groups.titles import Title
from samedeal.groups.totals import Total
from samedeal.model.kinds import apply_settings
from samedeal.model.room import Room
from samedeal.protocol.base import extend
from samedeal.protocol.series import SeriesChanges, SeriesFrame, SeriesHead, SeriesRow, SeriesTitle
from samedeal.rooms.frames import race_settings
from samedeal.series.series import ROUND_DEFAULTS, Series
from samedeal.store.store import Store


def summary(series: Series) -> dict[str, Any]:
    """A `SeriesSummary` but for its names, as it is stored for lists. A final's has its winners too."""
    next_room = Room(series.code, series.game, "", series.owner, 0)
    apply_settings(next_room, ROUND_DEFAULTS | series.chosen, 0)
    return {
        "series": series.code,
        "rev": series.rev,
        "game": series.game,
        "name": series.name,
        "rounds": series.rounds,
        "handicap_s": series.handicap_s,
        "pause_s": series.pause_s,
        "starts_at": series.starts_at,
        "seed": series.seed,
        **race_settings(next_room),
        "play": series.is_member(series.owner) and series.members[series.owner or ""].play,
        "host": series.owner,
        "deputy": series.deputy,
        "state": series.state,
        "round": series.round,
        "room": series.room,
        "round_game": series.round_game,
        "next_at": series.next_at,
        "final": series.in_last_round,
        "members": len(series.present),
        "teams": series.teams,
        "team_best": series.team_best,
        "club": series.club,
        "qualify": series.final and series.final.qualify,
        "winners": series.final_title and _champions(series.final_title, {}),
    }


async def series_frame(series: Series, store: Store) -> SeriesFrame:
    champions = {player for title in series.titles for player in title.champions}
    names, banned = await store.players.names_and_bans({*series.members, *champions})
    scoreboard, online = series.scoreboard(banned), series.online
    last_ranks = scoreboard.last_ranks()
    rows = [
        _row(player, names[player], series.members[player], scoreboard.total(player), rank)
        for player, rank in scoreboard.ranks().items()
    ]
    for row in rows:
        row.online = row.player in online or bool(row.level and not row.left)
        row.last_rank = last_ranks.get(row.player)
    (short,) = await named(store, [summary(series)])
    return extend(
        short,
        SeriesFrame,
        host_online=series.owner in online,
        rooms=series.tally.counted,
        team_table=scoreboard.team_table(),
        qualifiers=series.final and series.final.qualifiers,
        table=rows,
        champions=[
            SeriesTitle(title.honour.at, _champions(title, names), title.teams) for title in series.titles
        ],
    )


def changes(before: SeriesFrame, after: SeriesFrame) -> SeriesChanges:
    rows = {row.player: row for row in before.table}
    return SeriesChanges(
        series=after.series,
        head=SeriesHead(**{name: getattr(after, name) for name in SeriesHead.__struct_fields__}),
        rows=[row for row in after.table if rows.get(row.player) != row],
        gone=list(rows.keys() - {row.player for row in after.table}),
        champions=None if after.champions == before.champions else after.champions,
    )


def _champions(title: Title, names: dict[str, str]) -> list[SeriesRow]:
    return [
        structs.replace(
            _row(player, names.get(player, ""), each.member, each.total, 1), last_rank=each.last_rank
        )
        for player, each in title.champions.items()
    ]


def _row(player: str, name: str, member: Member, total: Total, rank: int | None) -> SeriesRow:
    return SeriesRow(
        rank=rank,
        player=player,
        name=name,
        points=total.points,
        firsts=total.firsts,
        played=total.played,
        online=False,
        bot=member.bot,
        level=member.level,
        play=member.play and not member.left,
        left=member.left,
        last_points=total.last_points,
        last_rank=None,
        seat=member.number,
        joined_at=member.joined_at,
        team=member.team,
    )
