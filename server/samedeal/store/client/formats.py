"""The version of all that is stored. docs/storage.md says what each holds."""

from samedeal.errors import Fatal
from samedeal.store import keys
from samedeal.store.client.database import Database

FORMAT = 3
"""A change that the last release would misread needs a new one, a migration, and a fixture."""

MIGRATING = "sd:migrating"
"""The oldest format that the store may still hold, until the migration is done."""


async def stored_format(db: Database, where: str = "Redis") -> int | None:
    """None for an empty store. Raises `Fatal` for one that a later release has written."""
    found = await db.call("GET", keys.FORMAT_KEY)
    if found is None:
        return None
    if found.isdigit() and int(found) <= FORMAT:
        return int(found)
    raise Fatal(too_new(f"The store at {where}", found.decode(errors="replace")))


async def mark_current(db: Database) -> None:
    """From here on, older releases refuse the store. The migration is owed first, so no crash skips it."""
    found = await stored_format(db)
    if found == FORMAT:
        return
    if found is not None:
        await db.run("mark", [MIGRATING], found, "NX")  # An earlier migration may be unfinished.
    await db.run("mark", [keys.FORMAT_KEY], FORMAT)


def too_new(what: str, found: object) -> str:
    return (
        f"{what} is in format {found!s:.20}, newer than format {FORMAT} which this release reads. "
        "Upgrade samedeal; nothing was changed."
    )
