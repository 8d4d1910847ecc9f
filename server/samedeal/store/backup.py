"""Copies every key to a backup, and back. It works on any store, running or not, a cluster included."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import IO, Any

from redis.exceptions import RedisError

from samedeal.errors import Fatal, Unavailable
from samedeal.store import keys
from samedeal.store.backup_file import Record, writing
from samedeal.store.connection import Database, connect

_PASSING = ("sd:count:", "sd:pair:", keys.HEALTH, keys.FORMAT_KEY)
"""Keys that mean nothing after a restore, or that connecting makes."""
_CHORES = ("sd:pool:", keys.NODES, keys.DUE, keys.BOT_JOBS)
"""Keys that a node makes by merely running, and that so do not make a store occupied."""
_ADD = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}
_KEYS_AT_ONCE = 500
_BEING_RESTORED = "sd:restoring"


async def save(url: str, file: IO[bytes]) -> Counter[str]:
    """Each room is read at one instant, so that its seats and logs agree though play goes on."""
    counts: Counter[str] = Counter()
    async with connect(url) as db:
        try:
            groups: defaultdict[str, set[str]] = defaultdict(set)
            for key in await _all_keys(db):
                if not key.startswith(_PASSING):
                    groups[key.partition("}")[0]].add(key)
            with writing(file) as writer:
                # Indexes go last: they are written first, so they then cover all that was saved before.
                for group in sorted(groups, key=lambda name: not name.startswith("sd:{")):
                    for record in await _read_group(db, group, groups[group]):
                        writer.add(record)
                        _count(counts, record.key)
        except Unavailable as error:
            raise Fatal(f"The backup failed, as Redis went away: {error.cause}") from None
    return counts


async def _all_keys(db: Database) -> list[str]:
    try:
        return [key.decode() async for key in db.client.scan_iter(match="sd:*", count=1000)]
    except (RedisError, OSError) as error:
        raise Unavailable(error) from error


async def _read_group(db: Database, group: str, names: set[str]) -> list[Record]:
    if not group.startswith("sd:{"):
        return await _read(db, sorted(names))
    # A log only grows, and is read only as far as its seat has played. So logs may be read later than the rest.
    code = group.removeprefix("sd:{")
    records = await _read(db, [keys.room(code, part) for part in ("room", "seats", "board", "waiting", "running")])
    seated = [player for record in records if record.key.endswith(":seats") for player in record.items[::2]]
    for start in range(0, len(seated), _KEYS_AT_ONCE):
        records += await _read(db, [keys.log(code, player) for player in seated[start : start + _KEYS_AT_ONCE]])
    return records
