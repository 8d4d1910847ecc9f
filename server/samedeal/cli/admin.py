"""`samedeal admin`: renames or bans a player, and strikes a result."""

import argparse
from typing import TYPE_CHECKING

from samedeal.cli.flags import Commands
from samedeal.cli.store_flags import add_store_flags, store_url
from samedeal.errors import Fatal, Refusal, Unavailable

if TYPE_CHECKING:
    from samedeal.store.store import Store

_ARGUMENTS = {
    "PLAYER": "the player's id, as `samedeal admin players ROOM` lists it",
    "ROOM": "the room's code or link",
    "NAME": "the new name",
}
_ACTIONS = {
    "players": ("list the ids and names of a room's first 100 players", "ROOM"),
    "rename": ("give a player another name", "PLAYER", "NAME"),
    "ban": ("close a player's sockets, and refuse their sign-in", "PLAYER"),
    "unban": ("let a banned player back in", "PLAYER"),
    "strike": ("delete a player's game from a room, for good", "ROOM", "PLAYER"),
}


def register(commands: Commands) -> None:
    parser = commands.add_parser("admin", help="rename or ban a player, or strike a result")
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    for name, (summary, *arguments) in _ACTIONS.items():
        action = actions.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        for argument in arguments:
            action.add_argument(argument.lower(), metavar=argument, help=_ARGUMENTS[argument])
        add_store_flags(action)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    import asyncio

    from samedeal.store.connection import connect
    from samedeal.store.store import Store

    async def act(url: str) -> str:
        async with connect(url) as db:
            return await _act(Store(db), args)

    try:
        with store_url(args) as url:
            print(asyncio.run(act(url)))
    except Unavailable as error:
        raise Fatal(f"Cannot use Redis: {error.cause}") from None
    except Refusal as refusal:
        raise Fatal(str(refusal)) from None
    return 0


async def _act(store: "Store", args: argparse.Namespace) -> str:
    from samedeal.client.links import room_code
    from samedeal.rooms import moderation
    from samedeal.text import clean_name, is_player_id

    try:
        code = room_code(args.room) if "room" in args else ""
    except ValueError as error:
        raise Fatal(str(error)) from None
    if args.action == "players":
        names = await moderation.players_of(store, code)
        return "\n".join(f"{player}  {name}" for player, name in names.items()) or "Nobody has a seat there."
    player = args.player.strip().lower()
    if not is_player_id(player):
        raise Fatal(f"{args.player!r} is not a player's id. `samedeal admin players ROOM` lists them.")
    if args.action == "strike":
        await moderation.strike(store, code, player)
        return f"Struck the game of {player} from {code}."
    found = await store.players.get(player)
    if found is None:
        raise Fatal(f"There is no player {player}.")
    if args.action == "rename":
        await store.players.rename(player, name := clean_name(args.name))
        return f"Renamed {found.name} to {name}."
    await moderation.ban(store, player, banned=args.action == "ban")
    return f"{args.action.title()}ned {found.name}."
