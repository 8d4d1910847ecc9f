"""What `samedeal serve` tells the person who started it. Logs go to stderr; this goes to stdout."""

import io
import sys
from pathlib import Path

import segno
import structlog

from samedeal.settings import Settings

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def show(local_url: str, settings: Settings, folder: Path | None, *, is_new: bool = False) -> None:
    at_terminal = sys.stdout.isatty()
    invitation = settings.public_url or next(iter(settings.lan_urls), None)
    lines = [f"Same Deal is running. Open {local_url}"]
    if settings.public_url:
        lines.append(f"Invitations point to {settings.public_url}")
    if settings.lan_urls:
        likeliest, *others = settings.lan_urls
        lines.append(f"On your network: {likeliest}")
        lines += [f"If friends cannot open that, try {' or '.join(others)}"] if others else []
    if invitation is None:
        lines.append("Only this computer can reach it. To let friends in, add --host 0.0.0.0")
    elif at_terminal or not settings.public_url:
        lines += ["", *qr_code(invitation, coloured=at_terminal), ""]
    if settings.passphrase:
        lines.append("Each device is asked for the passphrase, once.")
    if is_new:
        lines.append("Made a new store. If you had games here, stop it and run `samedeal restore`.")
    if folder:
        lines.append(f"Games are kept in {folder}")
    if at_terminal:
        lines.append("Press Ctrl-C to stop.")
    encoding = sys.stdout.encoding
    print("\n".join(lines).encode(encoding, "replace").decode(encoding), flush=True)
    if not sys.stderr.isatty():
        structlog.get_logger().info("serving", url=local_url, max_connections=settings.max_connections)


def qr_code(url: str, *, coloured: bool) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    # The blocks are the code's light squares, so a terminal with a light theme would show a negative.
    return [f"{_WHITE_ON_BLACK}{row}{_PLAIN}" if coloured else row for row in drawing.getvalue().splitlines()]
