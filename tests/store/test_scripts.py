"""Rules for scripts and commands, which no test on one 64-bit Redis would notice being broken."""

import re
from pathlib import Path

import samedeal
from samedeal.store.client import scripts


def lines_with(pattern):
    sources = (script.source.decode() for script in scripts.ALL.values())
    return {line.strip() for source in sources for line in source.splitlines() if re.search(pattern, line)}


def test_numbers_are_printed_only_by_the_preludes_function():
    """Lua's integer formats take a C long, in which a 32-bit Redis cannot hold a time."""
    assert lines_with(r"format\(.*%\d*[diuxX]") == set()
    assert lines_with(r"format\(.*%\.0f")


def test_events_are_published_only_by_the_preludes_function():
    """It keeps the channels of two databases apart."""
    assert len(lines_with(r"call\('S?PUBLISH")) == 1


def test_only_the_store_sends_commands():
    """The import contracts keep Redis's libraries in store/. This keeps its own client there too."""
    package = Path(samedeal.__file__).parent
    senders = [
        path.name
        for path in package.rglob("*.py")
        if package / "store" not in path.parents
        and re.search(r"\b_?db\.|\._?db\b|\bDatabase\b|players\.write\(", path.read_text(encoding="utf-8"))
    ]
    assert senders == []
