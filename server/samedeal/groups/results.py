"""Working out a group's totals and titles from its stored places, and putting them right after a strike."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from msgspec import structs

from samedeal.groups.group import Delivery
from samedeal.groups.titles import FinalScoreboard, Title
from samedeal.groups.totals import Places, Scoreboard, Tally
from samedeal.groups.transactions import G, GroupDraft
from samedeal.protocol.groups import Notice

_AT_ONCE = 10


async def each_counted(draft: GroupDraft[G], names: Sequence[str]) -> AsyncIterator[tuple[str, Places]]:
    """A few at a time, so that a long season holds up nobody's moves."""
    for start in range(0, len(names), _AT_ONCE):
        for name, places in (await draft.parts(names[start : start + _AT_ONCE], Places)).items():
            if places.counts:
                yield name, places
        await asyncio.sleep(0)


async def recount(draft: GroupDraft[G], like: Tally, names: Sequence[str]) -> Tally:
    tally = like.emptied()
    async for name, places in each_counted(draft, names):
        tally.add(name, places)
    return tally


def give_title(draft: GroupDraft[G], title: Title, banned: set[str]) -> None:
    group = draft.group
    if group.tally.counted:
        scoreboard = group.scoreboard(banned)
        title = title.awarded_by(scoreboard)
        draft.put(title.key, FinalScoreboard(title, scoreboard))
        group.queue_honours(title)
    group.titles.insert(0, title)


async def strike(draft: GroupDraft[G], name: str, player: str) -> None:
    """Makes totals and titles as if the player had not played that round or day. Idempotent."""
    group, places = draft.group, await draft.part(name, Places)
    if places is None or player not in places.ranks:
        return
    del places.ranks[player]
    places.cleared = [other for other in places.cleared if other != player]
    places.counts = places.counts and group.keeps(places)
    draft.put(name, places)

    moved_up: dict[str, int] = {}
    crowned: set[str] = set()
    if name in group.tally.counted:
        banned = await draft.banned()
        before, group.tally = group.scoreboard(banned), await recount(draft, group.tally, group.tally.counted)
        moved_up = _moved_up(before, group.scoreboard(banned))
    key = group.title_key(name, places)
    if key and (was := await draft.part(key, FinalScoreboard)) and name in was.scoreboard.tally.counted:
        final = await _awarded_again(draft, was)
        draft.put(key, final)
        group.titles = [final.title if title.key == key else title for title in group.titles]
        group.queue_honours(final.title, before=was.title)
        moved_up = _moved_up(was.scoreboard, final.scoreboard)
        crowned = final.title.champions.keys() - was.title.champions.keys()

    for other in sorted({*moved_up, *crowned} - {player}):
        notice = Notice(
            f"{group.code} {places.room} {player}",
            "title" if other in crowned else "place",
            draft.now,
            group.name,
            club=group.code if group.KIND == "club" else None,
            series=group.code if group.KIND == "series" else None,
            rank=moved_up.get(other, 1),
        )
        group.outbox.append(Delivery(other, notice))


async def _awarded_again(draft: GroupDraft[G], was: FinalScoreboard) -> FinalScoreboard:
    """Whoever has been removed or banned since keeps a title that they have, and gets no new one."""
    old = was.scoreboard
    barred_now = await draft.store.players.banned(old.members) | (
        old.members.keys() & set(draft.group.removed)
    )
    tally = await recount(draft, old.tally, old.tally.counted)
    barred = old.barred | (barred_now - was.title.champions.keys())
    scoreboard = structs.replace(old, tally=tally, barred=barred)
    title = was.title.awarded_by(scoreboard)
    winning = {row.team for row in title.teams}
    title.honoured += [
        (player, team)
        for player, team in was.title.honoured
        if team in winning and player in barred and player in tally.totals
    ]
    return FinalScoreboard(title, scoreboard)


def _moved_up(before: Scoreboard, after: Scoreboard) -> dict[str, int]:
    """The people who have gained a rank or a first place, each with their rank."""
    ranks = before.ranks()
    return {
        player: rank
        for player, rank in after.ranks().items()
        if rank and player in after.tally.totals and not after.members[player].bot
        if rank < (ranks.get(player) or 0) or after.total(player).firsts > before.total(player).firsts
    }
