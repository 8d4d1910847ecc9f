"""What clients are told of a series."""

from samedeal.model.kinds import apply_settings
from samedeal.model.room import Room
from samedeal.rooms.frames import race_settings
from samedeal.series.series import ROUND_DEFAULTS, Member, Series
from samedeal.store.players.players import Players
from samedeal.wire import Frame


def summary(series: Series) -> Frame:
    """The short form, for lists."""
    next_room = Room(series.code, series.game, "", series.host, 0)
    apply_settings(next_room, ROUND_DEFAULTS | series.chosen, 0)
    return {
        "type": "series",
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
        "play": series.is_member(series.host or "") and series.members[series.host or ""].play,
        "host": series.host,
        "deputy": series.deputy,
        "state": series.state,
        "round": series.round,
        "room": series.room,
        "next_at": series.next_at,
        "final": series.is_final,
        "members": sum(not member.left for member in series.members.values()),
    }


async def series_frame(series: Series, players: Players) -> Frame:
    champions = {player for title in series.titles for player in title.champions}
    names, online = await players.names({*series.members, *champions, series.host or ""}), series.online

    def row(player: str, member: Member, rank: int) -> Frame:
        return {
            "rank": rank,
            "player": player,
            "name": names[player],
            "points": member.points,
            "firsts": member.firsts,
            "played": member.played,
            "online": player in online or bool(member.level and not member.left),
            "bot": member.bot,
            "level": member.level,
            "play": member.play and not member.left,
            "left": member.left,
            "last_points": member.last_points,
            "last_rank": member.last_rank,
            "seat": member.seat,
            "joined_at": member.joined_at,
        }

    return summary(series) | {
        "host_name": names[series.host or ""],
        "host_online": series.host in online,
        "rooms": series.rooms,
        "table": [row(player, series.members[player], rank) for player, rank in series.ranks().items()],
        "champions": [
            {"finished_at": title.finished_at, "players": [row(*each, 1) for each in title.champions.items()]}
            for title in series.titles
        ],
    }
