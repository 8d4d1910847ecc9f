"""The compressed forms of a finished room and of its logs. Nothing is lost in either."""

import zlib
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

import msgspec

from samedeal.model.seat import Seat

# Part of format 2: with other bytes here, no packed room could be read.
_COMMON_TEXT = (
    b' deal undo t1-t2 t3-t4x2 t5-t6 t7-t8x3 t9-t10 t2-t1 t4-t3 t6-t5 t8-t7 t10-t9 "resigned","timeout",'
    b'"open","solo","score","countdown_s":0,"game":"shady-lanes","game":"klondike","game":"freecell",'
    b'{"code":"","game":"spider1","seed":"","host":null,"created_at":17,"state":"finished",'
    b'"seed_shown":false,"proven":true,"date":null,"unranked":false,"series":null,"round":null,"match":null,'
    b'"chosen":{},"mode":"live","rank_by":"time","time_limit_s":1800,"countdown_s":5,"open_for_s":null,'
    b'"public":false,"watch_delay_s":0,"sealed":false,"play":true,"max_undos":null,"max_hints":3,'
    b'"late_join":false,"last_call_s":null,"idle_s":null,"starts_at":17,"closes_at":null,"ends_at":17,'
    b'"idle_from":null,"opens_at":{},"host_nodes":[],"host_left":false,"deputy_at":null,"deputy":null,'
    b'"kicked":[],"bots":{},"watchers":{},"rematch":null,"next_room":null,"rev":4,"version":'
    b',100,8,"won",0,-1,17,false,false,[],0,[]],"'
)
_PAIRS = ("", "deal", "undo", *(f"t{source}-t{target}" for source in range(1, 11) for target in range(1, 11)))
"""Also part of format 2. Any other move has the number 0, and is spelt out."""
_PAIR_NUMBERS = {piles: number for number, piles in enumerate(_PAIRS)}
_decode_seats = msgspec.json.Decoder(dict[str, Seat]).decode


class PackedRoom(NamedTuple):
    """All of a small room but its logs."""

    doc: bytes
    seats: dict[str, Seat]
    proof: str


def pack_room(room: PackedRoom) -> bytes:
    return _deflate(b"\n".join([room.doc, msgspec.json.encode(room.seats), room.proof.encode()]))


def unpack_room(packed: bytes) -> PackedRoom:
    doc, seats, proof = _inflate(packed).split(b"\n")
    return PackedRoom(doc, _decode_seats(seats), proof.decode())


def pack_log(log: bytes) -> bytes:
    """Stores the log by columns, each number as its change from the line before, which is small or zero.

    Two bytes of a move are close to random, and are kept out of the compressor, which they would mislead:
    the low byte of its duration, and the number of its pair of piles.
    """
    words = log.decode().split()
    at, time_ms, progress = ([int(word) for word in words[column::4]] for column in range(3))
    durations, moves = _changes(time_ms), [move.partition("x") for move in words[3::4]]
    columns = (
        _changes([moment - clock for moment, clock in zip(at, time_ms, strict=True)]),
        _changes(progress),
        [duration >> 8 for duration in durations],
        [int(cards or 0) for _, _, cards in moves],
        " ".join(piles for piles, _, _ in moves if piles not in _PAIR_NUMBERS),
    )
    low_bytes = bytes(duration & 255 for duration in durations)
    pairs = bytes(_PAIR_NUMBERS.get(piles, 0) for piles, _, _ in moves)
    return msgspec.msgpack.encode((low_bytes, pairs, _deflate(msgspec.msgpack.encode(columns))))


def unpack_log(packed: bytes) -> Iterator[str]:
    """The log's lines."""
    low_bytes, pairs, deflated = msgspec.msgpack.decode(packed)
    origins, progress, high_bytes, counts, spelt_out = msgspec.msgpack.decode(_inflate(deflated))
    times = accumulate((high << 8) + low for high, low in zip(high_bytes, low_bytes, strict=True))
    others = iter(spelt_out.split())
    piles = (_PAIRS[number] or next(others) for number in pairs)
    moves = (f"{pair}x{cards}" if cards else pair for pair, cards in zip(piles, counts, strict=True))
    rows = zip(accumulate(origins), times, accumulate(progress), moves, strict=True)
    return (f"{origin + time_ms} {time_ms} {percent} {move}" for origin, time_ms, percent, move in rows)


def _changes(values: list[int]) -> list[int]:
    return [value - before for before, value in pairwise([0, *values])]


def _deflate(plain: bytes) -> bytes:
    compressor = zlib.compressobj(wbits=-15, zdict=_COMMON_TEXT)
    return compressor.compress(plain) + compressor.flush()


def _inflate(deflated: bytes) -> bytes:
    return zlib.decompressobj(wbits=-15, zdict=_COMMON_TEXT).decompress(deflated)
