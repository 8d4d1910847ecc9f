"""Series in their short form, as lists and clubs show them."""

from collections.abc import Iterable
from typing import Any

import msgspec

from samedeal.groups.members import TEAM_BEST
from samedeal.protocol.series import SeriesSummary
from samedeal.store.store import Store

_SINCE_FORMAT_2 = dict.fromkeys(("round_game", "club", "qualify")) | {"teams": [], "team_best": TEAM_BEST}


async def named(store: Store, summaries: list[dict[str, Any]]) -> list[SeriesSummary]:
    """Names are never stored with a series, so that a rename or a deletion touches none."""
    hosts = await store.players.names({each["host"] or "" for each in summaries})
    clubs = await club_names(store, (each.get("club") for each in summaries))
    return [
        msgspec.convert(
            _SINCE_FORMAT_2
            | each
            | {"host_name": hosts[each["host"] or ""], "club_name": clubs.get(each.get("club"))},
            SeriesSummary,
        )
        for each in summaries
    ]


async def club_names(store: Store, codes: Iterable[str | None]) -> dict[str | None, str]:
    return {club["club"]: club["name"] for club in await store.clubs.summaries(set(filter(None, codes)))}
