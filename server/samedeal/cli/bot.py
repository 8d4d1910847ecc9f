"""`samedeal bot`: seats a bot in a room on any server, or in a series, and plays."""

from contextlib import suppress
from typing import TYPE_CHECKING

import click

from samedeal.bot_levels import LEVELS
from samedeal.cli.options import Command, decoded, setting
from samedeal.errors import Fatal

if TYPE_CHECKING:
    from samedeal.client import Client, Seat

_FAREWELL_S = 3
_ENDINGS = {"won": "Won", "resigned": "Resigned", "timeout": "Ran out of time"}


@click.command(cls=Command, short_help="Seat a bot in a race.")
# A code is often typed in two groups, which the shell hands over as two words.
@click.argument("room", nargs=-1, required=True, metavar="ROOM-LINK")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), default="medium", show_default=True)
@click.option("--name", type=decoded, metavar="TEXT", help="Its name in the standings.")
@click.option("--server", metavar="URL", help="By default the link's, or else http://127.0.0.1:8000")
@setting("--passphrase", type=decoded, metavar="TEXT", help="What a private server asks for.")
def bot(
    room: tuple[str, ...], level: str, name: str | None, server: str | None, passphrase: str | None
) -> None:
    """Seat a bot in a room, by its link or code, and play one game at a human pace.

    Given a series' link, it plays every round. Ctrl-C gives up the seat.
    """
    import asyncio

    from samedeal.client import Refused, connect
    from samedeal.client.links import DEFAULT_SERVER, is_series_link, room_code, series_code, socket_url

    link = " ".join(room)
    read_code, take_part = (series_code, _series) if is_series_link(link) else (room_code, _race)

    async def run() -> None:
        code = read_code(link)
        url = socket_url(server or (link if "/r/" in link or "/s/" in link else DEFAULT_SERVER))
        async with connect(url, name=name or f"{level.title()} bot", passphrase=passphrase) as client:
            await take_part(client, code, level)

    try:
        asyncio.run(run())
    except Refused as refusal:
        raise Fatal(f"{refusal}{' Give it with --passphrase.' * (refusal.reason == 'passphrase')}") from None
    except (ValueError, ConnectionError) as error:
        raise Fatal(str(error)) from None


async def _series(client: "Client", code: str, level: str) -> None:
    series = await client.join_series(code)
    print(f"{client.name} has joined the series {code}.", flush=True)
    async for seat in series.rounds():
        await _play(client, seat, level)


async def _race(client: "Client", code: str, level: str) -> None:
    await _play(client, await client.join(code), level)


async def _play(client: "Client", seat: "Seat", level: str) -> None:
    import asyncio

    from samedeal.client import Refused
    from samedeal.client.bot import play

    code = seat.room["room"]
    waiting = " Waiting for the host to start." if seat.room["state"] == "lobby" else ""
    print(f"{client.name} has a seat in {code}, for {seat.room['game']}.{waiting}", flush=True)
    try:
        table = await play(seat, LEVELS[level])
    except asyncio.CancelledError:
        # Ctrl-C. An empty chair would keep the others waiting until the time limit.
        with suppress(Refused, ConnectionError, TimeoutError):
            async with asyncio.timeout(_FAREWELL_S):
                await (client.request("leave", room=code) if seat.room["state"] == "lobby" else seat.resign())
        raise
    minutes, seconds = divmod(table.time_ms // 1000, 60)
    ending = _ENDINGS.get(table.status, table.status)
    counters = f"moves {table.moves}, score {table.score}, progress {table.progress}%"
    print(f"{ending} at {minutes}:{seconds:02}: {counters}.", flush=True)
