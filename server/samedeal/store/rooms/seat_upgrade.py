"""Brings a room that is not packed to the present format.

Format 1 had no count of undos and no clean board. Formats 1 and 2 ranked games that do not count.
"""

from samedeal.store import keys
from samedeal.store.client.database import Argument, Database
from samedeal.store.client.formats import FORMAT
from samedeal.store.rooms.encoding import decode_room, decode_seat, encode_seat, is_clean
from samedeal.store.rooms.logs import plain_logs


def in_format_1(stored: dict[str, bytes]) -> dict[str, bytes]:
    """Such a seat holds one inner list, its nodes. A later one holds more."""
    return {player: seat for player, seat in stored.items() if seat.count(b"[") == 2}


async def upgrade_seats(db: Database, code: str, old: dict[str, bytes]) -> None:
    """Every write follows a read, which upgrades the seat first. So its log stands still meanwhile."""
    seats = {player: decode_seat(seat) for player, seat in old.items()}
    async for logs in plain_logs(db, code, seats):
        arguments: list[Argument] = []
        for player, log in logs.items():
            last_hint = seats[player].hinted_at_move  # Earlier ones were not recorded.
            seat = seats[player].replace(
                undos=log.count(b" undo\n"), hinted_at=(last_hint,) if last_hint >= 0 else ()
            )
            arguments += [player, old[player], encode_seat(seat), int(is_clean(seat))]
        names = [keys.room(code, part) for part in ("seats", "board", "clean")]
        await db.run("upgrade_seats", names, *arguments)


async def upgrade_room(db: Database, code: str) -> None:
    """Upgrades every seat and its sort key, and then notes the room's new format."""
    doc, stored_format = await db.call("HMGET", keys.room(code), "doc", "format")
    if doc is None or int(stored_format or 1) == FORMAT:
        return
    room, names = decode_room(doc), [keys.room(code, part) for part in ("seats", "board", "clean")]
    if stored_format is None:
        async for stored in db.scan_hash(names[0]):
            await upgrade_seats(db, code, in_format_1(stored))
    async for stored in db.scan_hash(names[0]):
        arguments: list[Argument] = []
        for player, was in stored.items():
            if (seat := decode_seat(was)).started and not seat.counts:
                arguments += [player, was, room.sort_key(seat)]
        if arguments:
            await db.run("reorder_seats", names, *arguments)
    await db.run("room_upgraded", [keys.room(code)], FORMAT)
