"""Reads a series of format 2, which added its totals up in place and kept no places."""

from typing import Any

import msgspec
import orjson

from samedeal.groups.members import Member
from samedeal.groups.titles import Champion, FinalScoreboard, Title
from samedeal.groups.totals import Places, Tally, Total
from samedeal.groups.transactions import GroupDraft
from samedeal.protocol.groups import Honour
from samedeal.series.series import Series, SeriesState
from samedeal.store.contests.groups import StoredGroup
from samedeal.store.store import Store


class _OldMember(msgspec.Struct, array_like=True):
    joined_at: int
    number: int
    bot: bool = False
    level: str | None = None
    play: bool = True
    left: bool = False
    points: int = 0
    firsts: int = 0
    played: int = 0
    last_points: int = 0
    last_rank: int | None = None

    def member(self) -> Member:
        return Member(self.joined_at, self.number, self.bot, self.level, self.play, self.left)


async def upgraded(store: Store, stored: StoredGroup) -> GroupDraft[Series]:
    """The rounds in the totals are read again from their rooms. Titles from other rounds stay as given."""
    old = orjson.loads(stored.doc)
    members, titles, rooms = _members(old.pop("members", {})), old.pop("titles", []), old.pop("rooms", [])
    series = msgspec.convert(old | {"owner": old["host"], "round_host": old["host"]}, Series)
    series.members = {player: each.member() for player, each in members.items()}
    draft, tally = GroupDraft(series, stored.now, store, store.series), Tally(firsts_break_ties=True)
    for code in rooms:
        if snapshot := await store.rooms.read(code):
            places = Places.of(snapshot.room(), snapshot.seats)
            tally.add(code, places)
            draft.put(code, places)
    series.set_tally(tally, stored.now)
    if series.room and (snapshot := await store.rooms.read(series.room)):
        series.round_game = snapshot.room().game

    series.titles = [_title(series, at, _members(champions)) for at, champions in titles]
    if series.state == SeriesState.FINISHED and rooms and series.titles:
        latest = series.titles[0]
        latest.key = series.new_title(0).key
        scoreboard = series.scoreboard(await draft.banned())
        scoreboard.barred -= latest.champions.keys()  # A removal or a ban takes no title away.
        if (awarded := latest.awarded_by(scoreboard)).champions.keys() != latest.champions.keys():
            latest = series.titles[0] = awarded
        draft.put(latest.key, FinalScoreboard(latest, scoreboard))
    for title in series.titles:
        series.queue_honours(title)
    return draft


def _members(stored: dict[str, Any]) -> dict[str, _OldMember]:
    return msgspec.convert(stored, dict[str, _OldMember])


def _title(series: Series, at: int, old: dict[str, _OldMember]) -> Title:
    champions = {
        player: Champion(
            m.member(), Total(m.points, m.firsts, m.played, last_points=m.last_points), m.last_rank
        )
        for player, m in old.items()
    }
    had_rivals = sum(not member.bot for member in series.members.values()) > 1
    honour = Honour("series", series.code, series.name, series.game, at, None, None, None)
    return Title(
        "", honour, champions, honoured=[(p, None) for p, m in old.items() if had_rivals and not m.bot]
    )
