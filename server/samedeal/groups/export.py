"""A scoreboard as CSV, for a spreadsheet."""

import calendar
import csv
import io
import re
from collections.abc import Mapping

from samedeal.groups.totals import Scoreboard

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20']")
_WORD = re.compile(r"[^\W\d_]+")
_WORDS_IN_NUMBERS = {"e", "t", "z", "am", "pm", "sept"} | {
    name.lower() for name in (*calendar.month_name, *calendar.month_abbr)
}


def scoreboard_csv(
    scoreboard: Scoreboard, names: Mapping[str, str], columns: Mapping[str, Mapping[str, int]]
) -> bytes:
    """`columns` has the points of each round or day, under its heading."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["rank", "name", "team", "points", "played", *columns])
    for player, rank in scoreboard.ranks().items():
        total, team = scoreboard.total(player), scoreboard.members[player].team
        labels = _as_text(names[player]), _as_text(team or "")
        points = (column.get(player) for column in columns.values())
        writer.writerow([rank, *labels, total.points, total.played, *points])
    return text.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    """An apostrophe stops a spreadsheet from taking it for a formula, a number, a date or a truth value."""
    is_number = any(map(str.isdigit, text)) and set(_WORD.findall(text.lower())) <= _WORDS_IN_NUMBERS
    return f"'{text}" if is_number or _FORMULA.match(text) or text.lower() in ("true", "false") else text
