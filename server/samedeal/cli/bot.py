"""`samedeal bot`: seats a bot in a room on any server, and plays that one game."""

from contextlib import suppress

import click

from samedeal.bot_levels import LEVELS
from samedeal.cli.options import Command
from samedeal.errors import Fatal

_FAREWELL_S = 3
_ENDINGS = {"won": "Won", "resigned": "Resigned", "timeout": "Ran out of time"}


@click.command(cls=Command, short_help="Seat a bot in a race.")
# A code is often typed in two groups, which the shell hands over as two words.
@click.argument("room", nargs=-1, required=True, metavar="ROOM-LINK")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), default="medium", show_default=True)
@click.option("--name", help="Its name in the standings.")
@click.option("--server", metavar="URL", help="By default the link's, or else http://127.0.0.1:8000")
def bot(room: tuple[str, ...], level: str, name: str | None, server: str | None) -> None:
    """Seat a bot in a room, by its link or code, and play one game at a human pace.

    Ctrl-C gives up the seat.
    """
    import asyncio

    from samedeal.client import Refused
    from samedeal.client.links import DEFAULT_SERVER, room_code, socket_url

    link = " ".join(room)
    try:
        code = room_code(link)
        url = socket_url(server or (link if "/r/" in link else DEFAULT_SERVER))
        asyncio.run(_race(url, code, level, name or f"{level.title()} bot"))
    except (ValueError, ConnectionError, Refused) as error:
        raise Fatal(str(error)) from None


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
