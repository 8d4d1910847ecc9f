"""Every request: its handler, and its fields."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from samedeal.bot_levels import LEVELS
from samedeal.gateway import fields as f
from samedeal.gateway.fields import Field, integer, one_of, optional, setting
from samedeal.rooms import clubs, daily, founding, hosting, identity, play, replays, results, seating, social
from samedeal.wire import Frame
from samedeal_rules import GAMES, MAX_MOVES
from samedeal_rules.ranking import RANK_BY


class Route(NamedTuple):
    handler: Callable[..., Awaitable[Frame]]
    fields: dict[str, Field]


def _route(handler: Callable[..., Awaitable[Frame]], /, **fields: Field) -> Route:
    return Route(handler, fields)


_DAY_S = 86_400
_GAME = one_of(GAMES)
OFFSET = optional(integer(0))
LIMIT = optional(integer(1, 100))
_SETTINGS = {
    "mode": setting(one_of(("live", "open", "solo"))),
    "seed": setting(f.SEED),
    "rank_by": setting(one_of(RANK_BY)),
    "time_limit_s": setting(integer(1, _DAY_S)),
    "countdown_s": setting(integer(0, 30)),
    "open_for_s": setting(integer(1, 30 * _DAY_S)),
    "public": setting(f.FLAG),
    "watch_delay_s": setting(integer(0, 600)),
    "sealed": setting(f.FLAG),
    "play": setting(f.FLAG),
}

ROUTES = {
    "hello": _route(
        identity.hello,
        protocol=f.PROTOCOL,
        token=optional(f.SECRET),
        name=optional(f.NAME),
        pair=optional(f.SECRET),
        bot=optional(f.FLAG),
    ),
    "ping": _route(identity.ping),
    "profile": _route(identity.profile, offset=OFFSET),
    "pair": _route(identity.pair_device),
    "delete_me": _route(identity.delete_me),
    "create": _route(founding.create, game=_GAME, key=optional(f.KEY), **_SETTINGS),
    "rematch": _route(founding.rematch, room=f.CODE),
    "play_on": _route(founding.play_on, room=f.CODE),
    "configure": _route(hosting.configure, room=f.CODE, game=optional(_GAME), **_SETTINGS),
    "kick": _route(hosting.kick, room=f.CODE, player=f.PLAYER),
    "end": _route(hosting.end, room=f.CODE, in_s=optional(integer(0, 30 * _DAY_S))),
    "add_bot": _route(hosting.add_bot, room=f.CODE, level=optional(one_of(LEVELS))),
    "join": _route(seating.join, room=f.CODE),
    "watch": _route(seating.watch, room=f.CODE, player=optional(f.PLAYER)),
    "leave": _route(seating.leave, room=f.CODE),
    "start": _route(seating.start, room=f.CODE),
    "move": _route(play.make_move, room=f.CODE, seq=integer(0), move=f.MOVE),
    "table": _route(play.table, room=f.CODE),
    "hint": _route(play.hint, room=f.CODE),
    "resign": _route(play.resign, room=f.CODE),
    "lookup": _route(social.lookup, room=f.CODE),
    "rooms": _route(social.public_rooms),
    "react": _route(social.react, room=f.CODE, reaction=one_of(social.REACTION_NAMES)),
    "qr": _route(social.qr, text=f.text_up_to(300)),
    "leaderboard": _route(results.leaderboard, room=f.CODE, offset=OFFSET, limit=LIMIT),
    "tracks": _route(results.tracks, room=f.CODE, limit=optional(integer(1, 20))),
    "replay": _route(replays.replay, room=f.CODE, player=f.PLAYER),
    "steps": _route(replays.steps, room=f.CODE, player=f.PLAYER, offset=OFFSET),
    "solve": _route(replays.solve, room=f.CODE, at=integer(0, MAX_MOVES)),
    "daily": _route(daily.daily, game=_GAME, date=optional(f.DATE)),
    "today": _route(daily.today),
    "calendar": _route(daily.calendar, game=_GAME, month=optional(f.MONTH)),
    "create_club": _route(clubs.create_club, name=f.NAME, game=_GAME),
    "join_club": _route(clubs.join_club, club=f.CODE),
    "leave_club": _route(clubs.leave_club, club=f.CODE, player=optional(f.PLAYER)),
    "club": _route(clubs.show_club, club=f.CODE, date=optional(f.DATE)),
}
