"""`samedeal verify`: checks a finished room's record, trusting neither the server nor the file."""

import click

from samedeal.cli.options import decoded
from samedeal.errors import Fatal
from samedeal_rules import BadRecord, Verified, verify_record


@click.command(short_help="Check a finished room's record.")
@click.argument("source", metavar="FILE-or-URL")
@click.option("--passphrase", type=decoded, metavar="TEXT", help="For a link to a private server.")
def verify(source: str, passphrase: str | None) -> None:
    """Check a saved record (- for standard input), or the one at a room's or a daily's link.

    It checks the seed against its commitment, replays every move, and checks each player's score, progress,
    status, time and rank, and a match's outcome. It exits 0, or names the first thing that is wrong.
    """
    from samedeal.cli.record_source import pages_of

    try:
        with pages_of(source, passphrase) as pages:
            verified = verify_record(pages)
    except BadRecord as error:
        raise Fatal(str(error)) from None
    print(_report(verified))


def _report(verified: Verified) -> str:
    # The room's code comes from the file, so it must not reach the terminal as control characters.
    room = ascii(verified.room)[1:-1][:16]
    places, moves = verified.places, _counted(verified.moves, "move")
    lines = [
        f"Verified room {room}, {verified.game}: {_counted(len(places), 'player')}, {moves}.",
        f"The seed matches the commitment {verified.commitment}.",
    ]
    if len(places) < verified.total:
        lines.append(
            f"This is one page of a record of {verified.total:,} players, from place {places.start:,}. "
            "Give the room's link to check them all."
        )
    if verified.unflagged:
        lines.append(
            f"Note: {_counted(len(verified.unflagged), 'win')} too fast for a person but not flagged, "
            f"the first at place {verified.unflagged[0]}. "
            "Only a server run with --no-rate-limits leaves such wins unflagged."
        )
    return "\n".join(lines)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
