"""`samedeal admin`: the operator's actions, with or without a server running."""

import re
import sys
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from samedeal.cli import addresses
from samedeal.cli.options import Command, setting, store_options, store_url
from samedeal.errors import Fatal, Refusal, Unavailable
from samedeal_rules import GAMES

if TYPE_CHECKING:
    from samedeal.store.players.players import Player
    from samedeal.store.store import Store

_DAILY_PAGE = re.compile(r"/daily(?:/([\w-]+)(?:/(\d{4}-\d\d-\d\d))?)?(?![\w-])")


@click.group(short_help="Open the operator's page, rename or ban a player, or strike a result.")
def admin() -> None:
    """Moderate the server. PLAYER is an id, as `samedeal admin players ROOM` lists it.

    ROOM is a room's code or link, or the address of a daily's page.
    """


def _action(act: Callable[..., Awaitable[str]]) -> click.Command:
    """Makes a subcommand of a function that is given the store, and returns what to print."""

    @wraps(act)
    def run(data_dir: Path | None, redis_url: str | None, **arguments: Any) -> None:
        import asyncio

        from samedeal.store.client.connection import connect
        from samedeal.store.store import Store

        async def act_on(url: str) -> str:
            async with connect(url) as db:
                return await act(Store(db), **arguments)

        try:
            with store_url(data_dir, redis_url) as url:
                print(asyncio.run(act_on(url)))
        except Unavailable as error:
            raise Fatal(f"Cannot use Redis: {error.cause}") from None
        except Refusal as refusal:
            raise Fatal(str(refusal)) from None

    return admin.command(cls=Command)(store_options(run))


@_action
@setting(
    "--public-url",
    type=addresses.public_url,
    default="http://127.0.0.1:8000",
    metavar="URL",
    help="The address at which you open the server.",
)
async def link(store: "Store", public_url: str) -> str:
    """Print a one-time link to the operator's page."""
    from samedeal.cli.banner import qr_code
    from samedeal.store.moderation import LINK_S

    url = f"{public_url}/admin#key={await store.moderation.new_key()}"
    picture = qr_code(url, coloured=True) if sys.stdout.isatty() else []
    return "\n".join([*picture, url, f"It works once, within {LINK_S // 60} minutes. Show it to nobody."])


@_action
@click.argument("room")
async def players(store: "Store", room: str) -> str:
    """List the ids and names of a room's first 100 players."""
    from samedeal.moderation.actions import players_of

    lines = []
    for code, title in (await _rooms(store, room)).items():
        lines += [f"{title}, room {code}:"] if title else []
        names = await players_of(store, code)
        lines += [f"{player}  {name}" for player, name in names.items()] or ["Nobody has a seat there."]
    return "\n".join(lines)


@_action
@click.argument("player")
@click.argument("name")
async def rename(store: "Store", player: str, name: str) -> str:
    """Give a player another name, which they cannot change."""
    from samedeal.moderation import actions
    from samedeal.text import clean_name

    found = await _player(store, player)
    await actions.rename(store, found.id, name := clean_name(name))
    return f"Renamed {found.name} to {name}."


@_action
@click.argument("player")
@click.option("--strike", is_flag=True, help="Also strike their games of the last 30 days, for good.")
async def ban(store: "Store", player: str, strike: bool) -> str:
    """Close a player's sockets, refuse their sign-in, and hide their name."""
    from samedeal.moderation import actions

    found = await _player(store, player)
    struck = await actions.ban(store, found.id, and_strike=strike)
    return f"Banned {found.name}." + (f" Games struck: {struck}." if strike else "")


@_action
@click.argument("player")
async def unban(store: "Store", player: str) -> str:
    """Let a banned player back in."""
    from samedeal.moderation import actions

    found = await _player(store, player)
    await actions.unban(store, found.id)
    return f"Unbanned {found.name}."


@_action
@click.argument("room")
@click.argument("player")
async def strike(store: "Store", room: str, player: str) -> str:
    """Delete a player's game from a room, for good."""
    from samedeal.moderation import actions

    code, *others = await _rooms(store, room)
    if others:
        raise Fatal("That page has several dailies. Give a code, as `samedeal admin players` lists them.")
    await actions.strike(store, code, player := _player_id(player))
    return f"Struck the game of {player} from {code}."


def _player_id(typed: str) -> str:
    from samedeal.text import is_player_id

    if not is_player_id(player := typed.strip().lower()):
        raise Fatal(f"{typed!r} is not a player's id. `samedeal admin players ROOM` lists them.")
    return player


async def _player(store: "Store", typed: str) -> "Player":
    if found := await store.players.get(player := _player_id(typed)):
        return found
    raise Fatal(f"There is no player {player}.")


async def _rooms(store: "Store", typed: str) -> dict[str, str]:
    """The codes that a ROOM argument stands for. A daily's has a title, since its address shows no code."""
    from samedeal.client.links import room_code

    try:
        return {room_code(typed): ""}
    except ValueError as error:
        if not (page := _DAILY_PAGE.search(typed)):
            raise Fatal(str(error)) from None
    # The server's date is within a day of UTC's, and it makes no daily early: the newest is the current one.
    today = datetime.fromtimestamp(store.now() / 1000, UTC).date()
    dates = [page[2]] if page[2] else [str(today + timedelta(days)) for days in (-1, 0, 1)]
    rooms = {}
    for game in [page[1]] if page[1] in GAMES else [] if page[1] else GAMES:
        if dailies := await store.deals.dailies(game, dates):
            rooms[dailies[max(dailies)][0]] = f"The daily {game} of {max(dailies)}"
    if not rooms:
        raise Fatal("Nobody has opened that daily.")
    return rooms
