"""Brings seats from format 1, which had no count of undos and no clean board, to format 2."""

from samedeal.store import keys
from samedeal.store.client.connection import Argument, Database
from samedeal.store.rooms.encoding import decode_seat, encode_seat, is_clean
from samedeal.store.rooms.logs import plain_logs


def in_format_1(stored: dict[str, bytes]) -> dict[str, bytes]:
    """Such a seat holds one inner list, its nodes. A later one holds more."""
    return {player: seat for player, seat in stored.items() if seat.count(b"[") == 2}


async def upgrade_seats(db: Database, code: str, old: dict[str, bytes]) -> None:
    """A seat in format 1 takes no move, as no write's precondition matches it. So its log stands still."""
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
    """Upgrades every seat, and then notes that the room's clean board is whole."""
    async for stored in db.scan_hash(keys.room(code, "seats")):
        await upgrade_seats(db, code, in_format_1(stored))
    await db.run("room_upgraded", [keys.room(code)])
