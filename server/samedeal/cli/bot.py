"""`samedeal bot`: seats a bot in a room on any server, and plays that one game."""

import argparse
from contextlib import suppress

from samedeal.bot_levels import LEVELS
from samedeal.cli.flags import Commands
from samedeal.errors import Fatal

_FAREWELL_S = 3
_ENDINGS = {"won": "Won", "resigned": "Resigned", "timeout": "Ran out of time"}


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "bot",
        help="seat a bot in a race",
        description="Seat a bot in a room, and play one game at a human pace. Ctrl-C gives up the seat.",
    )
    # A code is often typed in two groups, which the shell hands over as two words.
    parser.add_argument("room", nargs="+", metavar="ROOM-LINK", help="the room's link, or its code")
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=LEVELS,
        default="medium",
        help="how well it plays (default medium)",
    )
    parser.add_argument("--name", help="its name in the standings")
    parser.add_argument(
        "--server", metavar="URL", help="where the room is (default: the link's, or http://127.0.0.1:8000)"
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    import asyncio

    from samedeal.client import Refused
    from samedeal.client.links import DEFAULT_SERVER, room_code, socket_url

    link = " ".join(args.room)
    try:
        code = room_code(link)
        url = socket_url(args.server or (link if "/r/" in link else DEFAULT_SERVER))
        asyncio.run(_race(url, code, args.level, args.name or f"{args.level.title()} bot"))
    except (ValueError, ConnectionError, Refused) as error:
        raise Fatal(str(error)) from None
    return 0


async def _race(url: str, code: str, level: str, name: str) -> None:
    import asyncio

    from samedeal.client import Refused, connect
    from samedeal.client.bot import play

    async with connect(url, name=name) as client:
        seat = await client.join(code)
        waiting = " Waiting for the host to start." if seat.room["state"] == "lobby" else ""
        print(f"{client.name} has a seat in {code}, for {seat.room['game']}.{waiting}", flush=True)
        try:
            table = await play(seat, LEVELS[level])
        except asyncio.CancelledError:
            # Ctrl-C. An empty chair would keep the others waiting until the time limit.
            with suppress(Refused, ConnectionError, TimeoutError):
                async with asyncio.timeout(_FAREWELL_S):
                    await (
                        client.request("leave", room=code) if seat.room["state"] == "lobby" else seat.resign()
                    )
            raise
    minutes, seconds = divmod(table.time_ms // 1000, 60)
    ending = _ENDINGS.get(table.status, table.status)
    counters = f"moves {table.moves}, score {table.score}, progress {table.progress}%"
    print(f"{ending} at {minutes}:{seconds:02}: {counters}.")
